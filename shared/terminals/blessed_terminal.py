"""The terminal on Linux and macOS.

blessed takes a tenth of a second to load, so it is asked only what plain ANSI does not settle:
the cursor codes of an unusual terminal, and the name of an unusual key.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING

from shared.screen.cells import PLAIN, Screen
from shared.screen.colours import Style
from shared.screen.display import Display
from shared.screen.glyphs import SYMBOLS
from shared.terminals import unix_line
from shared.terminals.frames import CellSet, Run
from shared.terminals.sequences import change_style, codes_for_term
from shared.terminals.text import Frame, Place, TextTerminal

assert sys.platform != "win32"  # for the type checker

if TYPE_CHECKING:
    from shared.terminals.graphics.layer import Layer
    from shared.terminals.graphics.overlay import Overlay

# The other screen, and no wrapping at the last column.
_MODES_ON, _MODES_OFF = "\x1b[?1049h\x1b[?7l", "\x1b[?7h\x1b[?1049l"


class BlessedTerminal(TextTerminal):
    paints_blanks = True

    def __init__(self, display: Display, pictures: str = "off") -> None:
        """`pictures` is "auto", "kitty", "sixel" or "off"."""
        super().__init__(display)
        self._pictures = pictures
        self._overlay: Overlay | None = None  # made for the first screen that has a picture
        self._frame: Frame | None = None  # the one on show
        self._picture_codes = ""  # to be sent after the next text
        self._line = unix_line.UnixLine(display, self.resized)
        self._codes = codes_for_term()
        self._style: Style | None = None
        self._cursor: Place | None = None
        self._focus: Place | None = None
        self._entered = self._has_drawn = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with self._line.opened(), super().opened():
                yield
        finally:
            if self._overlay:
                self._overlay.close()

    @property
    def _layer(self) -> "Layer | None":
        return self._overlay.layer if self._overlay else None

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
                self._line.send(self._cleared("\x1b[0m") + self._codes.show_cursor + _MODES_OFF)
        finally:
            self._line.leave()

    def _cleared(self, colours: str) -> str:
        """The codes that clear the screen. Our rows are erased first, one by one, because many
        terminals move what they clear into their history, and it may be a player's secret."""
        rows = range(self.size()[0] if self._has_drawn else 0)
        self._has_drawn = False
        text = "".join(self._codes.move(row, 0) + "\x1b[2K" for row in rows)
        return (self._layer.erasure if self._layer else "") + colours + text + self._codes.clear

    def report_clicks(self, wanted: bool) -> None:
        self._line.report_clicks(wanted)

    def report_moves(self, wanted: bool) -> None:
        self._line.report_moves(wanted)

    def beep(self) -> None:
        self._line.send("\a")

    def size(self) -> tuple[int, int]:
        return self._line.size()

    def clear(self) -> None:
        self._style, self._cursor, self._frame = PLAIN, None, None
        black = "\x1b[0m" + change_style(None, PLAIN, self.display)
        self._line.send(self._cleared(black + self._codes.hide_cursor))
        if self._overlay:
            self._overlay.reset()

    def paint(self, frame: Frame, margins: list[Run], spared: CellSet = 0) -> None:
        self._frame = frame
        if layer := self._layer:
            self._picture_codes = layer.follow(frame.screen, frame.origin, frame.height)
            spared = layer.fragile_cells
        super().paint(frame, margins, spared)

    def draw(self, runs: list[Run], cursor: Place | None, focus: Place | None) -> None:
        pictures, self._picture_codes = self._picture_codes, ""
        if not (runs or pictures) and (cursor, focus) == (self._cursor, self._focus):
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
        parts.append(pictures)
        if cursor:
            parts += [self._codes.move(*cursor), self._codes.show_cursor]
        elif focus:
            parts.append(self._codes.move(*focus))
        self._cursor, self._focus, self._has_drawn = cursor, focus, True
        self._line.send("".join(parts))

    def has_input(self) -> bool:
        return self._line.has_input()

    def next_key(self, seconds: float | None) -> str | None:
        if self._frame and self._pictures != "off":
            seconds = self._send_pictures(self._frame, seconds)
        return self._line.next_key(0 if self.is_stale else seconds)

    def _send_pictures(self, frame: Frame, seconds: float | None) -> float | None:
        """Work on the pictures while no key waits. Returns how long to wait for one afterwards."""
        deadline = time.monotonic() + (inf if seconds is None else seconds)
        while not (self.is_stale or self.has_input()):
            if layer := self._layer:
                self._send_step(frame, layer)
                wait = layer.seconds_to_wait
            else:
                wait = self._prepare_pictures(frame.screen)
            left = max(0, deadline - time.monotonic())
            if not (layer and wait == 0 and left):
                left = left if wait is None else min(left, wait)
                return None if left == inf else left
        return 0

    def _prepare_pictures(self, screen: Screen) -> float | None:
        if not self._overlay and any(map(any, screen.art)):
            from shared.terminals.graphics.overlay import Overlay
            from shared.terminals.graphics.probe import is_worth_asking

            if self._pictures != "auto" or is_worth_asking(self.display, os.environ):
                self._overlay = Overlay(self._line, self._pictures)
            else:
                self._pictures = "off"
        return self._overlay.prepare() if self._overlay else None

    def _send_step(self, frame: Frame, layer: "Layer") -> None:
        """Send a few tiles. Sixel's go in one write with the text beneath them, so none flashes."""
        self._picture_codes, cells = layer.step()
        if cells:
            fragile = layer.fragile_cells
            super().paint(frame, [], spared=fragile & ~cells)
            super().paint(frame, [], spared=fragile)  # sends nothing, but marks them as covered
