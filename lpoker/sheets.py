"""A player's printed sheet, as the 1988 program laid it out."""

from argparse import Namespace
from pathlib import Path

from lpoker.game import Player
from lpoker.store import PLAYERS_FILE, is_game_file
from shared.errors import FileProblem
from shared.printing import PAGE_LINES, Printer, open_printer
from shared.saving import files

DEFAULT_PRINTER = "LPOKER.PRN"
COLUMN_GAMES = 10
# Six and a sixth inches, which brings the last sheet past the tractor to be torn off.
ADVANCE = [""] * 37


def game_line(game: int, number: str) -> str:
    return f"Game No. {game:<2} ..... {number}"


def sheet(player: Player) -> list[str]:
    """The rest of the page after ADVANCE."""
    games = [game_line(game, number) for game, number in enumerate(player.numbers, 1)]
    games += [""] * (2 * COLUMN_GAMES - len(games))
    owner = f"for {player.name}"
    lines = [" " * 26 + "L I A R S   P O K E R   L I S T", " " * (41 - len(owner) // 2) + owner]
    for left, right in zip(games[:COLUMN_GAMES], games[COLUMN_GAMES:], strict=True):
        lines += ["", " " * 9 + left.ljust(40) + right]
    return lines + [""] * (PAGE_LINES - len(ADVANCE) - len(lines))


def printer_target(options: Namespace) -> str:
    return str(options.printer or Path(options.dir, DEFAULT_PRINTER))


def start_job(options: Namespace) -> Printer:
    target = printer_target(options)
    if is_game_file(Path(target)):
        raise FileProblem(f"{target} is a saved game's file, and cannot be the printer")
    game = files.find(Path(options.dir), PLAYERS_FILE)
    return open_printer(
        target, bool(getattr(options, "raw", False)), game if game.exists() else None
    )


def print_settlement(options: Namespace, lines: list[str]) -> str:
    """Says where it went."""
    printer = start_job(options)
    printer.lines([" " * 9 + line for line in ("L I A R S   P O K E R", "", *lines)])
    printer.form_feed()
    return printer.finish()
