"""The terminal on Linux and macOS.

The first frame goes out in plain ANSI, so that it need not wait for blessed to load. From then
on blessed supplies the terminal's own cursor codes and names its keys.
"""

import codecs
import os
import select
import signal
import sys
import termios
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from shared import keys
from shared.colours import Style
from shared.display import Display
from shared.errors import Terminated
from shared.glyphs import SYMBOLS
from shared.screen import COLUMNS, PLAIN, ROWS
from shared.terminals.codes import Codes, change_style, codes_from_blessed
from shared.terminals.frames import Run
from shared.terminals.key_decoder import KeyDecoder, Pasted
from shared.terminals.live import LiveTerminal

assert sys.platform != "win32"  # for the type checker

ESCAPE_SECONDS = 0.025
SEQUENCE_SECONDS = 0.25
_KEYBOARD, _OUTPUT = 0, 1

# The other screen, no wrapping at the last column, and marked pastes.
_MODES_ON = "\x1b[?1049h\x1b[?7l\x1b[?2004h"
_MODES_OFF = "\x1b[?2004l\x1b[?7h\x1b[?1049l"
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"


class BlessedTerminal(LiveTerminal):
    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self._encoding = "cp437" if display.charset == "cp437" else "utf-8"
        self._text = codecs.getincrementaldecoder(self._encoding)(errors="replace")
        self._codes = Codes()
        self._decoder: KeyDecoder | None = None
        self._keys: deque[str] = deque()
        self._line_settings = termios.tcgetattr(_KEYBOARD)
        self._no_key = bytes([os.fpathconf(_KEYBOARD, "PC_VDISABLE") & 255])
        self._style: Style | None = None
        self._cursor: tuple[int, int] | None = None
        self._entered = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        # A signal writes to this pipe, which ends the wait for a key without any polling.
        self._wake_up, alarm = os.pipe()
        os.set_blocking(alarm, False)
        signal.set_wakeup_fd(alarm)
        signal.signal(signal.SIGWINCH, self._resized)
        try:
            with super().opened():
                yield
        finally:
            signal.set_wakeup_fd(-1)
            os.close(alarm)
            os.close(self._wake_up)

    def _resized(self, *_: object) -> None:
        self._window = None

    def _enter(self) -> None:
        inputs, outputs, control, local, *speeds, characters = self._line_settings
        characters = list(characters)
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        characters[termios.VSUSP] = self._no_key
        inputs &= ~(termios.ICRNL | termios.IXON)
        local &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)
        with suppress(termios.error):
            settings = [inputs, outputs, control, local, *speeds, characters]
            termios.tcsetattr(_KEYBOARD, termios.TCSANOW, settings)
        if not self._entered:
            self._entered = True
            self._send(_MODES_ON + _MOUSE_ON * self._clicks_wanted)

    def _leave(self) -> None:
        with suppress(termios.error):
            termios.tcsetattr(_KEYBOARD, termios.TCSANOW, self._line_settings)
        if self._entered:
            self._entered = False
            # Cleared first, for a terminal that has no other screen to go back to.
            tidy = "\x1b[0m" + self._codes.clear + self._codes.show_cursor
            self._send(_MOUSE_OFF * self._clicks_wanted + tidy + _MODES_OFF)

    def report_clicks(self, wanted: bool) -> None:
        self._clicks_wanted = wanted
        self._send(_MOUSE_ON if wanted else _MOUSE_OFF)

    def beep(self) -> None:
        self._send("\a")

    def _send(self, text: str) -> None:
        data = text.encode(self._encoding)
        try:
            while data:
                select.select([], [_OUTPUT], [])
                with suppress(BlockingIOError):
                    data = data[os.write(_OUTPUT, data) :]
        except OSError:
            raise Terminated(signal.SIGHUP) from None

    def _size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(_OUTPUT)
        except OSError:
            raise Terminated(signal.SIGHUP) from None
        return rows or ROWS, columns or COLUMNS  # a serial line reports no size

    def _clear(self) -> None:
        self._style, self._cursor = PLAIN, None
        black = "\x1b[0m" + change_style(None, PLAIN, self.display)
        self._send(black + self._codes.hide_cursor + self._codes.clear)

    def _draw(self, runs: list[Run], cursor: tuple[int, int] | None) -> None:
        if not runs and cursor == self._cursor:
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
        self._cursor = cursor
        self._send("".join(parts))

    def _next_key(self, seconds: float | None, in_field: bool) -> str | None:
        if self._decoder is None:
            self._codes, sequences = codes_from_blessed()
            self._decoder = KeyDecoder(sequences | keys.CONTROL_LETTERS)
            seconds = 0
        if not self._keys and self._window:
            self._keys += self._decoder.feed(self._receive(seconds))
            while held := self._decoder.unfinished:
                more = self._receive(ESCAPE_SECONDS if len(held) == 1 else SEQUENCE_SECONDS)
                self._keys += self._decoder.feed(more) if more else self._decoder.flush()
        while self._keys and isinstance(self._keys[0], Pasted) and not in_field:
            self._keys.popleft()
        return self._keys.popleft() if self._keys else None

    def _receive(self, seconds: float | None) -> str:
        ready, _, _ = select.select([_KEYBOARD, self._wake_up], [], [], seconds)
        if self._wake_up in ready:
            os.read(self._wake_up, 256)
        if _KEYBOARD not in ready:
            return ""
        with suppress(OSError):
            if data := os.read(_KEYBOARD, 4096):
                return self._text.decode(data)
        raise Terminated(signal.SIGHUP)
