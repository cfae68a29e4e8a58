"""The game in memory, and saving from the screens."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import TypeVar

from lpoker.accounts.books import Books
from lpoker.accounts.records import Settings
from lpoker.game import Game
from lpoker.house_rules import HouseRules
from lpoker.screens.view import NOTICE_ROW, PROMPT, View
from lpoker.store import Change, Changed, Store
from lpoker.store.formats import Saved, UnknownEncoding
from lpoker.store.ledger_file import DamagedBooks, Full
from shared.errors import FileProblem
from shared.saving.saved_file import NewerVersion
from shared.screen import keys
from shared.widgets import popup
from shared.widgets.prompt import Answer
from shared.widgets.retry import insist

T = TypeVar("T")

_HOPELESS = (Changed, Full, NewerVersion, DamagedBooks, UnknownEncoding)
_FULL = (
    "Not saved: the books are full. Keep them as LPOKERLG.OLD, and start new ones with the same "
    "balances, settings and deal? The seasons stay in the old books."
)


class OpenFiles:
    def __init__(self, store: Store, view: View) -> None:
        self.store, self._view = store, view
        self.saved: Saved | None = None
        store.set_watcher(lambda: nullcontext(self._show_progress))

    def _show_progress(self, stage: str, share: float) -> None:
        """Any screen may be waiting for the books, so it is left as it was, with its keys."""
        console = self._view.console
        with console.overlay():
            console.fill(NOTICE_ROW, PROMPT)
            console.centre(NOTICE_ROW.top, f"{stage}: {share:.0%}. Ctrl-C quits.", PROMPT)
            console.show()
            console.pause(0)  # which hears Ctrl-C, and keeps a key that was typed ahead

    @property
    def game(self) -> Game:
        assert self.saved, "the menu lets nothing that needs a game start without one"
        return self.saved.game

    def saving(self, save: Callable[[], T]) -> Answer[T] | None:
        """Try until it is saved, or the user gives up. None then, with the reason as the news."""
        try:
            return Answer(insist(self._view.console, save, hopeless=_HOPELESS))
        except Full:
            self._offer_new_books()
        except _HOPELESS as problem:
            self._view.news = f"Not saved. {problem}."
            popup.message(self._view.console, self._view.news)
        except FileProblem as problem:
            self._view.news = f"{problem}."
        return None

    def _offer_new_books(self) -> None:
        self._view.news = "Not saved: the books are full."
        if keys.command(popup.message(self._view.console, _FULL, "Y Yes    N No")) == "Y":
            self.store.archive()
            self._view.news = "New books have begun. Please enter that again."

    def update(self, game: Game) -> None:
        old = self.saved
        if old and game != old.game and (done := self.saving(lambda: self.store.update(old, game))):
            self.saved = done.value
            self._view.news = " ".join(done.value.warnings) or "Saved."

    def books(self) -> Books:
        return self._in_step_with(self.store.open_books(self.saved and self.game))

    def book(self, change: Change) -> Books | None:
        """The books after the change, or None if it was not saved. It may leave news."""
        done = self.saving(lambda: self.store.book(change, self.saved and self.game))
        if not done:
            return None
        books, self._view.news = done.value
        return self._in_step_with(books)

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        self.book(lambda books: [change(books.settings)])

    def house_rules(self) -> HouseRules:
        """The club's rules, or none where the books cannot be opened."""
        with suppress(FileProblem):
            return self.store.open_books().settings.rules
        return HouseRules()

    def _in_step_with(self, books: Books) -> Books:
        """A merger, or another copy, may have renamed players or seated more."""
        if self.saved and books.names != self.game.names:
            self.saved = self.store.load()
        return books
