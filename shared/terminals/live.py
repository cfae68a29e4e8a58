"""What every real terminal does while it waits: blink, follow the mouse, obey signals."""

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
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.terminals import Terminal
from shared.terminals.key_decoder import SUSPEND
from shared.terminals.mouse import Mouse

BLINK_SECONDS = 0.4
# Longer than a held key takes to begin repeating: 0.66 s on X11, 0.5 s on Windows and macOS.
QUIET_SECONDS = 0.75
_SPARE_SECONDS, _LONGEST_SPARE_SECONDS = 0.5, 3


class LiveTerminal(Terminal):
    def __init__(self, display: Display) -> None:
        self.display = display
        self.is_stale = True  # everything must be painted afresh
        self._mouse = Mouse()
        self._origin: tuple[int, int] | None = None
        self._spare_until = self._spare_limit = 0.0
        self._is_closing = self._is_escape_unread = False
        self._stop: BaseException | None = None  # what a signal has raised

    @abstractmethod
    def enter(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def present(self, screen: Screen, lit: bool) -> tuple[int, int] | None:
        """Bring the picture up to date. Returns the screen's offset, or None if it cannot fit."""

    @abstractmethod
    def has_input(self) -> bool: ...

    @abstractmethod
    def next_key(self, seconds: float | None) -> str | None:
        """Wait for a key. May return None early, as on a resize. Clicks include the offset."""

    @property
    @abstractmethod
    def is_blinking(self) -> bool: ...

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
            self.enter()
            yield
        except (ImportError, RuntimeError):
            self._obey_signal()
            raise
        finally:
            self._is_closing = True
            with suppress(Terminated):  # after a hang-up there is nothing left to restore
                self.leave()
            for number, handler in previous.items():
                signal.signal(number, handler or signal.SIG_DFL)
            sys.unraisablehook = report

    def _terminate(self, number: int, _frame: FrameType | None) -> None:
        # A one-file executable gets each signal twice; the second must not cut the clean-up short.
        signal.signal(number, signal.SIG_IGN)
        self._stop = KeyboardInterrupt() if number == signal.SIGINT else Terminated(number)
        raise self._stop

    def _obey_signal(self) -> None:
        """Raise a signal's error again, in case Python dropped it in a finaliser or an import."""
        if self._stop:
            raise self._stop

    @contextmanager
    def suspended(self) -> Iterator[None]:
        # Meanwhile the keyboard's signals are the child's business. A handler, unlike
        # SIG_IGN, is not inherited.
        previous = {
            number: signal.signal(number, lambda *_: None)
            for name in ("SIGINT", "SIGQUIT", "SIGCONT")
            if (number := getattr(signal, name, None))
        }
        if sys.platform != "win32":
            previous[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self.leave()
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
            self._resume()

    def _suspend(self, number: int = 0, _frame: FrameType | None = None) -> None:
        """Give the terminal back, and stop until the shell continues us.

        Ctrl-Z is read as a key. As a signal it would stop a one-file executable's parent process
        first, and the shell would write on our screen.
        """
        if sys.platform != "win32":
            background = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self.leave()
            signal.signal(signal.SIGTTOU, background)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid() if number else 0, signal.SIGTSTP)  # 0 is the whole job
            signal.signal(signal.SIGTSTP, self._suspend)
            self._resume()

    def _resume(self, _number: int = 0, _frame: FrameType | None = None) -> None:
        if not self._is_closing:  # a hang-up is followed by SIGCONT
            self.enter()
            self.is_stale = True

    def resized(self) -> None:
        self.is_stale = True

    def drop_spare_keys(self) -> None:
        self._spare_until = time.monotonic() + _SPARE_SECONDS
        self._spare_limit = time.monotonic() + _LONGEST_SPARE_SECONDS

    def wait_for_quiet(self, screen: Screen) -> None:
        self._spare_until, left = 0, QUIET_SECONDS
        while True:
            start = time.monotonic()
            key = self.read(screen, left)
            if key == keys.ESCAPE or (key is None and not self.has_input()):
                self._is_escape_unread = key is not None
                return
            is_typing = key is None or not keys.is_motion(key)
            left = QUIET_SECONDS if is_typing else max(0, start + left - time.monotonic())

    def _is_spare(self, key: str, was_waiting: bool) -> bool:
        if keys.is_motion(key):
            return False
        now = time.monotonic()
        if key == keys.ESCAPE or not (
            now < self._spare_until or (was_waiting and self._spare_until)
        ):
            self._spare_until = 0
            return False
        self._spare_until = min(now + _SPARE_SECONDS, self._spare_limit)
        return True

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if self._is_escape_unread:
            self._is_escape_unread = False
            return keys.ESCAPE
        start = time.monotonic()
        while True:
            phase, into_phase = divmod(time.monotonic() - start, BLINK_SECONDS)
            # A frame for every waiting key would keep Esc waiting behind them all.
            is_behind = bool(self._origin and not self.is_stale and self.has_input())
            if not is_behind:
                self._origin = self.present(screen, lit=phase % 2 == 0 or not self.display.blink)
            self._obey_signal()
            if self._origin is None:
                if self.next_key(None) == SUSPEND:
                    self._suspend()
                start = time.monotonic()
                continue
            waits = [] if seconds is None else [max(0, start + seconds - time.monotonic())]
            if self.is_blinking and self.display.blink:
                waits.append(BLINK_SECONDS - into_phase)
            key = self._key_for(screen, self._origin, 0 if is_behind else min(waits, default=None))
            if key == SUSPEND:
                self._suspend()
            elif key is not None and not self._is_spare(key, is_behind):
                return key
            if seconds is not None and time.monotonic() >= start + seconds:
                return None

    def _key_for(
        self, screen: Screen, origin: tuple[int, int], seconds: float | None
    ) -> str | None:
        start = time.monotonic()
        key = self.next_key(seconds)
        self._mouse.idle_seconds += time.monotonic() - start
        if key and (pointer := keys.pointer(key)):
            action, row, column = pointer
            on_screen = keys.Pointer(action, row - origin[0], column - origin[1])
            return self._mouse.key_for(on_screen, screen)
        return key

    def show(self, screen: Screen) -> None:
        if not self.has_input():
            self._origin = self.present(screen, lit=True)
