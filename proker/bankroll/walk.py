"""A player's money as a random walk, each of whose steps is one deal."""

from cmath import exp as complex_exp
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import ceil, exp, expm1, frexp, log, log1p, sqrt
from operator import itemgetter, mul
from random import Random

NEVER = 1e-15
_RARE = 0.005  # so much of the chance, at the highest pays, counts as jackpots
_SAMPLED_DEALS = 1500
_FINENESS = 400  # holds count as alike only within such a part of a bet
_EXPONENT = itemgetter(1)


class Walk:
    """Each row is the chances of the pays after one hold, and `weights` says how often it is held.

    The lines of a deal share a hold, and given the hold they are independent.
    """

    def __init__(
        self,
        pays: Sequence[float],
        rows: Sequence[Sequence[float]],
        weights: Sequence[float],
        lines: int,
        cash_back: float,
    ) -> None:
        self.pays, self._rows, self._weights, self.lines = pays, rows, weights, lines
        self.cost = lines * (1 - cash_back)
        self._gains = [pay - 1 + cash_back for pay in pays]  # on one line
        self.chances = [sum(map(mul, column, weights)) for column in zip(*rows, strict=True)]
        self.mean, self.variance = self._moments(self._gains)
        self._merge_rows()

    def _merge_rows(self) -> None:
        """Holds that differ only by a penalty card become one: with deuces wild there are 10,000.

        Every chance is kept on one line, and the variance of a deal to about a part in a million.
        """
        alike = defaultdict[tuple[int, ...], list[int]](list)
        for number, (row, mean) in enumerate(zip(self._rows, self._means(self.pays), strict=True)):
            sizes = map(_EXPONENT, map(frexp, row))
            alike[round(mean * _FINENESS), *sizes].append(number)
        rows, weights = [], []
        for numbers in alike.values():
            shares = [self._weights[it] for it in numbers]
            columns = zip(*(self._rows[it] for it in numbers), strict=True)
            weights.append(sum(shares))
            rows.append([sum(map(mul, column, shares)) / weights[-1] for column in columns])
        self._rows, self._weights = rows, weights

    @property
    def effort(self) -> int:
        """In proportion to the time that transform() takes."""
        return len(self._rows)

    def _means(self, values: Sequence[float]) -> list[float]:
        return [sum(map(mul, row, values)) for row in self._rows]

    def _moments(self, values: Sequence[float]) -> tuple[float, float]:
        """The mean and variance of their sum over the lines."""
        mean, lines = sum(map(mul, self.chances, values)), self.lines
        own = sum(it * (value - mean) ** 2 for it, value in zip(self.chances, values, strict=True))
        shared = sum(map(mul, self._weights, ((it - mean) ** 2 for it in self._means(values))))
        return lines * mean, lines * (own + (lines - 1) * shared)

    @cached_property
    def common_pays(self) -> list[float]:
        """The pays, with nothing in place of each jackpot."""
        by_pay = list(zip(self.pays, self.chances, strict=True))
        return [
            pay if sum(chance for other, chance in by_pay if other >= pay) > _RARE else 0
            for pay in self.pays
        ]

    @cached_property
    def common_variance(self) -> float:
        """That of a deal, jackpots aside."""
        return self._moments(self.common_pays)[1]

    def transform(self, tilt: complex) -> tuple[complex, complex]:
        """The mean of exp(-tilt * gain) over one deal, and its derivative."""
        powers = [complex_exp(-tilt * gain) for gain in self._gains]
        slopes = list(map(mul, powers, self._gains))
        value = slope = 0j
        for row, weight in zip(self._rows, self._weights, strict=True):
            one_line = sum(map(mul, row, powers))
            others = weight * one_line ** (self.lines - 1)
            value += others * one_line
            slope -= others * sum(map(mul, row, slopes))
        return value, self.lines * slope

    def growth(self, tilt: float) -> float:
        """The logarithm of that mean, for a real tilt. It keeps its precision near nil."""
        excesses = self._means([expm1(-tilt * gain) for gain in self._gains])
        powers = (expm1(self.lines * log1p(max(it, NEVER - 1))) for it in excesses)
        return log1p(max(sum(map(mul, self._weights, powers)), NEVER - 1))

    @cached_property
    def _growths(self) -> list[tuple[float, float]]:
        tilts = (4 / self.lines / 1.8**step for step in range(20))
        return [(tilt, self.growth(tilt)) for tilt in tilts]

    def least_gain(self, hands: int) -> float:
        """To end lower is as good as impossible, by Chernoff's bound."""
        bounds = ((log(NEVER) - hands * growth) / tilt for tilt, growth in self._growths)
        return max(-hands * self.cost, *bounds)

    def deepest(self, hands: int) -> int:
        """A bankroll that is as good as certain to last, by Doob's inequality."""
        bounds = ((hands * max(0, growth) - log(NEVER)) / tilt for tilt, growth in self._growths)
        return ceil(min(hands * self.cost, *bounds)) + self.lines + 1

    @cached_property
    def decay(self) -> float:
        """For ever, each further bet divides the risk by exp(decay). Nil without an edge."""
        if self.mean < 1e-12:
            return 0
        low, high = log(1e-18), log(600 / self.lines)
        while high - low > 1e-13:
            middle = (low + high) / 2
            low, high = (middle, high) if self.growth(exp(middle)) < 0 else (low, middle)
        return exp(low)

    def hands_at_risk(self, hands: int) -> int:
        """So many, or fewer where a player who lasts those is too far ahead ever to run out."""
        shrinking = self.growth(self.decay / 2)
        return min(hands, ceil(log(1e-9) / shrinking)) if shrinking < 0 else hands

    @cached_property
    def shortfall(self) -> float:
        """How many bets short of a deal's price, on average, a player is who runs out.

        Money that stands so far above nothing is a fair game in spite of the barrier. Asking that
        of one step gives this closed form, within a few hundredths of the price.
        """
        if self.lines == 1:
            return 1
        chance, losses = Random(0), []
        for row in chance.choices(self._rows, self._weights, k=_SAMPLED_DEALS):
            losses.append(max(0, self.lines - sum(chance.choices(self.pays, row, k=self.lines))))
        return 0.5 + sqrt(sum(2 * it**3 + it for it in losses) / (12 * sum(losses) or 1))
