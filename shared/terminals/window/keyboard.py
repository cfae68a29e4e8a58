"""pygame's key events, as keys."""

from collections.abc import Mapping

import pygame
from pygame.event import Event

from shared.screen import keys

FULL_SCREEN = "<Alt-Enter>"  # served by the window; no program sees it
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
}


class Keyboard:
    def __init__(self) -> None:
        self._was_by_place = False  # so the text that the same press sends is not wanted

    def keys_of(self, event: Event, places: Mapping[str, str]) -> list[str]:
        if event.type == pygame.TEXTINPUT:
            return [] if self._was_by_place else list(filter(str.isprintable, event.text))
        shift, alt = event.mod & pygame.KMOD_SHIFT, event.mod & pygame.KMOD_ALT
        control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt  # AltGr has both
        place = _PLACES.get(event.scancode, ("", ""))[bool(shift)]
        self._was_by_place = place in places and not (control or alt)
        if self._was_by_place:
            return [places[place]]
        if (control and event.key == pygame.K_v) or (shift and event.key == pygame.K_INSERT):
            return [keys.paste(pygame.scrap.get_text())]
        if event.mod & pygame.KMOD_CTRL and not alt and pygame.K_a <= event.key <= pygame.K_z:
            if event.key == pygame.K_c:
                raise KeyboardInterrupt
            key = keys.CONTROL_LETTERS.get(chr(event.key - pygame.K_a + 1))
        elif event.key in _WITHOUT_NUM_LOCK and not event.mod & pygame.KMOD_NUM:
            key = _WITHOUT_NUM_LOCK[event.key]
        else:
            key = _NAMED.get(event.key)
        return [FULL_SCREEN if alt and key == keys.ENTER else key] if key else []
