"""Computer players for practice. Each is given its own number and the bidding, and no more."""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from random import Random

from lpoker.bidding import RANKING, Bid, Bidding, chance_of_at_least, lowest_raise
from lpoker.game import DIGITS

Belief = list[float]  # the chance that a player holds 0, 1, ... 8 of one digit

_UNINFORMED = [comb(DIGITS, held) * 0.1**held * 0.9 ** (DIGITS - held) for held in range(9)]
_SURPRISE = 0.08  # how often a player is taken to act against their own digits
# How often a player picks a digit to bid, by how many of it they hold.
_FAVOUR = (0.03, 0.08, 0.6, 0.95, 1, 1, 1, 1, 1)
_BLUFF_RATE = 0.5
_BLUFF_COST = 0.04  # the most that is given up for a bluff, in stakes from each opponent
_LATER = 0.1  # the worth of a hand that goes on, likewise


def liar_call(number: str, bidding: Bidding, chance: Random) -> Bid | None:
    """The call with the best expected gain, judging the others by what they have said."""
    beliefs = _read_the_table(bidding)
    standing = bidding.standing
    worth: dict[Bid | None, float] = {}
    if standing:
        worth[None] = _worth_of_liar(number, bidding, standing, beliefs)
    for digit in RANKING:
        lowest = lowest_raise(standing, digit)
        for count in range(lowest.count, min(lowest.count + 2, DIGITS * bidding.players + 1)):
            bid = Bid(count, digit)
            worth[bid] = _worth_of_bid(number, bid, list(beliefs.values()))
    best = max(worth, key=worth.__getitem__)
    affordable = worth[best] - _BLUFF_COST * len(beliefs)
    bluffs = [bid for bid in worth if bid and not bid.held_in(number) and worth[bid] >= affordable]
    return chance.choice(bluffs) if bluffs and chance.random() < _BLUFF_RATE else best


@cache
def _enough(count: int, opponents: int) -> int:
    """How many of a digit one must hold for a bid of this count to be better than evens."""
    holdings = range(DIGITS + 1)
    good = (held for held in holdings if chance_of_at_least(count - held, DIGITS * opponents) > 0.5)
    return next(good, DIGITS + 1)


@cache
def _enough_to_raise(standing: Bid, opponents: int) -> tuple[int, ...]:
    return tuple(_enough(lowest_raise(standing, digit).count, opponents) for digit in range(10))


def _read_the_table(bidding: Bidding) -> dict[int, list[Belief]]:
    """For each other seat, a belief about each digit."""
    opponents = bidding.players - 1
    beliefs = {seat: [_UNINFORMED] * 10 for seat in range(bidding.players) if seat != bidding.turn}
    standing = None
    for seat, bid in bidding.calls:
        if seat in beliefs and bid:
            enough = _enough(bid.count, opponents)
            fit = [_FAVOUR[held] * (1 if held >= enough else _SURPRISE) for held in range(9)]
            beliefs[seat][bid.digit] = _updated(beliefs[seat][bid.digit], fit)
        elif seat in beliefs and standing:
            beliefs[seat] = [
                _having_declined(belief, enough)
                for belief, enough in zip(
                    beliefs[seat], _enough_to_raise(standing, opponents), strict=True
                )
            ]
        standing = bid or standing
    return beliefs


def _updated(belief: Belief, fit: Sequence[float]) -> Belief:
    weights = [before * likelihood for before, likelihood in zip(belief, fit, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _having_declined(belief: Belief, enough: int) -> Belief:
    return _updated(belief, [1 if held < enough else _SURPRISE for held in range(9)])


def _chance_it_holds(bid: Bid, number: str, holdings: Sequence[Belief]) -> float:
    needed = bid.count - bid.held_in(number)
    if needed <= 0:
        return 1
    short = [1.0] + [0.0] * (needed - 1)  # the chance of each total that falls short
    for belief in holdings:
        short = [
            sum(short[total - held] * belief[held] for held in range(min(total, DIGITS) + 1))
            for total in range(needed)
        ]
    return 1 - sum(short)


def _chance_of_no_raise(seats: Sequence[list[Belief]], enough: Sequence[int]) -> float:
    return prod(sum(seat[digit][: enough[digit]]) for seat in seats for digit in range(10))


def _worth_of_bid(number: str, bid: Bid, seats: Sequence[list[Belief]]) -> float:
    enough = _enough_to_raise(bid, len(seats))
    stands = _chance_of_no_raise(seats, enough)
    # A bid is only tested when nobody could raise it, which is bad news for the bidder.
    holdings = [_having_declined(seat[bid.digit], enough[bid.digit]) for seat in seats]
    if_called = 2 * _chance_it_holds(bid, number, holdings) - 1
    return len(seats) * (stands * if_called + (1 - stands) * _LATER)


def _worth_of_liar(
    number: str, bidding: Bidding, standing: Bid, beliefs: dict[int, list[Belief]]
) -> float:
    still_to_speak = (bidding.bidder - bidding.turn) % bidding.players - 1
    seats = [beliefs[(bidding.turn + 1 + step) % bidding.players] for step in range(still_to_speak)]
    stands = _chance_of_no_raise(seats, _enough_to_raise(standing, len(beliefs)))
    holds = _chance_it_holds(standing, number, [seat[standing.digit] for seat in beliefs.values()])
    return stands * (1 - 2 * holds) + (1 - stands) * _LATER * len(beliefs)
