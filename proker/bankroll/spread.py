"""What many deals pay in all, to a player who never has to stop."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate
from math import ceil, exp, log
from typing import NamedTuple

from proker.bankroll.deal import WholeOdds
from proker.bankroll.fourier import Circle
from proker.words.bankroll import TOO_WIDE
from proker.words.phrase import Complaint
from proker.work import Steps

LEAST_REACH, REACH = 0.95, 0.98  # the highest percentile, and a little beyond it for a plot
WIDEST = 1 << 18  # bets


class Spread(NamedTuple):
    lowest: float
    at_most: Callable[[int], float]  # the chance of a result up to so many bets above the lowest
    reach: int  # how many bets that is known for

    def percentile(self, share: float) -> float:
        return self.lowest + bisect_left(range(self.reach), share, key=self.at_most)

    def chance_between(self, least: float, under: float) -> float:
        return max(0, self._chance_under(under) - self._chance_under(least))

    def _chance_under(self, result: float) -> float:
        place = ceil(result - self.lowest) - 1
        return self.at_most(min(place, self.reach - 1)) if place >= 0 else 0


def spread_of(odds: WholeOdds, hands: int, cost: float, least: int) -> Steps[Spread]:
    """Of the pays less their `cost`, where they are sure to come to `least`.

    A series that has one deal's chances for its terms, raised to a power, has those of the sum.
    """
    # A smaller circle than the span from the least to the mean would fold the sum onto itself.
    mean = hands * sum(pay * chance for pay, chance in odds.items() if pay < WIDEST)
    least = max(least, hands * min(odds))
    points = max(64, 2 * ceil(mean - least))
    while (circle := Circle(points)).size <= 2 * WIDEST:
        values = circle.values({pay - min(odds): chance for pay, chance in odds.items()})
        yield 0.5
        top, first = values[0].real, least - hands * min(odds)
        scale = exp(hands * log(top) - first * log(circle.radius))  # neither would fit a float
        powers = [scale * (value / top) ** hands for value in values]
        terms = circle.terms(powers, range(first, first + circle.size // 2), first)
        at_most = list(accumulate(max(0, term) for term in terms))
        if at_most[-1] >= (LEAST_REACH if circle.size == 2 * WIDEST else REACH):
            return Spread(least - cost, at_most.__getitem__, len(at_most))
        points = 2 * circle.size
        yield 0.5
    raise Complaint(TOO_WIDE)
