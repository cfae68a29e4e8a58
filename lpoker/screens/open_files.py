"""The game in memory, and saving from the screens."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from lpoker.accounts.books import Books
from lpoker.game import Game
from lpoker.house_rules import HouseRules
from lpoker.screens.view import NOTICE_ROW, View
from lpoker.store import Change, Changed, NoGame, Store
from lpoker.store.formats import Saved
from lpoker.store.ledger_file import Full
from shared.errors import FileProblem
from shared.saving.saved_file import NewerVersion
from shared.widgets import popup
from shared.widgets.prompt import Answer
from shared.widgets.retry import insist

T = TypeVar("T")

_HOPELESS = (Changed, Full, NewerVersion)


class OpenFiles:
    def __init__(self, store: Store, view: View) -> None:
        self.store, self._view = store, view
        self.saved: Saved | None = None

    @property
    def game(self) -> Game:
        assert self.saved, "the menu lets nothing that needs a game start without one"
        return self.saved.game

    def restore(self) -> None:
        self.saved = None
        try:
            self.saved = self.store.load()
        except NoGame as problem:
            self._view.news = f"{problem}."
        except FileProblem as problem:
            self._view.report(problem)
            return
        else:
            self._view.news = " ".join(self.saved.warnings)
        if len(self._view.news) > NOTICE_ROW.width:
            popup.message(self._view.console, f"All Data Restored, but:\n{self._view.news}")
        else:
            self._view.notice(self._view.news)
            self._view.flash(30, "All Data Restored", 2)

    def saving(self, save: Callable[[], T]) -> Answer[T] | None:
        """Keep what was typed until it is saved, or the user gives up."""
        try:
            return Answer(insist(self._view.console, save, hopeless=_HOPELESS))
        except _HOPELESS as problem:
            self._view.news = f"Not saved. {problem}."
            popup.message(self._view.console, self._view.news)
        except FileProblem as problem:
            self._view.news = f"{problem}."
        return None

    def update(self, game: Game) -> None:
        old = self.saved
        if old and game != old.game and (done := self.saving(lambda: self.store.update(old, game))):
            self.saved = done.value
            self._view.news = " ".join(done.value.warnings) or "Saved."

    def book(self, change: Change) -> Books | None:
        """None if it was not saved. Anything to be said is left in `news`."""
        done = self.saving(lambda: self.store.book(change, self.saved and self.game))
        if not done:
            return None
        books, self._view.news = done.value
        return self._in_step_with(books)

    def books(self) -> tuple[Books, str]:
        """With why the ledger file, if there is one, is not being used."""
        books, warning = self.store.open_books(self.saved and self.game)
        return self._in_step_with(books), warning

    def merge(self, old: str, new: str) -> None:
        if self.saving(lambda: self.store.merge(old, new)):
            self.books()
            self._view.news = (
                f"Saved. {old.strip()} and {new.strip()} are one player, {new.strip()}."
            )

    def _in_step_with(self, books: Books) -> Books:
        """A merger, or another copy, may have renamed players or seated more."""
        if self.saved and list(books.table.names) != self.game.names:
            self.saved = self.store.load()
        return books

    def house_rules(self) -> HouseRules:
        """The club's rules, or none where the books cannot be opened."""
        with suppress(FileProblem):
            return self.books()[0].table.seating.rules if self.saved else HouseRules()
        return HouseRules()
