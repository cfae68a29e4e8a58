"""The chance that a bid holds, given one's own number and what the others have said.

The plain odds take the unseen digits to be random. But a player who bids sevens probably has some.
A network, fitted to hands among liars, says how to tilt the plain odds of each digit's count.
"""

from functools import cache
from math import comb, exp, sqrt

from lpoker.bidding import RANKING, Bid, Bidding
from lpoker.game import DIGITS
from lpoker.practice import network
from lpoker.practice.features import describe

TERMS = 4  # of the polynomial that tilts the odds


@cache
def plain_counts(players: int) -> list[tuple[float, list[float]]]:
    """For each count of one digit among the others: its plain chance, and the tilt's terms."""
    unseen = DIGITS * (players - 1)
    counts = []
    for count in range(unseen + 1):
        deviations = max(-3, min((count - unseen / 10) / sqrt(unseen * 0.09), 3))
        terms = [deviations**power / 2 ** (power - 1) for power in range(1, TERMS + 1)]
        counts.append((comb(unseen, count) * 0.1**count * 0.9 ** (unseen - count), terms))
    return counts


class ImpliedChances:
    """For the player whose turn it is, among hard or easy liars."""

    def __init__(self, number: str, bidding: Bidding, is_easy: bool) -> None:
        self._number, self._players = number, bidding.players
        self._tilts = [[0.0] * TERMS] * len(RANKING)
        if bidding.calls:
            features = describe(bidding)
            features.table.append(is_easy)
            self._tilts = network.outputs(network.shipped("chances", bidding.players), features)

    def of(self, bid: Bid) -> float:
        tilt, needed = self._tilts[RANKING.index(bid.digit)], bid.count - bid.held_in(self._number)
        weights = [
            chance * exp(sum(factor * term for factor, term in zip(tilt, terms, strict=True)))
            for chance, terms in plain_counts(self._players)
        ]
        return sum(weights[max(0, needed) :]) / sum(weights)
