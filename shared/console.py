"""The console that a program is handed: a screen to draw on, and keys to wait for."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

from shared.art.tunes import Notes
from shared.screen import keys
from shared.screen.cells import Area, MouseUse, Screen
from shared.screen.pastes import Paste
from shared.terminals import Terminal

HotKeys = Mapping[str, Callable[[], object]]


class Console(Screen):
    """A screen with a keyboard. What is drawn shows when the program next waits."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__()
        self.terminal = terminal
        self.display = terminal.display
        self.field_kind: Hashable = None  # one paste fills only fields of the same kind
        self._unread: str | None = None
        self.served_keys: HotKeys = {}
        self._paste = Paste()
        self._wants_clicks: bool | None = None  # None: while there is something to click
        self._gets_clicks = self._came_by_mouse = False
        self.last_wait = 0.0  # in seconds. A replay does not hold it.

    def key(self) -> str:
        """Wait for a key, for as long as it takes."""
        while (key := self.key_within(None)) is None:
            pass
        return key

    def key_within(self, seconds: float | None) -> str | None:
        """The next key, or None if the time ran out, or a hot key or a paste came instead."""
        key, self._unread = self._unread, None
        if key is None and seconds is None and self._paste:
            kind = self.cursor and (self.field_kind or self.cursor[0])
            if letter := self._paste.next_key(kind):
                return letter
        if (key := key or self._read(seconds)) is None:
            return None
        text = keys.pasted(key)
        self._paste = Paste(text or "")
        if action := self.served_keys.get(key):
            with self.hot_keys({}), self.overlay():
                action()
        return None if action or text is not None else key

    def pause(self, seconds: float) -> bool:
        """Wait, unless a key comes first. That key stays to be read. True if the time ran out."""
        if self._unread is None:
            # Letting go of the button that began an animation must not skip it.
            with self._using_mouse(MouseUse(self.mouse_use.wheel, is_pausing=True)):
                self._unread = self._read(seconds)
        return self._unread is None

    def _read(self, seconds: float | None) -> str | None:
        wanted = self._wants_clicks
        # Someone with only a mouse must be able to leave by it.
        if wanted is None or (not wanted and self._came_by_mouse):
            use = self.mouse_use
            wanted = bool(use.area) or use.hover or any(map(any, self.buttons))
        # Between two frames of an animation, nobody is selecting text.
        if wanted != self._gets_clicks and (wanted or seconds is None):
            self._gets_clicks = wanted
            self.terminal.report_clicks(wanted)
        start = monotonic()
        key = self.terminal.read(self, seconds)
        self.last_wait = monotonic() - start
        if key and not keys.is_motion(key):
            self._came_by_mouse = bool(keys.pointer(key)) or (
                self._came_by_mouse and key in (self.mouse_use.wheel or ())
            )
        place = key and keys.clicked_at(key)
        return (place and self.key_at(*place)) or key

    @property
    def has_unread_key(self) -> bool:
        """Whether a key has cut a pause short, and has yet to be read."""
        return self._unread is not None

    @property
    def is_pasting(self) -> bool:
        return bool(self._paste)

    def drop_spare_keys(self) -> None:
        """Throws away keys meant for a round that has ended, lest they answer what follows."""
        self._paste = Paste()
        self.terminal.drop_spare_keys()

    def wait_for_quiet(self) -> None:
        """Show the screen and throw keys away, but for Esc, until the keyboard is at rest.

        The next key is then a fresh press: neither typed ahead, nor the repeat of a held key.
        """
        self._paste = Paste()
        if self._unread != keys.ESCAPE:
            self._unread = None
            self.terminal.wait_for_quiet(self)

    def discard(self, *keys: str) -> None:
        """Forget the key that ended a pause, if it is one of these."""
        if self._unread in keys:
            self._unread = None

    def show(self) -> None:
        self.terminal.show(self)

    def beep(self) -> None:
        if self.display.sound:
            self.terminal.beep()

    def play(self, notes: Notes) -> bool:
        """Starts a tune. False if the terminal has none, so that the caller may beep instead."""
        return self.display.sound and self.terminal.play(notes)

    @contextmanager
    def hot_keys(self, actions: HotKeys) -> Iterator[None]:
        """Serve these keys inside every wait, and put the screen back after each."""
        outer, self.served_keys = self.served_keys, actions
        try:
            yield
        finally:
            self.served_keys = outer

    @contextmanager
    def mouse(self, wanted: bool = True) -> Iterator[None]:
        """Report every click, or leave the mouse to the terminal for selecting text.

        Elsewhere clicks are reported while the screen has a button.
        """
        outer, self._wants_clicks = self._wants_clicks, wanted
        try:
            yield
        finally:
            self._wants_clicks = outer

    def scrolling(self, up: str, down: str) -> AbstractContextManager[None]:
        """In this block the wheel gives these keys."""
        return self._using_mouse(self.mouse_use._replace(wheel=(up, down)))

    def pointing(self, area: Area, over_buttons: bool = False) -> AbstractContextManager[None]:
        """In this block, presses in the area and their drags are keys for `keys.pointer`."""
        return self._using_mouse(self.mouse_use._replace(area=area, over_buttons=over_buttons))

    def hovering(self) -> AbstractContextManager[None]:
        """In this block, each cell that the pointer comes over is a key for `keys.pointer`."""
        return self._using_mouse(self.mouse_use._replace(hover=True))

    @contextmanager
    def _using_mouse(self, use: MouseUse) -> Iterator[None]:
        outer, self.mouse_use = self.mouse_use, use
        try:
            yield
        finally:
            self.mouse_use = outer
