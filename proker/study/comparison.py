"""Machines side by side: what each returns, and what an hour on it costs."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from proker.poker.casino import CasinoMachine
from proker.solver.returns import expected_return
from proker.study.reports import columns
from proker.words import figures
from proker.words.casino import MACHINE_COLUMNS

_NAME_WIDTH, _GAME_WIDTH = 19, 24
_WIDTHS = (_NAME_WIDTH + _GAME_WIDTH, 9, 11, 11)


class Worth(NamedTuple):
    """What a machine returns under perfect play, with the cash back."""

    machine: CasinoMachine
    returned: Fraction
    an_hour: Fraction  # dollars; a loss is below zero


def worth_of(machine: CasinoMachine) -> Worth:
    of_table = expected_return(machine.table)
    returned = machine.game_return(of_table) + machine.cash_back
    return Worth(machine, returned, machine.an_hour(of_table))


def compared(machines: Iterable[CasinoMachine], by_hour: bool) -> list[Worth]:
    """What each machine is worth, the best first."""
    by_game = sorted(machines, key=lambda it: it.variant.name)  # a change of game is slow to solve
    return sorted(map(worth_of, by_game), key=lambda it: -it.an_hour if by_hour else -it.returned)


def comparison_lines(worths: Iterable[Worth], french: bool) -> list[str]:
    """The heading, and a line for each."""
    rows = [MACHINE_COLUMNS[french].split("|")]
    for machine, returned, an_hour in worths:
        game = machine.table.name
        rows.append(
            [
                machine.name,
                game if len(game) <= _GAME_WIDTH else machine.variant.title,
                figures.money(machine.stake)[french],
                figures.percent(returned, 4 if returned < 10 else 0, french),
                figures.money(an_hour, signed=True)[french],
            ]
        )
    return [columns([f"{name:{_NAME_WIDTH}}{game}", *rest], _WIDTHS) for name, game, *rest in rows]
