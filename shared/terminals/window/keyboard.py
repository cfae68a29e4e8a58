"""pygame's key events, as keys."""

import sys
from collections.abc import Mapping

import pygame
from pygame.event import Event

from shared.screen import keys

# Served by the window; no program sees them.
FULL_SCREEN, NO_PASTE = "<Alt-Enter>", "<No-Paste>"
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.035
_NAMED = {
    **{getattr(pygame, f"K_{key[1:-1].upper()}", None): key for key in keys.NAMED},
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), keys.ENTER),
    pygame.K_PAGEUP: keys.PAGE_UP,
    pygame.K_PAGEDOWN: keys.PAGE_DOWN,
}
_WITHOUT_NUM_LOCK = {
    getattr(pygame, f"K_KP_{name}"): key
    for name, key in zip(
        (*"012346789", "PERIOD"),
        (
            *(keys.INSERT, keys.END, keys.DOWN, keys.PAGE_DOWN, keys.LEFT),
            *(keys.RIGHT, keys.HOME, keys.UP, keys.PAGE_UP, keys.DELETE),
        ),
        strict=True,
    )
}
# What a US keyboard has at each place, without Shift and with it.
_PLACES = {
    **dict(
        enumerate(
            zip(
                "abcdefghijklmnopqrstuvwxyz123456789",
                "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*(",
                strict=True,
            ),
            pygame.KSCAN_A,
        )
    ),
    pygame.KSCAN_COMMA: (",", "<"),
    pygame.KSCAN_PERIOD: (".", ">"),
    pygame.KSCAN_SEMICOLON: (";", ":"),
    pygame.KSCAN_SLASH: ("/", "?"),
}
_REPEATING = {*keys.NAMED} - {keys.ESCAPE, keys.INSERT, *keys.FUNCTION_KEYS}
_SCANCODES = 512
_GREEK, _LATIN_AGAIN = "\u0370", "\u1e00"  # the other alphabets lie between these


class Keyboard:
    """pygame can repeat keys, but does so from a timer, and so invents presses during slow work.

    Here a key repeats only when the latest events have shown that it is still down.
    """

    def __init__(self) -> None:
        self._held: Event | None = None
        self._typed = ""  # the text that the system sent for it
        self._repeats: str | None = None
        self._next_repeat = 0.0
        self._is_command = False  # so the text that the same press sends is not wanted

    def keys_of(self, event: Event, places: Mapping[str, str], now: float) -> list[str]:
        if event.type == pygame.KEYUP:
            if self._held and self._held.scancode == event.scancode:
                self._held, self._repeats, self._is_command = None, None, False
            return []
        if event.type == pygame.KEYDOWN:
            self._held, self._typed, self._repeats = event, "", None
            self._next_repeat = now + REPEAT_DELAY
            found = self._pressed(event, places)
        elif self._is_command or (self._held and event.text == self._typed):
            return []  # the system's own repeat, which may have waited until the key was let go
        else:
            self._typed = event.text
            found = list(filter(str.isprintable, _in_latin(event.text, self._held)))
        if self._held and found and (keys.is_character(found[-1]) or found[-1] in _REPEATING):
            self._repeats = found[-1]
        return found

    def repeat(self, now: float) -> str | None:
        """Call it only when every event has been through `keys_of`."""
        if not self._repeats or now < self._next_repeat:
            return None
        self._next_repeat = now + REPEAT_INTERVAL
        return self._repeats

    def _pressed(self, event: Event, places: Mapping[str, str]) -> list[str]:
        shift, alt = event.mod & pygame.KMOD_SHIFT, event.mod & pygame.KMOD_ALT
        control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt  # AltGr has both
        place = _PLACES.get(event.scancode, ("", ""))[bool(shift)]
        is_by_place = place in places and not (control or alt)
        self._is_command = is_by_place or bool(control)
        if is_by_place:
            return [places[place]]
        letter = _letter_of(event)
        if (control and letter == "v") or (shift and event.key == pygame.K_INSERT):
            return _pasted()
        if control and letter and event.mod & pygame.KMOD_CTRL:
            if letter == "c":
                raise KeyboardInterrupt
            key = keys.CONTROL_LETTERS.get(chr(ord(letter) - ord("a") + 1))
        elif event.key in _WITHOUT_NUM_LOCK and not _has_num_lock(event):
            key = _WITHOUT_NUM_LOCK[event.key]
        else:
            key = _NAMED.get(event.key)
        return [FULL_SCREEN if alt and key == keys.ENTER else key] if key else []


def _has_num_lock(press: Event) -> bool:
    """A Mac's keypad has no such key, and always types digits."""
    return sys.platform == "darwin" or bool(press.mod & pygame.KMOD_NUM)


def _letter_of(press: Event) -> str:
    """The key's own letter, or on a layout that has no Latin ones, that of its place."""
    if pygame.K_a <= press.key <= pygame.K_z:
        return chr(press.key)
    place = _PLACES.get(press.scancode, ("", ""))[0]
    return place if place.isalpha() and not has_latin_letters() else ""


def has_latin_letters() -> bool:
    """This wrapper is pygame's one way to ask at which place the layout has a letter."""
    places = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return bool(places[pygame.K_a])


def _in_latin(text: str, press: Event | None) -> str:
    if not press or press.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE) or len(text) != 1:
        return text
    letter = _letter_of(press)
    if not letter or (text.isalpha() and (text < _GREEK or text >= _LATIN_AGAIN)):
        return text
    return letter.upper() if press.mod & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS) else letter


def _pasted() -> list[str]:
    try:
        return [keys.paste(pygame.scrap.get_text())]
    except UnicodeDecodeError as error:  # X11's older kind of text
        return [keys.paste(error.object.decode("latin-1"))]
    except pygame.error:
        return [NO_PASTE]
