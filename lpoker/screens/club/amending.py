"""Striking out and undoing, and the questions that come before any change to what is booked."""

from datetime import date

from lpoker.accounts.books import Books
from lpoker.accounts.records import Correction, Record
from lpoker.accounts.season import current_season, season_at
from lpoker.accounts.undoing import booked_with, undoing
from lpoker.reports.wording import day_words, game_title, what_line_says
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import choose, confirm
from lpoker.store import Changed


def unchanged(books: Books, known: Books, line: int) -> int:
    """The line, unless another copy has amended it since it was shown."""
    now, then = ((it.results.get(line), it.transfers.get(line)) for it in (books, known))
    if now != then:
        raise Changed("Another copy has changed the ledger. Look at it again")
    return line


def closed_season_of(books: Books, line: int, day: date | None) -> int | None:
    season = season_at(books, line, day)
    return season if season < current_season(books) else None


def confirm_if_closed(desk: Desk, books: Books, line: int, day: date | None) -> None:
    if season := closed_season_of(books, line, day):
        confirm(desk, f"That game is in season {season}, which is closed. Change its standings?")


def strike_out(desk: Desk, books: Books, line: int) -> None:
    """Or bring back a result that is struck out."""
    entry = books.results[line]
    confirm_if_closed(desk, books, line, entry.day)
    turned = entry._replace(is_struck=not entry.is_struck)
    if desk.files.book(lambda now: [Correction(unchanged(now, books, line), turned)]):
        outcome = "counts again" if entry.is_struck else "is struck out; X brings it back"
        desk.view.news = desk.view.news or f"{game_title(books, entry)} {outcome}."


def undo(desk: Desk, books: Books, line: int | None = None) -> None:
    """That line, or else the latest."""
    line = undoing(books, line).line
    said, entry = what_line_says(books, line), books.results.get(line)
    question = f"Undo this entry of {day_words(books, line)}?\n\n{said}"
    if entry and (season := closed_season_of(books, line, entry.day)):
        question += f"\n\nIt is in season {season}, which is closed."
    lines, answers = booked_with(books, line), {"Y": "Yes", "N": "No"}
    if lines[1:]:
        answers["="] = f"All {len(lines)} that were booked with it"
    if (answer := choose(desk, question, answers)) == "N":
        return
    if answer == "Y":
        lines = [line]

    def change(now: Books) -> list[Record]:
        return [undoing(now, unchanged(now, books, it)) for it in lines]

    if desk.files.book(change):
        undone = f"{len(lines)} entries" if lines[1:] else said
        desk.view.news = desk.view.news or f"Undone: {undone}."
