"""What every screen draws: the frame, the keys, notices and pop-ups."""

from collections.abc import Sequence

from shared.console import Console
from shared.errors import FileProblem
from shared.screen import keys
from shared.screen.cells import SINGLE, WHOLE, Area
from shared.screen.colours import BLACK, BROWN, CYAN, GREEN, GREY, RED, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import KeyHints, draw_keys

FRAME, TEXT, PROMPT = Style(BROWN), Style(GREEN), Style(YELLOW)
STRIP = Style(BLACK, GREY)
PANEL, PANEL_TEXT = Style(CYAN), Style(RED)
INSIDE = Area(2, 2, 22, 78)
NOTICE_ROW = Area(24, 2, 1, 78)
_PAGE_NOTICE_ROW = NOTICE_ROW._replace(top=2)
READY = "Press a key when ready ..."
CREDIT = "An independent recreation of David L. Evans's utility of 1988"


class View:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.news = ""  # the notice that the next screen is to show
        self.lost = ""  # what a paste of names has lost, for the menu to show
        self._is_page = False
        self._hints: KeyHints = ()
        self._notice = ""

    def frame(self, title: str, left: int | None = None, width: int = 0) -> None:
        """An empty screen. A title is centred; other strips have their 1988 place and width."""
        self.console.box(WHOLE, FRAME)
        self.console.focus, self._is_page = None, False
        self.console.cursor = None
        self.footer()
        self.offer([])
        if title:
            self.strip(title, left, width)

    def page(self, title: str) -> None:
        """An empty screen of our own. Its notices have row 2, so that its keys never move."""
        self.frame(title)
        self._is_page = True

    def strip(self, text: str, left: int | None = None, width: int = 0) -> None:
        self.console.write(1, 2, "═" * 78, FRAME)
        text = text.center(width) if width else f" {text} "
        self.console.write(1, left or (82 - len(text)) // 2, text, STRIP)

    def clear(self) -> None:
        self.console.fill(INSIDE, TEXT)

    def notice(self, text: str) -> None:
        """Show the text until there is none. A 1988 screen has only row 24 for it."""
        row = _PAGE_NOTICE_ROW if self._is_page else NOTICE_ROW
        self.console.fill(NOTICE_ROW, TEXT)
        self.console.fill(row, TEXT)
        self._notice = text
        if text:
            fitted = text if len(text) <= row.width else text[: row.width - 3] + "..."
            self.console.centre(row.top, fitted, PROMPT)
        if self._is_page or not text:
            self.centre_keys(NOTICE_ROW.top, self._hints)

    def offer(self, hints: KeyHints, keeps_notice: bool = False) -> None:
        self._hints = hints
        self.notice(self._notice if keeps_notice else "")

    def tell(self) -> None:
        """Show the news, once."""
        self.notice(self.news)
        self.news = ""

    def footer(self, hints: KeyHints = ()) -> None:
        """The bottom of the frame has these keys, or without any the credit."""
        self.console.write(25, 2, f"╡{'' if hints else CREDIT:^64}╞".center(78, "═"), FRAME)
        self.centre_keys(25, hints)
        if hints and not self._notice:  # a terminal of 24 rows then shows them in row 24
            for column in range(NOTICE_ROW.left, NOTICE_ROW.right + 1):
                if key := self.console.key_at(25, column):
                    self.console.button(Area(NOTICE_ROW.top, column, 1, 1), key)

    def centre_keys(self, row: int, hints: KeyHints) -> None:
        draw_keys(self.console, row, 41 - _width(hints) // 2, hints, PROMPT, PANEL)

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

    def ready_box(
        self, area: Area, strip: tuple[str, int, int], text: str, is_private: bool = False
    ) -> None:
        """The box that waits for a player or the printer."""
        words, left, width = strip
        self.clear()
        self.console.box(area, FRAME)
        self.console.write(area.top, left, words.center(width), STRIP)
        self.console.write(area.top + 2, area.left + 2, text, TEXT)
        if is_private:  # a held key, or typing ahead, must not show the next player's numbers
            self.console.wait_for_quiet()
        self.console.write(area.top + 4, area.left + 2, READY, PROMPT)
        self.console.button(area.inset(), keys.SPACE)
        self.console.button(Area(area.top, left, 1, width), keys.ESCAPE)

    def report(self, problem: FileProblem) -> None:
        popup.message(self.console, f"{problem}.")
        self.news = f"{problem}."

    def list_names(self, names: Sequence[str]) -> None:
        self.console.write(3, 3, "NO.    NAME " + "-" * 20, TEXT)
        for seat, name in enumerate(names):
            self.console.write(4 + seat, 3, f"{seat + 1:2} ... {name:25}", TEXT)


def _width(hints: KeyHints) -> int:
    return sum(len(key) + len(action) + 3 for key, action in hints) - 2
