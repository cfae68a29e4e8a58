"""Reads the terms of a power series from its values round a circle."""

from cmath import rect
from collections.abc import Mapping
from functools import lru_cache
from math import tau
from operator import add, mul, sub

# Terms that are a whole turn apart fall together. The circle is a little smaller than the unit
# circle, so that each further turn counts for only so much.
_LEAK = 1e-8


@lru_cache(1)
def _twiddles(size: int) -> list[complex]:
    return [rect(1, tau * step / size) for step in range(size // 2)]


def _transform(terms: list[complex]) -> list[complex]:
    """Stockham's fast Fourier transform, in which every round works on whole slices."""
    size, half, stride = len(terms), len(terms) // 2, 1
    twiddles = _twiddles(size)
    while stride < size:
        first, second = terms[:half], terms[half:]
        turns = [turn for turn in twiddles[::stride] for _ in range(stride)]
        sums, rest = list(map(add, first, second)), list(map(mul, map(sub, first, second), turns))
        if stride * stride < size:  # both ways deal them out alike: take the one with fewer slices
            for at in range(stride):
                terms[at :: 2 * stride] = sums[at::stride]
                terms[at + stride :: 2 * stride] = rest[at::stride]
        else:
            for at in range(0, half, stride):
                terms[2 * at : 2 * (at + stride)] = sums[at : at + stride] + rest[at : at + stride]
        stride *= 2
    return terms


class Circle:
    """At least so many points. The terms are real, so the upper half of the circle tells all."""

    def __init__(self, points: int) -> None:
        self.size = max(4, 1 << (points - 1).bit_length())
        self.radius: float = _LEAK ** (1 / self.size)

    def values(self, series: Mapping[int, float]) -> list[complex]:
        terms = [0j] * self.size
        for power, term in series.items():
            terms[power % self.size] += term * self.radius**power
        return _transform(terms)[: self.size // 2 + 1]

    def terms(self, values: list[complex], powers: range, scaled_at: int = 0) -> list[float]:
        """The way back. The values may have been divided by the radius to the power `scaled_at`."""
        terms = _transform([*(it.conjugate() for it in values), *values[-2:0:-1]])
        return [
            terms[power % self.size].real / self.size / self.radius ** (power - scaled_at)
            for power in powers
        ]
