"""The lpoker command."""

from argparse import ArgumentParser

from lpoker.commands import COMMANDS
from lpoker.commands.options import add_encoding, add_printer
from lpoker.screens.menu import main_menu
from lpoker.store.formats import FORMATS
from shared.runner.program import Program


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=FORMATS,
        help="how BEGIN saves: as dBase III, or for the 1988 program "
        "(default: like the game in the folder, else dBase)",
    )
    add_printer(parser, default=None)
    add_encoding(parser, default=None)


PROGRAM = Program("lpoker", main_menu, _arguments, COMMANDS)
