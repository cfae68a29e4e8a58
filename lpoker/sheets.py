"""What is printed: each player's sheet, as the 1988 program laid it out, and the accounts."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from lpoker.accounts.books import Books
from lpoker.game import Game, Player
from lpoker.store import Store
from lpoker.store.folder import PLAYERS_FILE, is_game_file
from shared.errors import FileProblem
from shared.printing import PAGE_LINES, PdfPrinter, Printer, SystemPrinter, open_printer
from shared.saving import files

if TYPE_CHECKING:
    from lpoker.accounts.season import Season

DEFAULT_PRINTER = "LPOKER.PRN"
COLUMN_GAMES = 10
# Six and a sixth inches, which brings the last sheet past the tractor to be torn off.
ADVANCE = [""] * 37


def game_line(game: int, number: str) -> str:
    return f"Game No. {game:<2} ..... {number}"


def sheet(player: Player, label: str = "") -> list[str]:
    """The rest of the page after ADVANCE."""
    games = [game_line(game, number) for game, number in enumerate(player.numbers, 1)]
    games += [""] * (2 * COLUMN_GAMES - len(games))
    owner = f"for {player.name}"
    lines = [" " * 26 + "L I A R S   P O K E R   L I S T", " " * (41 - len(owner) // 2) + owner]
    for left, right in zip(games[:COLUMN_GAMES], games[COLUMN_GAMES:], strict=True):
        lines += ["", " " * 9 + left.ljust(40) + right]
    if label:
        lines += ["", label.center(80).rstrip()]
    return lines + [""] * (PAGE_LINES - len(ADVANCE) - len(lines))


def label_for(options: Namespace, printer: Printer, store: Store) -> str:
    """Finished pages name the deal and its day. Any other printer gets the 1988 bytes."""
    is_drawn = isinstance(printer, SystemPrinter) and not getattr(options, "raw", False)
    return store.deal_label() if is_drawn or isinstance(printer, PdfPrinter) else ""


def at_the_table(store: Store, game: Game) -> tuple[list[Player], str]:
    """Those who need a sheet, and a word about anyone who does not."""
    away: frozenset[int] = frozenset()
    with suppress(FileProblem):
        away = store.open_books(game)[0].table.seating.away
    absent = ", ".join(name.strip() for place, name in enumerate(game.names) if place in away)
    present = [player for place, player in enumerate(game.players) if place not in away]
    return present, f"Away, so no sheet: {absent}." * bool(away)


def printer_target(options: Namespace) -> str:
    return str(options.printer or Path(options.dir, DEFAULT_PRINTER))


def start_job(options: Namespace) -> Printer:
    target = printer_target(options)
    if is_game_file(Path(target)):
        raise FileProblem(f"{target} is a saved game's file, and cannot be the printer")
    return open_printer(target, bool(getattr(options, "raw", False)), _game_file(options))


def _game_file(options: Namespace) -> Path | None:
    """What is printed to a file is kept as private as this."""
    game = files.find(Path(options.dir), PLAYERS_FILE)
    return game if game.exists() else None


def print_accounts(options: Namespace, lines: Iterable[str]) -> str:
    """Says where it went."""
    printer = start_job(options)
    printer.lines([" " * 9 + line for line in ("L I A R S   P O K E R", "", *lines)])
    printer.form_feed()
    return printer.finish()


def print_season(options: Namespace, season: Season, books: Books) -> str:
    from lpoker.accounts import season_report

    if isinstance(start_job(options), PdfPrinter):
        return save_season(options, Path(printer_target(options)), season, books)
    return print_accounts(options, season_report.lines(season))


def save_season(options: Namespace, target: Path, season: Season, books: Books) -> str:
    """As a PDF, which never replaces a file."""
    from lpoker.accounts.season_pdf import render

    path = files.unused(target)
    files.save(path, render(season, books), _game_file(options))
    return f"Printed to {path}"
