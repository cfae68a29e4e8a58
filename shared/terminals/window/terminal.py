"""The window, as one more terminal."""

import gc
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame.event import Event

from shared.art import tunes
from shared.art.tunes import Notes
from shared.errors import FileProblem, Terminated
from shared.screen import keys
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.screen.sprites import Point
from shared.terminals.live import LiveTerminal
from shared.terminals.streams import is_terminal
from shared.terminals.window.desktop import open_window
from shared.terminals.window.keyboard import FULL_SCREEN, NO_PASTE, Keyboard
from shared.terminals.window.painter import Painter
from shared.terminals.window.speaker import Speaker

# pygame's own wait looks for events a thousand times a second, which keeps a core awake.
# We do so only for a moment after each key.
_BRISK_SECONDS, _BRISK_POLL_SECONDS, _POLL_SECONDS = 1, 0.001, 0.009
_FRAME_SECONDS, _RETRY_SECONDS = 1 / 60, 0.2
_LOOK_AGAIN = "<Repaint>"
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
# pygame reports the wheel as two more buttons.
_BUTTONS = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): keys.PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): keys.RELEASE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_MIDDLE): keys.GRAB,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): keys.GRAB,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_WHEELUP): keys.WHEEL_UP,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_WHEELDOWN): keys.WHEEL_DOWN,
}


class Closed(Terminated):
    """The user closed the window, which is a way to quit."""

    def __init__(self) -> None:
        super().__init__(0)
        self.status = 0


class WindowTerminal(LiveTerminal):
    def __init__(self, display: Display, title: str) -> None:
        super().__init__(display)
        self.frame = open_window(title)
        self.painter = Painter(self.frame.get_surface())
        self._density = 1.0  # pixels to a point
        self._keyboard, self._speaker, self._screen = Keyboard(), Speaker(), Screen()
        self._events: deque[Event] = deque()
        self._keys: deque[str] = deque()
        self._is_full_screen = self._is_on_a_button = False
        self._last_key_time = self._next_frame = 0.0
        gc.freeze()  # a full collection would look through all of pygame, and drop two frames

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            with super().opened():
                yield
        finally:
            self._speaker.close()
            self.painter.close()
            self.frame.destroy()
            pygame.quit()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
            raise FileProblem("A shell needs a terminal, and this window was not started from one")
        with super().suspended():
            yield

    def enter(self) -> None:
        self.frame.show()

    def leave(self) -> None:
        self.frame.hide()
        pygame.event.pump()
        self._keyboard = Keyboard()  # we shall not see what is let go meanwhile

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        self._screen = screen
        key = super().read(screen, seconds)
        if key and not keys.is_motion(key):
            self.painter.motion.finish()
        return key

    def beep(self) -> None:
        self.play(tunes.BEEP)

    def play(self, notes: Notes) -> bool:
        self._speaker.play(notes)
        return True

    def report_clicks(self, wanted: bool) -> None:
        """A window has no text to select, so it always does."""

    @property
    def is_blinking(self) -> bool:
        return bool(self.painter.blinking_rows or self._screen.cursor)

    def present(self, screen: Screen, lit: bool) -> tuple[int, int]:
        now = time.monotonic()
        try:
            if self.is_stale:
                self.painter.close()
                surface = self.frame.get_surface()
                self.painter = Painter(surface, self.painter.motion)
                self._density = surface.width / self.frame.size[0]
                self.is_stale = False
            self._next_frame = now + _FRAME_SECONDS
            if self.painter.paint(screen, lit, now):
                self.frame.flip()
            self._shape_the_pointer(screen)
        except pygame.error:  # as when the surface is lost to a change of monitors
            self.resized()
            time.sleep(_RETRY_SECONDS)
        return 0, 0

    def _shape_the_pointer(self, screen: Screen) -> None:
        place = self.painter.pointed_at
        is_on_a_button = bool(place and screen.key_at(*place))
        if is_on_a_button != self._is_on_a_button:
            self._is_on_a_button = is_on_a_button
            with suppress(pygame.error):  # not every driver has pointers to choose from
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if is_on_a_button else pygame.SYSTEM_CURSOR_ARROW
                )

    def has_input(self) -> bool:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                raise Closed
            if event.type in (*_KEY_EVENTS, *_MOUSE_EVENTS, pygame.WINDOWLEAVE):
                self._events.append(event)
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
                self.resized()
            elif event.type == pygame.WINDOWEXPOSED and not self.is_stale:
                with suppress(pygame.error):
                    self.frame.flip()
        # One key at a time, since each is read by the places of the screen that it comes to.
        while self._events and not self._keys:
            self._keys += self._keys_of(self._events.popleft())
        return bool(self._keys)

    def _keys_of(self, event: Event) -> list[str]:
        if event.type in _KEY_EVENTS:
            self.painter.pointed_at = None  # a light left under the pointer would rival the bar
            return self._keyboard.keys_of(event, self._screen.key_places, time.monotonic())
        if event.type == pygame.WINDOWLEAVE:
            self.painter.pointed_at = None
            return [_LOOK_AGAIN]
        pointer = keys.Pointer(_action_of(event), *self._place_of(event))
        before, self.painter.pointed_at = self.painter.pointed_at, pointer.cell
        is_news = pointer.action != keys.OVER or pointer.cell != before
        return [keys.point(*pointer)] if pointer.action and is_news else []

    def _place_of(self, event: Event) -> Point:
        """On a dense screen the mouse counts in points, each of which is several pixels."""
        x, y = event.pos
        return self.painter.grid.point_at(x * self._density, y * self._density)

    def next_key(self, seconds: float | None) -> str | None:
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        if self.painter.is_moving:
            deadline = min(deadline, self._next_frame)
        while not self.has_input():
            self._speaker.update()
            now = time.monotonic()
            if key := self._keyboard.repeat(now):
                self._last_key_time = now
                return key
            if self.is_stale or now >= deadline:
                return None
            is_brisk = now < self._last_key_time + _BRISK_SECONDS
            time.sleep(min(deadline - now, _BRISK_POLL_SECONDS if is_brisk else _POLL_SECONDS))
        key, self._last_key_time = self._keys.popleft(), time.monotonic()
        if key == FULL_SCREEN:
            self._switch_full_screen()
        elif key == NO_PASTE and self.display.sound:
            self.beep()
        return None if key in (FULL_SCREEN, NO_PASTE, _LOOK_AGAIN) else key

    def _switch_full_screen(self) -> None:
        with suppress(pygame.error):
            if self._is_full_screen:
                self.frame.set_windowed()
            else:
                self.frame.set_fullscreen(desktop=True)
            self._is_full_screen = not self._is_full_screen
        self.resized()


def _action_of(event: Event) -> str:
    if event.type != pygame.MOUSEMOTION:
        return _BUTTONS.get((event.type, event.button), "")
    return keys.DRAG if event.buttons[0] else keys.PULL if any(event.buttons) else keys.OVER
