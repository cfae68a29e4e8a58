"""The console that a program is handed: a screen to draw on, and keys to wait for."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from shared.screen import Screen
from shared.terminals import Terminal

HotKeys = Mapping[str, Callable[[], object]]


class Console(Screen):
    """Drawing shows when the program next waits."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__()
        self.terminal = terminal
        self.display = terminal.display
        self._unread: str | None = None
        self._hot_keys: HotKeys = {}

    def key(self) -> str:
        """Wait for a key, for as long as it takes."""
        while (key := self.key_within(None)) is None:
            pass
        return key

    def key_within(self, seconds: float | None) -> str | None:
        """The next key, or None if the time ran out or a hot key was served instead."""
        key, self._unread = self._unread, None
        if key is None:
            key = self.terminal.read(self, seconds)
        if key is not None and (action := self._hot_keys.get(key)):
            with self.hot_keys({}), self.overlay():
                action()
            return None
        return key

    def pause(self, seconds: float) -> bool:
        """Wait, unless a key comes first. That key stays to be read. True if the time ran out."""
        if self._unread is None:
            self._unread = self.terminal.read(self, seconds)
        return self._unread is None

    def discard(self, *keys: str) -> None:
        """Forget the key that ended a pause, if it is one of these."""
        if self._unread in keys:
            self._unread = None

    def show(self) -> None:
        self.terminal.show(self)

    def beep(self) -> None:
        if self.display.sound:
            self.terminal.beep()

    @contextmanager
    def hot_keys(self, actions: HotKeys) -> Iterator[None]:
        """Serve these keys inside every wait, and put the screen back after each."""
        outer, self._hot_keys = self._hot_keys, actions
        try:
            yield
        finally:
            self._hot_keys = outer

    @contextmanager
    def mouse(self) -> Iterator[None]:
        """Report clicks as keys. Elsewhere the mouse stays the terminal's, for selecting text."""
        self.terminal.report_clicks(True)
        try:
            yield
        finally:
            self.terminal.report_clicks(False)
