"""The proker command."""

from argparse import ArgumentParser

from proker.commands import bankroll, chart, history, machines, solving
from proker.commands.pays import add_game, add_plays
from shared.runner.program import Context, Program


def _play(context: Context) -> str | None:
    from proker.screens.start import play  # the commands start faster without the screens

    return play(context)


def _arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    add_plays(parser)


PROGRAM = Program(
    "proker",
    _play,
    _arguments,
    commands=(
        *solving.COMMANDS,
        *machines.COMMANDS,
        *chart.COMMANDS,
        *bankroll.COMMANDS,
        *history.COMMANDS,
    ),
)
