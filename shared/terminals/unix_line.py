"""A Unix terminal's line: its modes, and the keys, clicks and pastes that arrive on it."""

import codecs
import locale
import os
import re
import select
import signal
import sys
import termios
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import Any

from shared.errors import Terminated
from shared.screen import keys
from shared.screen.cells import COLUMNS, ROWS
from shared.screen.display import Display
from shared.screen.pastes import Pasted
from shared.terminals import sequences
from shared.terminals.key_decoder import KeyDecoder

assert sys.platform != "win32"  # for the type checker

ESCAPE_SECONDS = 0.025
SEQUENCE_SECONDS = 0.25
_PASTE_SECONDS = 10  # the longest gap inside a paste, on a bad connection
_LEFTOVER_SECONDS = 3
# A terminal that has not answered by the first of these is taken never to answer. Leaving waits
# for an answer for the second at most.
_REPLY_SECONDS, _PARTING_SECONDS = 2, 0.5
_KEYBOARD, _OUTPUT = 0, 1
_PASTES_ON, _PASTES_OFF = "\x1b[?2004h", "\x1b[?2004l"
# Presses, then drags for a terminal that knows them, then the form of the reports.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
_MOVES_ON, _MOVES_OFF = "\x1b[?1003h", "\x1b[?1003l"
# An old-style mouse report is three bytes, which past column 95 are not text.
_OLD_MOUSE = re.compile(rb"\x1b\[M([ -\x7f])(.)(.)", re.DOTALL)
_CUT_MOUSE = re.compile(rb"\x1b\[M.{0,2}\Z", re.DOTALL)


class UnixLine:
    def __init__(self, display: Display, on_resize: Callable[[], object]) -> None:
        legacy = {"cp437": "cp437", "latin1": "latin-1", "utf8": "utf-8"}
        local = locale.getencoding()
        is_ascii = codecs.lookup(local).name == "ascii"
        self._encoding = legacy.get(display.charset) or ("utf-8" if is_ascii else local)
        self._text = codecs.getincrementaldecoder(self._encoding)(errors="replace")
        self._decoder = KeyDecoder(
            sequences.COMMON_KEYS | keys.CONTROL_LETTERS,
            lambda sequence: sequences.cached_from_blessed()[1].get(sequence),
        )
        self._decoder.reports_gestures = True
        self._keys: deque[str] = deque()
        self._on_resize = on_resize
        self._shell_settings: list[Any] | None = None  # while the line is ours
        self._size_to_restore: tuple[int, int] | None = None
        self._wants_clicks = self._wants_moves = self._has_just_escaped = False
        self.on_reply: Callable[[str], object] = lambda _: None
        self.asked_at: float | None = None  # whoever asked clears it, on hearing the last reply

    @contextmanager
    def opened(self) -> Iterator[None]:
        # A signal writes to this pipe, which ends the wait for a key without any polling.
        self._wake_up, alarm = os.pipe()
        os.set_blocking(alarm, False)
        signal.set_wakeup_fd(alarm)
        signal.signal(signal.SIGWINCH, lambda *_: self._on_resize())
        try:
            yield
        finally:
            signal.set_wakeup_fd(-1)
            os.close(alarm)
            os.close(self._wake_up)

    def enter(self) -> None:
        is_new = self._shell_settings is None
        with suppress(termios.error):
            self._shell_settings = self._shell_settings or termios.tcgetattr(_KEYBOARD)
            inputs, outputs, control, local, *speeds, characters = self._shell_settings
            characters = list(characters)
            characters[termios.VMIN], characters[termios.VTIME] = 1, 0
            characters[termios.VSUSP] = bytes([os.fpathconf(_KEYBOARD, "PC_VDISABLE") & 255])
            inputs &= ~(termios.ICRNL | termios.IXON)
            local &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)
            settings = [inputs, outputs, control, local, *speeds, characters]
            termios.tcsetattr(_KEYBOARD, termios.TCSANOW, settings)
        if is_new:
            self.send(_PASTES_ON + self._mouse_on)
            self._ask_for_room()

    def leave(self) -> None:
        if self._shell_settings is None:
            return
        try:
            self.send(self._mouse_off + _PASTES_OFF)
            if self._size_to_restore and self.size() == _enough(*self._size_to_restore):
                self.send("\x1b[8;{};{}t".format(*self._size_to_restore))
            self._await_reply()
            self._swallow_leftovers()
        finally:
            with suppress(termios.error):
                termios.tcsetattr(_KEYBOARD, termios.TCSANOW, self._shell_settings)
            self._shell_settings = self._size_to_restore = None

    def _ask_for_room(self) -> None:
        size = self.size()
        # A pane of tmux or GNU screen cannot grow past the window that holds it.
        if size != _enough(*size) and not (os.environ.get("TMUX") or os.environ.get("STY")):
            self._size_to_restore = size
            self.send("\x1b[8;{};{}t".format(*_enough(*size)))

    def ask(self, questions: str) -> None:
        """Send questions. Each reply goes to `on_reply` when it arrives among the keys."""
        self.asked_at = time.monotonic()
        self.send(questions)

    @property
    def _expects_reply(self) -> bool:
        return self.asked_at is not None and time.monotonic() < self.asked_at + _REPLY_SECONDS

    def _await_reply(self) -> None:
        """Wait a moment for a reply that is due, so that the shell does not get it."""
        deadline = time.monotonic() + _PARTING_SECONDS
        while self._expects_reply and (left := deadline - time.monotonic()) > 0:
            self._keys += self._whole_keys(self._receive(left))

    def _swallow_leftovers(self) -> None:
        """Discard unread input, so that the shell does not run the rest of a paste."""
        deadline = time.monotonic() + _LEFTOVER_SECONDS
        patience = SEQUENCE_SECONDS if self._keys or self._decoder.is_in_paste else 0
        wait = patience or (0.1 if self._has_just_escaped else 0)  # Esc may have begun a paste
        while select.select([_KEYBOARD], [], [], wait)[0] and time.monotonic() < deadline:
            self._receive(0)
            wait = SEQUENCE_SECONDS
        self._keys.clear()
        self._decoder.flush()

    def report_clicks(self, wanted: bool) -> None:
        off, self._wants_clicks = self._mouse_off, wanted
        self.send(off + self._mouse_on)

    def report_moves(self, wanted: bool) -> None:
        if wanted != self._wants_moves:
            off, self._wants_moves = self._mouse_off, wanted
            self.send(off + self._mouse_on)

    @property
    def _mouse_on(self) -> str:
        codes = _MOUSE_ON + _MOVES_ON if self._wants_moves else _MOUSE_ON
        return codes if self._wants_clicks else ""

    @property
    def _mouse_off(self) -> str:
        codes = _MOVES_OFF + _MOUSE_OFF if self._wants_moves else _MOUSE_OFF
        return codes if self._wants_clicks else ""

    def send(self, text: str) -> None:
        data = text.encode(self._encoding, errors="replace")
        try:
            while data:
                select.select([], [_OUTPUT], [])
                with suppress(BlockingIOError):
                    data = data[os.write(_OUTPUT, data) :]
        except OSError:
            raise _hung_up() from None

    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(_OUTPUT)
        except OSError:
            raise _hung_up() from None
        return rows or ROWS, columns or COLUMNS  # a serial line reports no size

    def cell_size(self) -> tuple[int, int]:
        """A cell's width and height in pixels, or zeros if the system does not know them."""
        from fcntl import ioctl

        with suppress(OSError, ZeroDivisionError):
            size = memoryview(ioctl(_OUTPUT, termios.TIOCGWINSZ, bytes(8))).cast("H")
            rows, columns, width, height = size
            return width // columns, height // rows
        return 0, 0

    def has_input(self) -> bool:
        return bool(self._keys or select.select([_KEYBOARD], [], [], 0)[0])

    def next_key(self, seconds: float | None) -> str | None:
        if not self._keys and (text := self._receive(seconds)):
            if self._has_just_escaped and text.startswith("[200~"):
                text = "\x1b" + text
            self._has_just_escaped = False
            for is_pasted, run in groupby(self._whole_keys(text), lambda key: type(key) is Pasted):
                if is_pasted:
                    run = iter([keys.paste("".join(run).replace(keys.ENTER, "\n"))])
                self._keys += run
        return self._keys.popleft() if self._keys else None

    def _whole_keys(self, text: str) -> list[str]:
        """Read on to the end of any sequence or paste that the text begins."""
        decoder = self._decoder
        found = decoder.feed(text)
        while decoder.unfinished or decoder.is_in_paste:
            may_be_escape = decoder.unfinished == "\x1b" and not self._expects_reply
            wait = ESCAPE_SECONDS if may_be_escape else SEQUENCE_SECONDS
            deadline = time.monotonic() + (_PASTE_SECONDS if decoder.is_in_paste else wait)
            more = ""
            while not more and (left := deadline - time.monotonic()) > 0:
                more = self._receive(left)
            self._has_just_escaped = not more and decoder.unfinished == "\x1b"
            found += decoder.feed(more) if more else decoder.flush()
        while decoder.replies:
            self.on_reply(decoder.replies.pop(0))
        return found

    def _receive(self, seconds: float | None) -> str:
        ready, _, _ = select.select([_KEYBOARD, self._wake_up], [], [], seconds)
        if self._wake_up in ready:
            os.read(self._wake_up, 256)
        if _KEYBOARD not in ready:
            return ""
        data = _read()
        while _CUT_MOUSE.search(data) and select.select([_KEYBOARD], [], [], ESCAPE_SECONDS)[0]:
            data += _read()
        if not self._decoder.is_in_paste:
            data = _OLD_MOUSE.sub(_in_new_style, data)
        return self._text.decode(data)


def _read() -> bytes:
    with suppress(OSError):
        if data := os.read(_KEYBOARD, 4096):
            return data
    raise _hung_up()


def _hung_up() -> Terminated:
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the shell's own must not cut the clean-up short
    return Terminated(signal.SIGHUP)


def _in_new_style(report: re.Match[bytes]) -> bytes:
    return b"\x1b[<%d;%d;%dM" % tuple(max(0, ord(byte) - 32) for byte in report.groups())


def _enough(rows: int, columns: int) -> tuple[int, int]:
    return max(rows, ROWS), max(columns, COLUMNS)
