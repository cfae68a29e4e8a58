"""Computer players for practice. Each is given its own number and the bidding, and no more."""

from math import exp
from random import Random

from lpoker.bidding import RANKING, Bid, Bidding, chance_of, lowest_raise
from lpoker.game import DIGITS
from lpoker.practice import network
from lpoker.practice.features import describe, first_bid

Call = Bid | None  # None is liar

COUNTS = 3  # how many counts of each digit a hard liar considers
MOST_HELD = 5  # it bids alike with this many of a digit, or more
RAREST = 0.03  # a call that is liked less than this, beside the favourite, is never made


def liking(number: str, bidding: Bidding) -> dict[Call, float]:
    """How often a hard liar makes each call, relative to its favourite, which has 1."""
    players, standing = bidding.players, bidding.standing
    outputs = network.outputs(network.shipped("calls", players), describe(bidding))
    scores: dict[Call, float] = {}
    for digit, by_holding in zip(RANKING, outputs, strict=True):
        # For each number of the digit that it might hold: a score for each count, then for liar.
        first, held = first_bid(standing, digit, players), number.count(str(digit))
        *raises, liar = by_holding[min(held, MOST_HELD) * (COUNTS + 1) :][: COUNTS + 1]
        for count, score in enumerate(raises, first.count):
            if count - held <= DIGITS * (players - 1):
                scores[Bid(count, digit)] = score
        if standing and standing.digit == digit:
            scores[None] = liar
    best = max(scores.values())
    weights = {call: exp(score - best) for call, score in scores.items()}
    return {call: weight for call, weight in weights.items() if weight >= RAREST}


def hard_call(number: str, bidding: Bidding, chance: Random) -> Call:
    """One of the calls that have paid at such a table, chosen by chance so as not to be read."""
    weights = liking(number, bidding)
    return chance.choices(list(weights), list(weights.values()))[0]


def likeliest_raise(number: str, bidding: Bidding) -> Bid:
    bids = [lowest_raise(bidding.standing, digit) for digit in RANKING]
    return max(bids, key=lambda bid: chance_of(bid, number, bidding.players))


def easy_call(number: str, bidding: Bidding) -> Call:
    """The likeliest raise if it is likelier than not, going by the number alone; else liar."""
    best = likeliest_raise(number, bidding)
    return best if chance_of(best, number, bidding.players) > 0.5 else None


def rebid(number: str, bidding: Bidding) -> Bid | None:
    """For a bidder whom everyone has called a liar: a likelier bid, if there is one."""
    best, standing = likeliest_raise(number, bidding), bidding.standing
    assert standing
    is_better = chance_of(best, number, bidding.players) > chance_of(
        standing, number, bidding.players
    )
    return best if is_better and best.count <= DIGITS * bidding.players else None
