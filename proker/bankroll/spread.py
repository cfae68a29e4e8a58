"""What many deals pay in all, to a player who never has to stop."""

from bisect import bisect_left
from itertools import accumulate
from math import ceil, exp, log
from typing import NamedTuple

from proker.bankroll.deal import WholeOdds, least_paid
from proker.bankroll.fourier import Circle
from proker.words.bankroll import TOO_WIDE
from proker.words.phrase import Complaint
from proker.work import Steps

_REACH = 0.98  # a little beyond the 95th percentile, for a plot
_MOST_POINTS = 1 << 19


class Spread(NamedTuple):
    lowest: float
    at_most: list[float]  # the chance of that result or less, of one bet more or less, and so on

    def percentile(self, share: float) -> float:
        return self.lowest + bisect_left(self.at_most, share)

    def chance_between(self, least: float, under: float) -> float:
        return self._chance_under(under) - self._chance_under(least)

    def _chance_under(self, result: float) -> float:
        place = ceil(result - self.lowest) - 1
        return self.at_most[min(place, len(self.at_most) - 1)] if place >= 0 else 0


def spread_of(odds: WholeOdds, hands: int, cost: float) -> Steps[Spread]:
    """Of the pays less their `cost`. It goes at least as far up as breaking even.

    A series that has one deal's chances for its terms, raised to a power, has those of the sum.
    """
    within_reach = sum(chance for pay, chance in odds.items() if pay < _MOST_POINTS // 2)
    if within_reach**hands < 0.95:
        raise Complaint(TOO_WIDE)
    least = int(least_paid(odds, hands))
    points = 3 * int(cost - least + 1)
    while (circle := Circle(max(points, 64))).size <= _MOST_POINTS:
        values = circle.values({pay - min(odds): chance for pay, chance in odds.items()})
        yield 0.5
        top, first = values[0].real, least - hands * min(odds)
        scale = exp(hands * log(top) - first * log(circle.radius))  # neither would fit a float
        powers = [scale * (value / top) ** hands for value in values]
        terms = circle.terms(powers, range(first, first + circle.size // 2), first)
        at_most = list(accumulate(max(0, term) for term in terms))
        if at_most[-1] >= (0.95 if circle.size == _MOST_POINTS else _REACH):
            return Spread(least - cost, at_most)
        points = 2 * circle.size
        yield 0.5
    raise Complaint(TOO_WIDE)
