"""The terminal on Windows, through windows-curses. It runs on any other curses too."""

import curses
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from shared.errors import FileProblem, Terminated
from shared.screen.colours import BLACK, GREY, TRUE_WHITE, WHITE, Style, channels, nearest_dos
from shared.screen.display import Display
from shared.terminals.frames import Run
from shared.terminals.text import Place, TextTerminal

# Curses only draws. Its keyboard loses keys, pastes and double clicks.
if sys.platform == "win32":
    from shared.terminals.windows_console import naming_windows_terminal
    from shared.terminals.windows_line import WindowsLine as _Line
else:
    from shared.terminals.unix_line import UnixLine as _Line

_HANG_UP = 1  # SIGHUP, which Windows does not name
_RETRY_SECONDS = 0.2
_TERMINFO = "/etc/terminfo:/lib/terminfo:/usr/share/terminfo:/usr/lib/terminfo"
_DOS_ORDER = ("BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "YELLOW", "WHITE")


class CursesTerminal(TextTerminal):
    def __init__(self, display: Display) -> None:
        if sys.platform != "win32" and display.charset == "cp437":
            display = display._replace(charset="ascii")  # curses writes in the locale's encoding
        super().__init__(display if display.monochrome else display._replace(depth="16"))
        self._line = _Line(display, self.resized)
        self._curses: curses.window | None = None
        self._pairs = {(GREY, BLACK): 0}
        self._is_size_unknown = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self._line.opened(), super().opened():
            yield

    @property
    def _main(self) -> "curses.window":
        if self._curses is None:
            for stale in ("LINES", "COLUMNS"):  # curses would believe them over the terminal
                os.environ.pop(stale, None)
            try:
                if sys.platform == "win32":
                    with naming_windows_terminal():
                        self._curses = curses.initscr()
                else:
                    if getattr(sys, "frozen", False):  # its curses knows only where it was built
                        os.environ.setdefault("TERMINFO_DIRS", _TERMINFO)
                    curses.setupterm()  # initscr would end the process on an unknown TERM
                    self._curses = curses.initscr()
            except curses.error as error:
                raise FileProblem(f"curses cannot use this terminal: {error}") from None
            curses.typeahead(-1)
            if curses.has_colors():
                curses.start_color()
        return self._curses

    def enter(self) -> None:
        try:
            self._main.refresh()
        except curses.error:
            raise Terminated(_HANG_UP) from None
        if sys.platform == "win32":
            set_vga_palette()
        self._line.enter()

    def leave(self) -> None:
        try:
            self._line.leave()
        finally:
            if self._curses is not None and not curses.isendwin():
                # Cleared first, for a console that has no other screen to go back to.
                window = self._curses
                for step in (self.clear, window.refresh, lambda: curses.curs_set(1), curses.endwin):
                    with suppress(curses.error):
                        step()
            if sys.platform == "win32":
                self._line.restore_modes()

    def report_clicks(self, wanted: bool) -> None:
        self._line.report_clicks(wanted)

    def report_moves(self, wanted: bool) -> None:
        self._line.report_moves(wanted)

    def beep(self) -> None:
        curses.beep()

    def size(self) -> tuple[int, int]:
        if self.is_stale or self._is_size_unknown:
            try:
                curses.resize_term(*self._line.size())
            except curses.error:  # as while the window is being dragged
                self._is_size_unknown = True
                return 1, 1
            self._is_size_unknown = False
        return self._main.getmaxyx()

    def clear(self) -> None:
        # Row by row first: many terminals move what they clear into their history.
        for row in range(self._main.getmaxyx()[0]):
            self._main.move(row, 0)
            self._main.clrtoeol()
            self._main.refresh()
        self._main.clear()

    def draw(self, runs: list[Run], cursor: Place | None, focus: Place | None) -> None:
        for row, column, text, style in runs:
            with suppress(curses.error):  # raised after the last cell of the window is written
                self._main.addstr(row, column, text, self._attribute(style))
        with suppress(curses.error):
            if place := cursor or focus:
                self._main.move(*place)
            curses.curs_set(1 if cursor else 0)
        self._main.refresh()

    def _attribute(self, style: Style) -> int:
        fg, bg, _ = style
        if TRUE_WHITE in (fg, bg) and curses.has_colors():
            fg, bg = nearest_dos(fg), nearest_dos(bg)
        elif self.display.monochrome or not curses.has_colors():
            return curses.A_REVERSE if bg == GREY else curses.A_BOLD if fg == WHITE else 0
        bold = 0
        if curses.COLORS < 16:
            bold, fg, bg = curses.A_BOLD if fg > GREY else 0, fg % 8, bg % 8
        if (fg, bg) not in self._pairs:
            self._pairs[fg, bg] = len(self._pairs)
            curses.init_pair(self._pairs[fg, bg], _curses_colour(fg), _curses_colour(bg))
        return curses.color_pair(self._pairs[fg, bg]) | bold

    def has_input(self) -> bool:
        return self._line.has_input()

    def next_key(self, seconds: float | None) -> str | None:
        if self._is_size_unknown:
            seconds = _RETRY_SECONDS
        return self._line.next_key(0 if self.is_stale else seconds)


def set_vga_palette() -> None:
    """Give the console VGA's 16 colours. endwin puts the old ones back."""
    with suppress(curses.error):
        for colour in range(16):
            curses.init_color(
                _curses_colour(colour), *(part * 1000 // 255 for part in channels(colour))
            )


def _curses_colour(dos_colour: int) -> int:
    return int(getattr(curses, f"COLOR_{_DOS_ORDER[dos_colour % 8]}")) + (dos_colour & 8)
