"""The terminal on Linux and macOS.

blessed takes a tenth of a second to load, so it is asked only what plain ANSI does not settle:
the cursor codes of an unusual terminal, and the name of an unusual key.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from shared.screen.cells import PLAIN
from shared.screen.colours import Style
from shared.screen.display import Display
from shared.screen.glyphs import SYMBOLS
from shared.terminals import unix_line
from shared.terminals.frames import Run
from shared.terminals.sequences import change_style, codes_for_term
from shared.terminals.text import Place, TextTerminal

assert sys.platform != "win32"  # for the type checker

# The other screen, and no wrapping at the last column.
_MODES_ON, _MODES_OFF = "\x1b[?1049h\x1b[?7l", "\x1b[?7h\x1b[?1049l"


class BlessedTerminal(TextTerminal):
    paints_blanks = True

    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self._line = unix_line.UnixLine(display, self.resized)
        self._codes = codes_for_term()
        self._style: Style | None = None
        self._cursor: Place | None = None
        self._focus: Place | None = None
        self._entered = self._has_drawn = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self._line.opened(), super().opened():
            yield

    def enter(self) -> None:
        self._line.enter()
        if not self._entered:
            self._entered = True
            self._line.send(_MODES_ON)

    def leave(self) -> None:
        try:
            if self._entered:
                self._entered = False
                # Cleared first, for a terminal that has no other screen to go back to.
                self._line.send("\x1b[0m" + self._cleared() + self._codes.show_cursor + _MODES_OFF)
        finally:
            self._line.leave()

    def _cleared(self) -> str:
        """The codes that clear the screen. Our rows are erased first, one by one, because many
        terminals move what they clear into their history, and it may be a player's secret."""
        rows = range(self.size()[0] if self._has_drawn else 0)
        self._has_drawn = False
        return "".join(self._codes.move(row, 0) + "\x1b[2K" for row in rows) + self._codes.clear

    def report_clicks(self, wanted: bool) -> None:
        self._line.report_clicks(wanted)

    def report_moves(self, wanted: bool) -> None:
        self._line.report_moves(wanted)

    def beep(self) -> None:
        self._line.send("\a")

    def size(self) -> tuple[int, int]:
        return self._line.size()

    def clear(self) -> None:
        self._style, self._cursor = PLAIN, None
        black = "\x1b[0m" + change_style(None, PLAIN, self.display)
        self._line.send(black + self._codes.hide_cursor + self._cleared())

    def draw(self, runs: list[Run], cursor: Place | None, focus: Place | None) -> None:
        if not runs and (cursor, focus) == (self._cursor, self._focus):
            return
        parts = [self._codes.hide_cursor] if self._cursor else []
        position = None
        for row, column, text, style in runs:
            if position != (row, column):
                parts.append(self._codes.move(row, column))
            if self._style and not text.strip() and not self.display.monochrome:
                style = Style(self._style.fg, style.bg)  # spaces need no change of ink
            if style != self._style:
                parts.append(change_style(self._style, style, self.display))
                self._style = style
            parts.append(text)
            position = None if text[-1] in SYMBOLS else (row, column + len(text))
        if cursor:
            parts += [self._codes.move(*cursor), self._codes.show_cursor]
        elif focus:
            parts.append(self._codes.move(*focus))
        self._cursor, self._focus, self._has_drawn = cursor, focus, True
        self._line.send("".join(parts))

    def has_input(self) -> bool:
        return self._line.has_input()

    def next_key(self, seconds: float | None) -> str | None:
        return self._line.next_key(0 if self.is_stale else seconds)
