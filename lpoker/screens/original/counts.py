"""BEGIN and ADD: the questions about how many, and the deal that follows."""

import re
from collections.abc import Callable
from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.people import as_known
from lpoker.game import MOST_GAMES, MOST_PLAYERS, Game, deal
from lpoker.screens.club.spellings import check_new_names, known_books
from lpoker.screens.club.unsettled import draw_unsettled
from lpoker.screens.desk import Desk
from lpoker.screens.original.restore import restore
from lpoker.screens.view import STRIP, TEXT
from lpoker.screens.widgets.names import enter_names, run_as_in_1988
from lpoker.store.formats import Saved
from shared.errors import FileProblem
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

_CONFIRM = "Is this correct (Y/N) ?"
_QUESTIONS = ((10, "players", MOST_PLAYERS), (12, "games", MOST_GAMES))


class _WantsTheRegulars(Exception):
    pass


def begin(desk: Desk) -> None:
    books = known_books(desk)
    try:
        counts = _ask_counts(desk, books)
    except _WantsTheRegulars:
        from lpoker.screens.club.regulars import Regulars

        regulars = Regulars(desk, books, _old_deal(desk))
        regulars.choose()
        _deal(desk, books, regulars.names, regulars.games)
        return
    if counts is None:
        desk.view.clear()
        restore(desk)
        return
    desk.files.saved = None
    if names := enter_names(desk, [], counts[0]):
        _deal(desk, books, as_known(books, names), counts[1])
    else:
        desk.view.news = "Nothing was dealt, and the files are as they were."


def _old_deal(desk: Desk) -> Game | None:
    with suppress(FileProblem):
        return desk.files.store.load().game
    return None


def _deal(desk: Desk, before: Books, names: list[str], games: int) -> None:
    game, store = deal(names, games, desk.chance), desk.files.store

    def save() -> None:
        file_format = desk.options.format or store.format()
        desk.view.news = f"Dealt and saved. {store.begin(game, file_format)}".strip()
        desk.files.saved = Saved(game, file_format)

    if desk.files.saving(save):
        check_new_names(desk, before)


def _label(what: str) -> str:
    return f"Number of {what} ".ljust(23, ".")


def _ask_counts(desk: Desk, books: Books) -> list[int] | None:
    """Players and games, once they are confirmed. None after Esc at the confirmation."""
    counts = [len(desk.files.game.players), desk.files.game.games] if desk.files.saved else [0, 0]
    complaint, is_again = "", False
    while True:
        counts, escaped = _type_counts(desk, counts, is_again, complaint, books)
        complaint = "" if min(counts) > 0 else "Both counts must be numbers from 1 to 20."
        if complaint and not escaped:  # whoever pressed Esc is on their way to the exit
            continue
        desk.view.clear()
        for which, (row, what, most) in enumerate(_QUESTIONS):
            if counts[which] > most:
                _show_maximum(desk, row, what, most)
                desk.console.pause(2)
                counts[which] = most
        desk.view.frame("Esc keeps the old game and restores it", 20, 44)
        for count, (row, what, _) in zip(counts, _QUESTIONS, strict=True):
            desk.console.write(row, 28, _label(what), TEXT)
            desk.console.write(row, 51, f" {count} ", STRIP)
        desk.console.write(15, 28, _CONFIRM, TEXT)
        draw_unsettled(desk, books)
        key = keys.command(desk.console.key())
        if key == keys.ESCAPE:
            return None
        if key != "N" and not complaint:
            return counts
        is_again = True


def _type_counts(
    desk: Desk,
    old: list[int],
    is_again: bool,
    complaint: str,
    books: Books,
) -> tuple[list[int], bool]:
    def watch(key: str) -> None:
        if books.names and key in (keys.F2, keys.UP):
            raise _WantsTheRegulars

    if is_again:
        desk.view.frame("Enter alone keeps the value that is shown", 20, 44)
        for count, (row, what, _) in zip(old, _QUESTIONS, strict=True):
            desk.console.write(row, 28, _label(what), TEXT)
            desk.console.write(row, 56, f" {count} ", STRIP)
    else:
        desk.view.frame("How many players, and how many games?", 21, 40)
    desk.view.offer([("F2", "Seat last time's players, without typing")] if books.names else [])
    desk.view.notice(complaint)
    draw_unsettled(desk, books)
    counts, escaped = [], False
    for which, (row, what, _) in enumerate(_QUESTIONS):
        desk.console.write(row, 28, _label(what), TEXT)
        text, key = _count_field(desk, row, 52, watch)
        counts.append(_digits(text) or old[which])
        escaped |= key == keys.ESCAPE
    return counts, escaped


def _count_field(
    desk: Desk, row: int, column: int, watch: Callable[[str], object] = str
) -> tuple[str, str]:
    editor = LineEditor(2)
    key = run_as_in_1988(desk, editor, (row, column), TEXT, watch=watch)
    return editor.text, key


def _digits(text: str) -> int:
    """Those at the very start, or 0."""
    digits = re.match("[0-9]+", text)
    return int(digits[0]) if digits else 0


def _value(text: str) -> int:
    """As BASIC read it, for which & begins an octal number."""
    return _digits(re.sub("^([ +]|&(?=[0-7]))", "", text))


def _show_maximum(desk: Desk, row: int, what: str, most: int) -> None:
    desk.console.centre(row, f"Maximum number of {what} = {most}", TEXT)


def add(desk: Desk) -> None:
    game = desk.files.game
    count = _ask_how_many_more(desk, len(game.players))
    names = enter_names(desk, game.names, count) if count else None
    if names:
        before = known_books(desk)
        desk.files.update(game.joined_by(as_known(before, names), desk.chance))
        check_new_names(desk, before)
    else:
        desk.view.news = "Nobody was added."


def _ask_how_many_more(desk: Desk, seated: int) -> int:
    question = "Number of players to add ....."
    while True:
        desk.view.frame("Add Names")
        desk.console.write(12, 25, question, TEXT)
        count = _value(_count_field(desk, 12, 56)[0])
        if count > (room := MOST_PLAYERS - seated):
            desk.view.strip(
                f"The table has room for {room} more",
                19,
                44 if room > 9 else 42 if room == 1 else 43,
            )
            desk.view.clear()
            _show_maximum(desk, 12, "players", MOST_PLAYERS)
            desk.console.pause(5)
            continue
        desk.view.clear()
        desk.console.write(10, 25, question, TEXT)
        desk.console.write(10, 55, f" {count} ", STRIP)
        desk.console.write(12, 25, f"Total number of players ...... {seated + count}", TEXT)
        desk.console.write(15, 25, _CONFIRM, TEXT)
        if keys.command(desk.console.key()) != "N":
            return count
