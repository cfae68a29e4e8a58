"""What a pay table means for a player's money."""

from fractions import Fraction
from typing import NamedTuple

from proker.poker.pay_table import PayTable
from proker.solver.returns import chances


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
