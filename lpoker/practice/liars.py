"""Computer players for practice. Each is given its own number and the bidding, and no more."""

from random import Random

from lpoker.bidding import RANKING, Bid, Bidding, chance_of, lowest_raise
from lpoker.game import DIGITS
from lpoker.practice import judgement


def liar_call(number: str, bidding: Bidding, chance: Random) -> Bid | None:
    """One of the calls that have paid at such a table, chosen by chance so as not to be read."""
    liking = judgement.liking(number, bidding)
    return chance.choices(list(liking), list(liking.values()))[0]


def likeliest_raise(number: str, bidding: Bidding) -> Bid:
    bids = [lowest_raise(bidding.standing, digit) for digit in RANKING]
    return max(bids, key=lambda bid: chance_of(bid, number, bidding.players))


def easy_call(number: str, bidding: Bidding, chance: Random) -> Bid | None:
    """Never bluffs, and reads nothing into what the others say."""
    best = likeliest_raise(number, bidding)
    return best if chance_of(best, number, bidding.players) > 0.5 else None


def rebid(number: str, bidding: Bidding) -> Bid | None:
    """For a bidder whom everyone has called a liar: a way out, if the odds show one."""
    best, standing = likeliest_raise(number, bidding), bidding.standing
    assert standing
    is_better = chance_of(best, number, bidding.players) > chance_of(
        standing, number, bidding.players
    )
    return best if is_better and best.count <= DIGITS * bidding.players else None
