"""The Windows console's input records, as keys. Nothing here calls Windows."""

import struct
from collections.abc import Iterator

from shared.screen import keys
from shared.terminals.key_decoder import CONTROL_KEYS

RECORD_SIZE = 20
RESIZED = "<Resized>"
# The console does not mark pastes, but nobody types this much between two reads.
SHORTEST_PASTE = 200
_KEY, _MOUSE, _SIZE = 1, 2, 4
_ALT, _CTRL = 0x3, 0xC
_LEFT_BUTTON, _OTHER_BUTTONS = 0x1, 0x6
_PRESS, _MOVE, _DOUBLE_CLICK, _WHEEL = 0, 1, 2, 4
_ALT_KEY, _NOTCH = 0x12, 120
_BY_CODE = {
    **dict(enumerate((keys.PAGE_UP, keys.PAGE_DOWN, keys.END, keys.HOME), 0x21)),
    **dict(enumerate((keys.LEFT, keys.UP, keys.RIGHT, keys.DOWN), 0x25)),
    **dict(enumerate((keys.INSERT, keys.DELETE), 0x2D)),
    **dict(enumerate(keys.FUNCTION_KEYS, 0x70)),
}


class Wheel:
    """Adds up how far the wheel has turned, since a touchpad sends many small distances."""

    def __init__(self) -> None:
        self._distance = 0

    def notches(self, distance: int) -> list[str]:
        """The action for each notch that this completes. Away from the user is up."""
        self._distance = distance + (self._distance if self._distance * distance > 0 else 0)
        count = int(self._distance / _NOTCH)
        self._distance -= count * _NOTCH
        return [keys.WHEEL_UP if count > 0 else keys.WHEEL_DOWN] * abs(count)


def keys_in(records: bytes, wheel: Wheel) -> list[str]:
    found = [
        key
        for at in range(0, len(records), RECORD_SIZE)
        for key in _keys(records[at : at + RECORD_SIZE], wheel)
    ]
    text = ["\n" if key == keys.ENTER else key for key in found if not keys.pointer(key)]
    if len(text) >= SHORTEST_PASTE and len(set(text)) > 1:  # a key that is held down is no paste
        return [keys.paste("".join(filter(keys.is_character, text)))]
    return found


def _keys(record: bytes, wheel: Wheel) -> Iterator[str]:
    kind = record[0]
    if kind == _SIZE:
        yield RESIZED
    elif kind == _MOUSE:
        column, row, buttons, _, event = struct.unpack_from("<hhiII", record, 4)
        if buttons & _LEFT_BUTTON and event in (_PRESS, _DOUBLE_CLICK):
            yield keys.click(row + 1, column + 1)
        elif event == _WHEEL:
            yield from (keys.point(it, row + 1, column + 1) for it in wheel.notches(buttons >> 16))
        elif action := _gesture(buttons, event):
            yield keys.point(action, row + 1, column + 1)
    elif kind == _KEY:
        is_down, times, code, _, character, shifts = struct.unpack_from("<iHHHHI", record, 4)
        # A character typed as Alt and a number arrives when Alt is let go.
        if is_down or (code == _ALT_KEY and character):
            yield from _typed(code, chr(character), shifts) * max(1, times)


def _gesture(buttons: int, event: int) -> str | None:
    if event == _MOVE:
        held = keys.DRAG if buttons & _LEFT_BUTTON else keys.PULL
        return held if buttons & (_LEFT_BUTTON | _OTHER_BUTTONS) else keys.OVER
    if event in (_PRESS, _DOUBLE_CLICK):
        return keys.GRAB if buttons & _OTHER_BUTTONS else keys.RELEASE
    return None


def _typed(code: int, character: str, shifts: int) -> list[str]:
    if character == "\0" and shifts & _ALT:
        return []
    if character == "\x03":
        raise KeyboardInterrupt
    key = (CONTROL_KEYS | keys.CONTROL_LETTERS).get(character) or (
        character if character.isprintable() else _BY_CODE.get(code)
    )
    # AltGr is Ctrl and Alt together, and types letters. Alt alone is how Wine reports a quick Esc.
    is_after_escape = shifts & _ALT and not shifts & _CTRL
    if not key:
        return []
    return [keys.ESCAPE, key] if is_after_escape else [key]
