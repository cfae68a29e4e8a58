"""What every real terminal does while it waits: blink, follow the window's size, obey signals."""

import os
import signal
import sys
import time
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from shared.errors import Terminated
from shared.screen import keys
from shared.screen.cells import COLUMNS, FEWEST_ROWS, PLAIN, ROWS, Screen
from shared.screen.display import Display
from shared.terminals import Terminal
from shared.terminals.frames import Frames, Run, fitted_to_height
from shared.terminals.key_decoder import SUSPEND

BLINK_SECONDS = 0.4
_SPARE_SECONDS, _LONGEST_SPARE_SECONDS = 0.5, 3


class LiveTerminal(Terminal):
    _paints_blanks = False

    def __init__(self, display: Display) -> None:
        self.display = display
        self._frames = Frames(display, self._paints_blanks)
        self._origin: tuple[int, int] | None = None
        self._spare_until = self._spare_limit = 0.0
        self._window: tuple[int, int] | None = None  # None until it is cleared and painted
        self._is_closing = False
        self._stop: BaseException | None = None  # what a signal has raised

    @abstractmethod
    def _enter(self) -> None: ...

    @abstractmethod
    def _leave(self) -> None: ...

    @abstractmethod
    def _size(self) -> tuple[int, int]: ...

    @abstractmethod
    def _clear(self) -> None: ...

    @abstractmethod
    def _draw(self, runs: list[Run], cursor: tuple[int, int] | None) -> None: ...

    @abstractmethod
    def _next_key(self, seconds: float | None, in_field: bool) -> str | None:
        """May return None early, as when the window changes. Clicks are in window cells."""

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Take the terminal over, and give it back on every way out."""
        handlers: dict[str, Callable[[int, FrameType | None], None]] = {
            **dict.fromkeys(("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"), self._terminate),
            "SIGTSTP": self._suspend,
            "SIGCONT": self._resume,
        }
        previous = {
            number: signal.signal(number, handler)
            for name, handler in handlers.items()
            if (number := getattr(signal, name, None))
        }
        report = sys.unraisablehook
        sys.unraisablehook = lambda dropped: None if self._stop else report(dropped)
        try:
            self._enter()
            yield
        except (ImportError, RuntimeError):
            self._obey_signal()
            raise
        finally:
            self._is_closing = True
            with suppress(Terminated):  # after a hang-up there is nothing left to restore
                self._leave()
            for number, handler in previous.items():
                signal.signal(number, handler or signal.SIG_DFL)
            sys.unraisablehook = report

    def _terminate(self, number: int, _frame: FrameType | None) -> None:
        # A one-file executable gets each signal twice; the second must not cut the clean-up short.
        signal.signal(number, signal.SIG_IGN)
        self._stop = KeyboardInterrupt() if number == signal.SIGINT else Terminated(number)
        raise self._stop

    def _obey_signal(self) -> None:
        """A signal can land in a finaliser or an import, where Python drops or wraps its error."""
        if self._stop:
            raise self._stop

    @contextmanager
    def released(self) -> Iterator[None]:
        # Meanwhile the keyboard's signals are the child's business. A handler, unlike
        # SIG_IGN, is not inherited.
        previous = {
            number: signal.signal(number, lambda *_: None)
            for name in ("SIGINT", "SIGQUIT", "SIGCONT")
            if (number := getattr(signal, name, None))
        }
        if sys.platform != "win32":
            previous[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self._leave()
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
            self._resume()

    def _suspend(self, number: int = 0, _frame: FrameType | None = None) -> None:
        """Ctrl-Z is read as a key and comes here without a signal. As a signal it would stop a
        one-file executable's parent process first, and the shell would write on our screen."""
        if sys.platform != "win32":
            background = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self._leave()
            signal.signal(signal.SIGTTOU, background)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid() if number else 0, signal.SIGTSTP)  # 0 is the whole job
            signal.signal(signal.SIGTSTP, self._suspend)
            self._resume()

    def _resume(self, _number: int = 0, _frame: FrameType | None = None) -> None:
        if not self._is_closing:  # a hang-up is followed by SIGCONT
            self._enter()
            self._window = None

    def _resized(self) -> None:
        self._window = None

    def _has_input(self) -> bool:
        return False

    @property
    def _is_blinking(self) -> bool:
        return bool(self._frames.blinking_rows)

    def drop_spare_keys(self) -> None:
        self._spare_until = time.monotonic() + _SPARE_SECONDS
        self._spare_limit = time.monotonic() + _LONGEST_SPARE_SECONDS

    def _is_spare(self, key: str, was_waiting: bool) -> bool:
        now = time.monotonic()
        if key == keys.ESCAPE or not (
            now < self._spare_until or (was_waiting and self._spare_until)
        ):
            self._spare_until = 0
            return False
        self._spare_until = min(now + _SPARE_SECONDS, self._spare_limit)
        return True

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        start = time.monotonic()
        while True:
            phase, into_phase = divmod(time.monotonic() - start, BLINK_SECONDS)
            # A frame for every waiting key would keep Esc waiting behind them all.
            is_behind = bool(self._origin and self._window and self._has_input())
            if not is_behind:
                self._origin = self._present(screen, lit=phase % 2 == 0 or not self.display.blink)
            self._obey_signal()
            if self._origin is None:
                if self._next_key(None, in_field=False) == SUSPEND:
                    self._suspend()
                start = time.monotonic()
                continue
            waits = [] if seconds is None else [max(0, start + seconds - time.monotonic())]
            if self._is_blinking and self.display.blink:
                waits.append(BLINK_SECONDS - into_phase)
            wait = 0 if is_behind else min(waits, default=None)
            key, (top, left) = self._next_key(wait, screen.cursor is not None), self._origin
            if key == SUSPEND:
                self._suspend()
            elif key is not None and not self._is_spare(key, is_behind):
                place = keys.clicked_at(key)
                return keys.click(place[0] - top, place[1] - left) if place else key
            if seconds is not None and time.monotonic() >= start + seconds:
                return None

    def show(self, screen: Screen) -> None:
        if not self._has_input():
            self._origin = self._present(screen, lit=True)

    def _present(self, screen: Screen, lit: bool) -> tuple[int, int] | None:
        """Bring the window up to date. Returns the screen's offset, or None if it cannot fit."""
        height, width = window = self._size()
        top, left = max(0, height - ROWS) // 2, (width - COLUMNS) // 2
        fits = height >= FEWEST_ROWS and width >= COLUMNS
        runs = []
        if window != self._window:
            self._window = window
            self._frames.forget()
            self._clear()
            if fits and self._paints_blanks:
                runs = _margins(height, width, top, left)
        if not fits:
            lines = enumerate(_too_small(height, width))
            self._draw([Run(row, 0, line, PLAIN) for row, line in lines if line], None)
            return None
        changes = self._frames.changes(fitted_to_height(screen.rows, height), lit)
        runs += [Run(row + top, column + left, text, style) for row, column, text, style in changes]
        cursor = screen.cursor and (screen.cursor[0] - 1 + top, screen.cursor[1] - 1 + left)
        self._draw(runs, cursor)
        return top, left


def _margins(height: int, width: int, top: int, left: int) -> list[Run]:
    beside = [(0, left), (left + COLUMNS, width - left - COLUMNS)]
    return [
        Run(row, column, " " * length, PLAIN)
        for row in range(height)
        for column, length in (beside if top <= row < top + ROWS else [(0, width)])
        if length
    ]


def _too_small(height: int, width: int) -> list[str]:
    lines = [
        "Paused: window too small.",
        f"It is {width}x{height}; enlarge to 80x24.",
        "",
        "Drag its corner, maximise it, or choose a",
        "smaller font: Ctrl and - (or Ctrl-Shift and -).",
    ]
    if os.environ.get("TMUX") and height == FEWEST_ROWS - 1:
        lines += [
            "",
            "Or hide tmux's status line: press Ctrl-B,",
            "type :set status off and press Enter.",
        ]
    lines += ["", "Play resumes once it fits. Ctrl-C leaves."]
    return [line[: width - 1] for line in lines[:height]]
