"""What every LPOKER screen shares: the game in memory, the frame, row 24 and the pop-ups."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lpoker.accounts.books import Books
from lpoker.formats import Saved
from lpoker.game import Game
from lpoker.ledger_file import Full
from lpoker.store import Change, Changed, NoGame, Store
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.saving.saved_file import NewerVersion
from shared.screen import keys
from shared.screen.cells import SINGLE, WHOLE, Area
from shared.screen.colours import BLACK, BROWN, CYAN, GREEN, GREY, RED, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import KeyHints, draw_keys
from shared.widgets.prompt import Answer
from shared.widgets.retry import insist

T = TypeVar("T")

FRAME, TEXT, PROMPT = Style(BROWN), Style(GREEN), Style(YELLOW)
STRIP = Style(BLACK, GREY)
PANEL, PANEL_TEXT = Style(CYAN), Style(RED)
INSIDE = Area(2, 2, 22, 78)
NOTICE_ROW = Area(24, 2, 1, 78)
READY = "Press a key when ready ..."
_HOPELESS = (Changed, Full, NewerVersion)
_CREDIT = "An independent recreation of David L. Evans's utility of 1988"


class Desk:
    def __init__(self, context: Context) -> None:
        self.console, self.options, self.chance = context.console, context.options, context.chance
        self.folder, self.seed = context.folder, context.state.seed
        self.store = Store(context.folder, getattr(self.options, "encoding", None))
        self.saved: Saved | None = None
        self.news = ""  # for row 24 of the main menu
        self.lost = ""  # what a paste of names has lost, for the same row
        self.typed_ahead = ""  # a key that one screen has read, and that is meant for the next
        self._hints: KeyHints = ()
        self._hints_under_a_notice: KeyHints = ()

    @property
    def game(self) -> Game:
        assert self.saved, "the menu lets nothing that needs a game start without one"
        return self.saved.game

    def frame(self, title: str, left: int | None = None, width: int = 0) -> None:
        """An empty screen. A title is centred; other strips have their 1988 place and width."""
        self.console.box(WHOLE, FRAME)
        self.console.focus = None
        self.offer([])
        self.strip(title, left, width)

    def strip(self, text: str, left: int | None = None, width: int = 0) -> None:
        self.console.write(1, 2, "═" * 78, FRAME)
        text = text.center(width) if width else f" {text} "
        self.console.write(1, left or (82 - len(text)) // 2, text, STRIP)

    def clear(self) -> None:
        self.console.fill(INSIDE, TEXT)

    def notice(self, text: str) -> None:
        """It takes row 24 until it is given no text, and the keys move down into the frame."""
        self.console.fill(NOTICE_ROW, TEXT)
        self.footer(self._hints_under_a_notice if text else ())
        if text:
            width = NOTICE_ROW.width
            fitted = text if len(text) <= width else text[: width - 3] + "..."
            self.console.centre(NOTICE_ROW.top, fitted, PROMPT)
        else:
            self.centre_keys(NOTICE_ROW.top, self._hints)

    def offer(self, hints: KeyHints, under_a_notice: KeyHints | None = None) -> None:
        self._hints = hints
        self._hints_under_a_notice = hints if under_a_notice is None else under_a_notice
        self.notice("")

    def tell(self) -> None:
        """Show the news, once."""
        self.notice(self.news)
        self.news = ""

    def footer(self, hints: KeyHints) -> None:
        """The bottom of the frame has these keys, or without any the credit."""
        words = "" if hints else _CREDIT
        room = max(64, (_width(hints) + 3) // 2 * 2)
        self.console.write(25, 2, f"╡{words:^{room}}╞".center(78, "═"), FRAME)
        self.centre_keys(25, hints)

    def centre_keys(self, row: int, hints: KeyHints) -> None:
        draw_keys(self.console, row, 41 - _width(hints) // 2, hints, PROMPT, PANEL)

    def key(self) -> str:
        key, self.typed_ahead = self.typed_ahead, ""
        return key or self.console.key()

    def wait(self, row: int, column: int) -> str:
        """For any key, or a click on the words that ask for one."""
        self.console.write(row, column, READY, PROMPT)
        self.console.button(Area(row, column, 1, len(READY)), keys.SPACE)
        return self.console.key()

    def panel(self, area: Area, headings: Sequence[str], lines: Sequence[str]) -> None:
        """A help panel: spaced-out headings, then a blank line, then the lines."""
        self.console.box(area, PANEL, SINGLE)
        for row, heading in enumerate(headings, area.top + 2):
            self.console.centre(row, " ".join(heading), PANEL_TEXT, area)
        self.console.write_lines(area.top + 3 + len(headings), area.left + 2, lines, PANEL_TEXT)

    def alert(self, top: int, left: int, lines: Sequence[str]) -> None:
        width = max(map(len, lines)) + 4
        self.console.box(Area(top, left, len(lines) + 3, width), popup.ALERT)
        self.console.write_lines(top + 2, left + 2, lines, popup.ALERT)

    def flash(self, left: int, text: str, seconds: float) -> None:
        with self.console.overlay():
            self.alert(11, left, [text, ""])
            self.console.pause(seconds)

    def ready_box(self, area: Area, strip: tuple[str, int, int], text: str) -> None:
        """The box that waits for a player or the printer."""
        words, left, width = strip
        self.clear()
        self.console.box(area, FRAME)
        self.console.write(area.top, left, words.center(width), STRIP)
        self.console.write(area.top + 2, area.left + 2, text, TEXT)
        self.console.write(area.top + 4, area.left + 2, READY, PROMPT)
        self.console.button(area.inset(), keys.SPACE)
        self.console.button(Area(area.top, left, 1, width), keys.ESCAPE)

    def report(self, problem: FileProblem) -> None:
        popup.message(self.console, f"{problem}.")
        self.news = f"{problem}."

    def restore(self) -> None:
        self.saved = None
        try:
            self.saved = self.store.load()
        except NoGame as problem:
            self.news = f"{problem}."
        except FileProblem as problem:
            self.report(problem)
            return
        else:
            self.news = " ".join(self.saved.warnings)
        if len(self.news) > NOTICE_ROW.width:
            popup.message(self.console, f"All Data Restored, but:\n{self.news}")
        else:
            self.notice(self.news)
            self.flash(30, "All Data Restored", 2)

    def saving(self, save: Callable[[], T]) -> Answer[T] | None:
        """Keep what was typed until it is saved, or the user gives up."""
        try:
            return Answer(insist(self.console, save, hopeless=_HOPELESS))
        except _HOPELESS as problem:
            self.news = f"Not saved. {problem}."
            popup.message(self.console, self.news)
        except FileProblem as problem:
            self.news = f"{problem}."
        return None

    def update(self, game: Game) -> None:
        old = self.saved
        if old and game != old.game and (done := self.saving(lambda: self.store.update(old, game))):
            self.saved = done.value
            self.news = " ".join(done.value.warnings) or "Saved."

    def book(self, change: Change) -> Books | None:
        """None if it was not saved. Anything to be said is left in `news`."""
        done = self.saving(lambda: self.store.book(change, self.saved and self.game))
        if not done:
            return None
        books, self.news = done.value
        return self._in_step_with(books)

    def books(self) -> tuple[Books, str]:
        """With why the ledger file, if there is one, is not being used."""
        books, warning = self.store.open_books(self.saved and self.game)
        return self._in_step_with(books), warning

    def merge(self, old: str, new: str) -> None:
        if self.saving(lambda: self.store.merge(old, new)):
            self.books()
            self.news = f"Saved. {old.strip()} and {new.strip()} are one player, {new.strip()}."

    def _in_step_with(self, books: Books) -> Books:
        """A merger, or another copy, may have renamed players or seated more."""
        if self.saved and list(books.table.names) != self.game.names:
            self.saved = self.store.load()
        return books

    def list_names(self, names: Sequence[str]) -> None:
        self.console.write(3, 3, "NO.    NAME " + "-" * 20, TEXT)
        for seat, name in enumerate(names):
            self.console.write(4 + seat, 3, f"{seat + 1:2} ... {name:25}", TEXT)


def _width(hints: KeyHints) -> int:
    return sum(len(key) + len(action) + 3 for key, action in hints) - 2
