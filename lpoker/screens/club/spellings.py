"""Knowing a player who comes back under a mistyped name."""

from collections.abc import Sequence
from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.people import have_met, near_match
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL
from shared.errors import FileProblem
from shared.money import dollars
from shared.screen import keys
from shared.widgets import popup

_CHOICES = "Y The same person    N Somebody else"


def known_books(desk: Desk) -> Books:
    """Trouble with the books never stands in the way of the 1988 functions."""
    with suppress(FileProblem):
        return desk.files.store.open_books()[0]
    return Books()


def check_spellings(desk: Desk, before: Books, old_names: Sequence[str] = ()) -> None:
    """Ask about each new name at the table. `old_names` are those that EDIT started from."""
    for player, name in enumerate(desk.files.game.names):
        if name.lower() in before.spellings:
            continue
        books = known_books(desk)
        absent = [it for it in books.spellings.values() if not have_met(books, it, name)]
        if old_names and (was := books.spellings.get(old_names[player].lower())) in absent:
            if _is_the_same(desk, books, name, was):
                desk.files.merge(was, name)
        elif (known := near_match(name, absent)) and _is_the_same(desk, books, name, known):
            desk.files.merge(name, known)


def _is_the_same(desk: Desk, books: Books, name: str, known: str) -> bool:
    """Unless money on the table depends on it, a key that is no answer goes to the next screen."""
    cents = books.balances.get(known, 0)
    owing = f", who {'is owed' if cents > 0 else 'owes'} {dollars(abs(cents))}" * bool(cents)
    question = f"Is {name.strip()} the same person as {known.strip()}{owing}?"
    while not desk.typed_ahead:
        key = keys.command(popup.message(desk.console, question, _CHOICES, PANEL, "A new name"))
        if key in ("Y", "N", keys.ESCAPE):
            return key == "Y"
        if not cents and key != keys.SPACE and not keys.clicked_at(key):
            desk.typed_ahead = key
    return False
