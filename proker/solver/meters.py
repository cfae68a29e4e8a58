"""How high a meter must stand for perfect play to break even."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import ceil

from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.solver.returns import expected_return


def break_even(machine: CasinoMachine, place: int) -> int | None:
    """The least cents for that hand, with the cash back and any other meters as they stand.

    It is 0 if the machine breaks even without the hand, and None if the hand is never paid.
    """

    def surplus(cents: int) -> Fraction:
        pays = [*machine.cents[:place], cents, *machine.cents[place + 1 :]]
        table = PayTable(machine.variant, pays, machine.coins * machine.denomination)
        return machine.game_return(expected_return(table)) + machine.cash_back - 1

    return _least_without_loss(cache(surplus), max(1, machine.cents[place]))


def even_top_pay(table: PayTable) -> Fraction:
    """The least pay a coin for the first hand, to a tenth, at which the table returns the bet."""
    tenths = [10 * pay for pay in table.pays]

    def surplus(top: int) -> Fraction:
        pays = [top * table.coins, *tenths[1:]]
        return expected_return(PayTable(table.variant, pays, 10 * table.coins)) - 1

    return Fraction(_least_without_loss(cache(surplus), max(1, tenths[0] // table.coins)) or 0, 10)


def _least_without_loss(surplus: Callable[[int], Fraction], pay: int) -> int | None:
    """By Newton's method. The return is convex, so after the first step it closes in from above."""
    while pay and not surplus(pay - 1) < 0 <= surplus(pay):
        if not (slope := surplus(pay) - surplus(pay - 1)):
            return None if surplus(pay) < 0 else 0
        pay = max(0, ceil(pay - surplus(pay) / slope))
    return pay
