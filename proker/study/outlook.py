"""What a pay table means for a player's money."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from proker.poker.hands import Pays
from proker.poker.variants import variant_of
from proker.solver.returns import _chances, expected_return


class Row(NamedTuple):
    pay: int
    chance: Fraction

    @property
    def share(self) -> Fraction:
        return self.pay * self.chance


def return_table(pays: Pays) -> list[Row]:
    """Under perfect play: each category, and last nothing."""
    return list(map(Row, (*pays, 0), _chances(pays)))


def variance_of(rows: list[Row]) -> Fraction:
    mean = sum((row.share for row in rows), Fraction())
    return sum((row.pay * row.share for row in rows), Fraction()) - mean**2


def even_royal(pays: Pays) -> Fraction:
    """The least pay for the top hand, to a tenth, at which perfect play returns the bet."""

    def surplus(tenths: int) -> Fraction:
        table = variant_of(pays).table([tenths, *(10 * pay for pay in pays[1:])])
        return expected_return(table) - 10

    # Newton's method. The return is convex, so after the first step it closes in from above.
    tenths = max(1, 10 * pays[0])
    while tenths and not surplus(tenths - 1) < 0 <= surplus(tenths):
        slope = surplus(tenths) - surplus(tenths - 1)
        tenths = max(0, ceil(tenths - surplus(tenths) / slope))
    return Fraction(tenths, 10)
