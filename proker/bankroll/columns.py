"""A chance for every sum of money, side by side in one big integer, as in the solver's lanes.

Shifting it by WIDTH moves every sum by one. It is only as long as its last chance that is not nil.
"""

from functools import cache

from proker.solver.lanes import Lanes

_BITS = 43
CERTAIN = 1 << _BITS
WIDTH = 8 * Lanes.width_for(CERTAIN**2)  # room for a product of two chances


def fixed(chance: float) -> int:
    return round(chance * CERTAIN)


def repeated(chance: int, count: int) -> int:
    return Lanes.column([Lanes.lane(chance, WIDTH // 8)] * count)


@cache
def _mask(doublings: int) -> int:
    return repeated(2 * CERTAIN - 1, 1 << doublings)


def rescaled(products: int) -> int:
    """After multiplying by a chance. Rounds down."""
    return products >> _BITS & _mask((products.bit_length() // WIDTH).bit_length())


def chances_in(column: int) -> list[float]:
    lanes = Lanes(column.bit_length() // WIDTH + 1, CERTAIN**2)
    return [number / CERTAIN for number in reversed(lanes.numbers(column))]
