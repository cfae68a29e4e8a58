"""The proker command."""

from proker.commands import bankroll, chart, history, solving
from proker.commands.pays import add_game
from shared.runner.program import Machine, Program


def _play(machine: Machine) -> str | None:
    from proker.screens.play import play  # the commands start faster without the screens

    return play(machine)


PROGRAM = Program(
    "proker",
    _play,
    add_game,
    commands=(*solving.COMMANDS, *chart.COMMANDS, *bankroll.COMMANDS, *history.COMMANDS),
)
