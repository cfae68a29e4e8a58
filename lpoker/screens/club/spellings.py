"""Asking who is meant by a name that is new to the books, or new to its seat."""

from collections.abc import Collection
from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import has_entries
from lpoker.accounts.people import companions, everyone, has_money, merger
from lpoker.accounts.records import Handover, Named, Record, Undoing
from lpoker.game import NAME_WIDTH
from lpoker.names import near_match, parse_name
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import ask_at_the_side, attempt, choose
from shared.errors import FileProblem

_SAME, _OTHER, _ALL_ALONG = "Y", "N", "1"
_ANSWERS = {_SAME: "The same person", _OTHER: "Somebody else"}


def known_books(desk: Desk) -> Books:
    """The books, or empty ones: trouble with them never stands in the way of a 1988 function."""
    with suppress(FileProblem):
        return desk.files.store.open_books()
    return Books()


def check_new_names(desk: Desk, before: Books, settled: Collection[str] = ()) -> None:
    """Ask about each name at the table that is new, and nearly that of somebody who is absent."""
    known = {name.lower() for name in (*everyone(before), *settled)}
    books: Books | None = None
    for name in [it for it in desk.files.game.names if it.lower() not in known]:
        books = books or known_books(desk)
        others = companions(books, name)
        alike = near_match(name, [it for it in everyone(books) if it not in others])
        with attempt(desk):
            if (
                alike
                and choose(desk, _question(books, name, alike), _ANSWERS, "A new name") == _SAME
            ):
                books = None  # they are about to change
                join(desk, name, alike)


def check_edits(desk: Desk, before: Books) -> None:
    """Ask whose the money is, wherever EDIT has replaced the name of somebody who has any."""
    settled = set()
    for seat, old in enumerate(before.names):
        books = known_books(desk)
        if books.names[seat:] and books.names[seat].lower() != old.lower():
            with attempt(desk):
                if _check_edit(desk, before, books, seat):
                    settled.add(books.names[seat])
    check_new_names(desk, before, settled)


def _check_edit(desk: Desk, before: Books, books: Books, seat: int) -> bool:
    """True if the host was asked."""
    account, new = before.table.accounts[seat], books.names[seat]
    old = before.names[seat]
    has_played = account != books.table.accounts[seat] and has_entries(before, {account})
    has_a_past = has_money(before, old, besides=account)
    answers, question = dict(_ANSWERS), _question(books, new, old)
    may_be_one = old not in companions(books, new) and old not in books.names
    if not may_be_one:
        del answers[_SAME]
        question = f"{old.strip()} has results in this seat, which is now {new.strip()}'s."
    if has_played:
        answers[_OTHER] = f"Somebody else: {old.strip()} keeps their results"
    if has_played and (has_a_past or not may_be_one):
        answers[_ALL_ALONG] = f"It was {new.strip()} in this seat since BEGIN"
    if not (has_played or (has_a_past and may_be_one)):
        return False
    answer = choose(desk, question, answers, "A changed name")
    if answer == _SAME:
        join(desk, old, new)
    elif answer == _ALL_ALONG:
        desk.files.book(lambda now: _all_along(now, len(before.lines), seat, new))
        desk.view.news = desk.view.news or f"Saved. That seat's results are {new.strip()}'s."
    return True


def _all_along(books: Books, since: int, seat: int, name: str) -> list[Record]:
    table = books.table.number
    handovers = (
        Undoing(line)
        for line, it in books.renamings.items()
        if line > since and isinstance(it, Handover) and (it.table, it.player) == (table, seat)
    )
    return [*handovers, Named(table, seat, name)]


def _question(books: Books, name: str, known: str) -> str:
    cents, owing = books.balances.get(known, 0), ""
    if cents:
        owing = f", who {'is owed' if cents > 0 else 'owes'} {books.money(abs(cents))}"
    return f"Is {name.strip()} the same person as {known.strip()}{owing}?"


def join(desk: Desk, old: str, new: str) -> None:
    if desk.files.book(lambda now: [merger(now, old, new)]):
        joined = f"{old.strip()} is now {new.strip()}. The Ledger's History can undo that."
        desk.view.news = desk.view.news or joined


def ask_newcomer(desk: Desk, books: Books) -> str:
    """A name for an entry, which may prove to be of somebody who is known."""
    typed = ask_at_the_side(
        desk, "Somebody who is not on the list.", "Name", parse_name, limit=NAME_WIDTH
    )
    known = everyone(books)
    if same := [name for name in known if name.lower() == typed.lower()]:
        return same[0]
    alike = near_match(typed, known)
    if alike and choose(desk, _question(books, typed, alike), _ANSWERS, "A new name") == _SAME:
        return alike
    return typed
