"""The bidding so far, as numbers for the networks. Nobody's secret digits are among them."""

from functools import cache
from typing import NamedTuple

from lpoker.bidding import RANKING, Bid, Bidding, chance_of_at_least, lowest_raise
from lpoker.game import DIGITS

MOST_PLAYERS = 9  # the largest table that the networks were fitted for


class Features(NamedTuple):
    digits: list[list[float]]  # for each digit, by rank
    table: list[float]
    standing: int | None  # the rank of the standing bid's digit


class _Said(NamedTuple):
    """A bid that was made."""

    seat: int
    digit: int
    height: int  # its count
    jump: int  # how far that was above `first_bid`


def least_count(players: int) -> int:
    """Lower bids than this are as good as certain, and would only make the hand long."""
    return max(1, players * 3 // 4)


def first_bid(standing: Bid | None, digit: int, players: int) -> Bid:
    """The lowest bid of this digit that a hard liar considers."""
    return Bid(max(lowest_raise(standing, digit).count, least_count(players)), digit)


@cache
def _odds(needed: int, players: int) -> float:
    return float(chance_of_at_least(needed, DIGITS * (players - 1)))


def describe(bidding: Bidding) -> Features:
    """The features for the player whose turn it is."""
    players, me, standing = bidding.players, bidding.turn, None
    bids: list[_Said] = []
    doubts: set[tuple[int, int]] = set()  # each other seat, with a digit that it said liar to
    passes = 0
    for seat, bid in bidding.calls:
        if bid:
            jump = bid.count - first_bid(standing, bid.digit, players).count
            bids.append(_Said(seat, bid.digit, bid.count, jump))
            standing, passes = bid, 0
        elif standing:
            passes += 1
            if seat != me:
                doubts.add((seat, standing.digit))
    count = standing.count if standing else 0
    firsts = {bid.seat: bid.digit for bid in reversed(bids)}
    latests = {bid.seat: bid.digit for bid in bids}
    bidders_first = firsts.get(bidding.bidder)
    my_first, my_latest = firsts.pop(me, None), latests.pop(me, None)
    raised = bids[-2].digit if len(bids) > 1 else None

    def odds(needed: int) -> float:
        return _odds(needed, players)

    def boldness(made: list[_Said]) -> float:
        return 1 - odds(made[-1].height - 1) if made else 0

    def of_digit(rank: int, digit: int) -> list[float]:
        mine = [bid for bid in bids if bid.digit == digit and bid.seat == me]
        theirs = [bid for bid in bids if bid.digit == digit and bid.seat != me]
        backers = {bid.seat for bid in theirs}
        start = first_bid(standing, digit, players).count
        return [
            # The plain odds of its first bid, for a player who holds none of it, or up to three.
            *(odds(start - held) for held in range(4)),
            odds(start - 2 - len(backers)),
            # Its place in the bidding.
            standing is not None and standing.digit == digit,
            *(rank / 9, start == count, digit == raised),
            # What the others have said of it.
            *(len(backers) / 2, min(len(theirs), 4) / 3),
            *(list(firsts.values()).count(digit) / 2, list(latests.values()).count(digit) / 2),
            sum(doubted == digit for _, doubted in doubts) / (players - 1),
            *(any(bid.jump > 0 for bid in theirs), boldness(theirs)),
            *(digit == bidders_first, (me + 1) % players in backers),
            # What I have said of it.
            *(bool(mine), digit == my_first, digit == my_latest, boldness(mine)),
        ]

    table = [
        1,  # the bias
        *(odds(count - 1), odds(count - 2), odds(count - 3)),
        *(passes / (players - 1), passes == players - 2),
        *(len(bids) == 0, len(bids) == 1, len(bids) == 2, min(len(bids), 12) / 6),
        max(-1, min(bids[-1].jump, 3)) / 2 if bids else 0,
        *(1 - len(firsts) / (players - 1), my_first is None, 3 / players),
    ]
    digits = [of_digit(rank, digit) for rank, digit in enumerate(RANKING)]
    return Features(digits, table, RANKING.index(standing.digit) if standing else None)
