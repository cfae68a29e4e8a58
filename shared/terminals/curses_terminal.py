"""The terminal on Windows, through windows-curses. It runs on any other curses too."""

import curses
import os
import sys
from contextlib import suppress

from shared import keys
from shared.colours import BLACK, GREY, WHITE, Style
from shared.display import Display
from shared.errors import FileProblem, Terminated
from shared.terminals.frames import Run
from shared.terminals.key_decoder import CONTROL_KEYS
from shared.terminals.live import LiveTerminal

if sys.platform == "win32":
    from shared.terminals.windows import console_modes, set_console_modes, wait_for_input

_HANG_UP = 1  # SIGHUP, which Windows does not name
_KEY_NAMES = {
    **dict.fromkeys(("KEY_UP", "KEY_A2"), keys.UP),
    **dict.fromkeys(("KEY_DOWN", "KEY_C2"), keys.DOWN),
    **dict.fromkeys(("KEY_LEFT", "KEY_B1"), keys.LEFT),
    **dict.fromkeys(("KEY_RIGHT", "KEY_B3"), keys.RIGHT),
    **dict.fromkeys(("KEY_HOME", "KEY_A1", "KEY_FIND"), keys.HOME),
    **dict.fromkeys(("KEY_END", "KEY_C1", "KEY_SELECT"), keys.END),
    **dict.fromkeys(("KEY_PPAGE", "KEY_A3"), keys.PAGE_UP),
    **dict.fromkeys(("KEY_NPAGE", "KEY_C3"), keys.PAGE_DOWN),
    **dict.fromkeys(("KEY_IC", "PAD0"), keys.INSERT),
    **dict.fromkeys(("KEY_DC", "PADSTOP"), keys.DELETE),
    **dict.fromkeys(("KEY_ENTER", "PADENTER"), keys.ENTER),
    **{f"KEY_F({number})": key for number, key in enumerate(keys.FUNCTION_KEYS, 1)},
    "PADPLUS": "+",
    "PADMINUS": "-",
    "PADSTAR": "*",
    "PADSLASH": "/",
    "KEY_BACKSPACE": keys.BACKSPACE,
}
_DOS_ORDER = ("BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "YELLOW", "WHITE")


class CursesTerminal(LiveTerminal):
    def __init__(self, display: Display) -> None:
        if sys.platform != "win32" and display.charset == "cp437":
            display = display._replace(charset="ascii")  # curses writes in the locale's encoding
        super().__init__(display if display.monochrome else display._replace(depth="16"))
        self._curses: curses.window | None = None
        self._pairs = {(GREY, BLACK): 0}
        self._after_escape: str | None = None
        if sys.platform == "win32":
            self._shell_modes = self._our_modes = console_modes()

    @property
    def _main(self) -> "curses.window":
        if self._curses is None:
            os.environ.setdefault("ESCDELAY", "25")
            for stale in ("LINES", "COLUMNS"):  # curses would believe them over the terminal
                os.environ.pop(stale, None)
            try:
                if sys.platform != "win32":
                    curses.setupterm()  # initscr would end the process on an unknown TERM
                self._curses = curses.initscr()
            except curses.error as error:
                raise FileProblem(f"curses cannot use this terminal: {error}") from None
            if curses.has_colors():
                curses.start_color()
        return self._curses

    def _enter(self) -> None:
        if sys.platform == "win32":
            set_console_modes(self._our_modes)
        try:
            self._main.keypad(True)
            self._main.refresh()
            curses.noecho()
            curses.nonl()
            (curses.cbreak if sys.platform == "win32" else curses.raw)()
        except curses.error:
            raise Terminated(_HANG_UP) from None
        self.report_clicks(self._clicks_wanted)
        if sys.platform == "win32":
            wait_for_input(0)  # until then, Wine would echo keys over the first frame

    def _leave(self) -> None:
        if self._curses is not None and not curses.isendwin():
            if sys.platform == "win32":
                self._our_modes = console_modes()
            # Cleared first, for a console that has no other screen to go back to.
            tidy = (self._main.clear, self._main.refresh, lambda: curses.curs_set(1), curses.endwin)
            for step in tidy:
                with suppress(curses.error):
                    step()
            if sys.platform == "win32":
                set_console_modes(self._shell_modes)

    def report_clicks(self, wanted: bool) -> None:
        self._clicks_wanted = wanted
        curses.mouseinterval(0)
        curses.mousemask(curses.BUTTON1_PRESSED if wanted else 0)

    def beep(self) -> None:
        curses.beep()

    def _size(self) -> tuple[int, int]:
        return self._main.getmaxyx()

    def _clear(self) -> None:
        self._main.clear()

    def _draw(self, runs: list[Run], cursor: tuple[int, int] | None) -> None:
        for row, column, text, style in runs:
            with suppress(curses.error):  # raised after the last cell of the window is written
                self._main.addstr(row, column, text, self._attribute(style))
        with suppress(curses.error):
            if cursor:
                self._main.move(*cursor)
            curses.curs_set(1 if cursor else 0)
        self._main.refresh()

    def _attribute(self, style: Style) -> int:
        fg, bg, _ = style
        if self.display.monochrome or not curses.has_colors():
            return curses.A_REVERSE if bg == GREY else curses.A_BOLD if fg == WHITE else 0
        bold = 0
        if curses.COLORS < 16:
            bold, fg, bg = curses.A_BOLD if fg > GREY else 0, fg % 8, bg % 8
        if (fg, bg) not in self._pairs:
            self._pairs[fg, bg] = len(self._pairs)
            curses.init_pair(self._pairs[fg, bg], _curses_colour(fg), _curses_colour(bg))
        return curses.color_pair(self._pairs[fg, bg]) | bold

    def _next_key(self, seconds: float | None, in_field: bool) -> str | None:
        code = self._after_escape or self._wait(seconds)
        self._after_escape = None
        if code == "\x03":
            raise KeyboardInterrupt
        if code == "\x1b" and sys.platform != "win32":
            return self._escape()
        if isinstance(code, str):
            return (CONTROL_KEYS | keys.CONTROL_LETTERS).get(code) or (
                code if code.isprintable() else None
            )
        if code == curses.KEY_RESIZE:
            if sys.platform == "win32":
                curses.resize_term(0, 0)
            self._window = None
        elif code == curses.KEY_MOUSE:
            with suppress(curses.error):
                _, column, row, _, buttons = curses.getmouse()
                if buttons & (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED):
                    return keys.click(row + 1, column + 1)
        elif code is not None:
            name = curses.keyname(code).decode()
            if name == "ALT_ESC" or (name.startswith("ALT_") and len(name) == 5):
                # Under Wine, Esc and a key that follows it quickly arrive as Alt and that key.
                self._after_escape = "\x1b" if name == "ALT_ESC" else name[-1].lower()
                return keys.ESCAPE
            return _KEY_NAMES.get(name)
        return None

    def _escape(self) -> str | None:
        """Esc, unless it opens a sequence that curses does not know, which is swallowed."""
        following = self._poll(0)
        if following in ("[", "O"):
            while isinstance(part := self._poll(0), str) and part < "@":
                pass
            return None
        if isinstance(following, str):
            curses.unget_wch(following)
        elif following is not None:
            curses.ungetch(following)
        return keys.ESCAPE

    def _wait(self, seconds: float | None) -> str | int | None:
        if sys.platform == "win32":
            if (code := self._poll(0)) is None:
                wait_for_input(seconds)
                code = self._poll(0)
            return code
        code = self._poll(seconds)
        if code is None and not os.isatty(0):
            raise Terminated(_HANG_UP)
        return code

    def _poll(self, seconds: float | None) -> str | int | None:
        self._main.timeout(-1 if seconds is None else int(seconds * 1000 + 0.999))
        try:
            return self._main.get_wch()
        except curses.error:
            return None


def _curses_colour(dos_colour: int) -> int:
    return int(getattr(curses, f"COLOR_{_DOS_ORDER[dos_colour % 8]}")) + (dos_colour & 8)
