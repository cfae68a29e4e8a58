"""What a pay table means for a player's money."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from proker.poker.pay_table import PayTable
from proker.solver.returns import chances, expected_return


class Row(NamedTuple):
    pay: Fraction  # a coin
    chance: Fraction

    @property
    def share(self) -> Fraction:
        return self.pay * self.chance


def return_table(table: PayTable) -> list[Row]:
    """Under perfect play: each category, and last nothing."""
    return list(map(Row, (*table.per_coin, Fraction()), chances(table)))


def variance_of(rows: list[Row]) -> Fraction:
    mean = sum((row.share for row in rows), Fraction())
    return sum((row.pay * row.share for row in rows), Fraction()) - mean**2


def even_royal(table: PayTable) -> Fraction:
    """The least pay for the top hand, to a tenth, at which perfect play returns the bet."""

    def surplus(tenths: int) -> Fraction:
        pays = [tenths * table.coins, *(10 * pay for pay in table.pays[1:])]
        return expected_return(PayTable(table.variant, pays, 10 * table.coins)) - 1

    # Newton's method. The return is convex, so after the first step it closes in from above.
    tenths = max(1, round(10 * table.per_coin[0]))
    while tenths and not surplus(tenths - 1) < 0 <= surplus(tenths):
        slope = surplus(tenths) - surplus(tenths - 1)
        tenths = max(0, ceil(tenths - surplus(tenths) / slope))
    return Fraction(tenths, 10)
