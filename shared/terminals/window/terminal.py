"""The window, as one more terminal."""

import locale
import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from shared.art import tunes
from shared.art.emblem import emblem
from shared.errors import FileProblem, Terminated
from shared.screen import keys
from shared.screen.cells import COLUMNS, ROWS, Screen
from shared.screen.display import Display
from shared.terminals import Notes
from shared.terminals.frames import Run
from shared.terminals.live import LiveTerminal
from shared.terminals.streams import is_terminal
from shared.terminals.window.keyboard import FULL_SCREEN, Keyboard
from shared.terminals.window.painter import Painter, rendered
from shared.terminals.window.speaker import Speaker

_WIDTH, _HEIGHT = 640, 400
# pygame's own wait looks for events a thousand times a second, which keeps a core awake.
# We do so only for a moment after each key.
_BRISK_SECONDS, _BRISK_POLL_SECONDS, _POLL_SECONDS = 1, 0.001, 0.009
_FRAME_SECONDS = 0.012
_KEY_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN)
_SETTINGS = {
    "SDL_FRAMEBUFFER_ACCELERATION": "0",  # through OpenGL the window takes five times the memory
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


class Closed(Terminated):
    """The user closed the window, which is a way to quit."""

    def __init__(self) -> None:
        super().__init__(0)
        self.status = 0


class WindowTerminal(LiveTerminal):
    def __init__(self, display: Display, title: str) -> None:
        super().__init__(display)
        for name, value in _SETTINGS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            # SDL falls back on these, which show nothing.
            if pygame.display.get_driver() in {"offscreen", "dummy"} - {
                os.environ.get("SDL_VIDEODRIVER")
            }:
                raise pygame.error("there is no display")
            across, down = pygame.display.get_desktop_sizes()[0]
            times = max(1, min(across * 9 // 10 // _WIDTH, down * 9 // 10 // _HEIGHT))
            self._frame = pygame.Window("", (_WIDTH * times, _HEIGHT * times), resizable=True)
        except pygame.error as error:
            pygame.display.quit()
            raise FileProblem(f"the window cannot be opened: {error}") from None
        # In a UTF-8 locale SDL gives X11 the title in a form that older programs cannot read.
        usual = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        self._frame.title = title
        locale.setlocale(locale.LC_CTYPE, usual)
        self._frame.minimum_size = _WIDTH // 2, _HEIGHT // 2
        self._frame.set_icon(rendered(emblem(64, 64), 64, 64))
        self._painter = Painter(self._frame.get_surface())
        self._keyboard, self._speaker, self._screen = Keyboard(), Speaker(), Screen()
        self._events: deque[pygame.event.Event] = deque()
        self._keys: deque[str] = deque()
        self._is_full_screen = self._is_on_a_button = False
        self._last_key_time = 0.0
        pygame.key.set_repeat(400, 35)
        pygame.key.start_text_input()

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with super().opened():
                yield
        finally:
            self._speaker.close()
            self._frame.destroy()
            pygame.quit()

    @contextmanager
    def released(self) -> Iterator[None]:
        if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
            raise FileProblem("A shell needs a terminal, and this window was not started from one")
        self._frame.hide()
        pygame.event.pump()
        try:
            with super().released():
                yield
        finally:
            self._frame.show()

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        self._screen = screen
        return super().read(screen, seconds)

    def beep(self) -> None:
        self.play(tunes.BEEP)

    def play(self, notes: Notes) -> bool:
        self._speaker.play(notes)
        return True

    def report_clicks(self, wanted: bool) -> None:
        """A window has no text to select, so it always does."""

    def _enter(self) -> None: ...

    def _leave(self) -> None: ...

    def _clear(self) -> None: ...

    def _draw(self, runs: list[Run], cursor: tuple[int, int] | None) -> None: ...

    def _size(self) -> tuple[int, int]:
        return ROWS, COLUMNS

    @property
    def _is_blinking(self) -> bool:
        return bool(self._painter.blinking_rows or self._screen.cursor)

    def _present(self, screen: Screen, lit: bool) -> tuple[int, int]:
        if self._window is None:
            self._window, self._painter = self._size(), Painter(self._frame.get_surface())
        if self._painter.paint(screen, lit, time.monotonic()):
            self._frame.flip()
        return 0, 0

    def _has_input(self) -> bool:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                raise Closed
            if event.type in _KEY_EVENTS:
                self._events.append(event)
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._resized()
            elif event.type == pygame.WINDOWEXPOSED and self._window:
                self._frame.flip()
            elif event.type == pygame.MOUSEMOTION:
                self._point_at(event.pos)
        return bool(self._keys or self._events)

    def _point_at(self, position: tuple[int, int]) -> None:
        is_on_a_button = bool(self._screen.key_at(*self._painter.cell_at(*position)))
        if is_on_a_button != self._is_on_a_button:
            self._is_on_a_button = is_on_a_button
            with suppress(pygame.error):
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if is_on_a_button else pygame.SYSTEM_CURSOR_ARROW
                )

    def _next_key(self, seconds: float | None, in_field: bool) -> str | None:
        if self._painter.is_moving:
            seconds = _FRAME_SECONDS if seconds is None else min(seconds, _FRAME_SECONDS)
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while not self._has_input() and self._window and (left := deadline - time.monotonic()) > 0:
            self._speaker.tend()
            is_brisk = time.monotonic() < self._last_key_time + _BRISK_SECONDS
            time.sleep(min(left, _BRISK_POLL_SECONDS if is_brisk else _POLL_SECONDS))
        while self._events and not self._keys:
            event, self._last_key_time = self._events.popleft(), time.monotonic()
            if event.type != pygame.MOUSEBUTTONDOWN:
                self._keys += self._keyboard.keys_of(event, self._screen.key_places)
            elif event.button == pygame.BUTTON_LEFT:
                self._keys.append(keys.click(*self._painter.cell_at(*event.pos)))
        key = self._keys.popleft() if self._keys else None
        if key == FULL_SCREEN:
            self._switch_full_screen()
            return None
        return key

    def _switch_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._frame.set_fullscreen(desktop=True)
        else:
            self._frame.set_windowed()
        self._resized()
