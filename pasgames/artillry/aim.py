"""Filling a field with an angle: point to where the gun should look, nudge it, and fire."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from shared.console import Console
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.sprites import Point
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, draw_button

_FINE = {f"<Nudge:{it}>": it for it in ("-.1", "-.01", "+.01", "+.1")}
_NUDGES = {keys.DOWN: "-1", **_FINE, keys.UP: "+1"}
_NUDGE_WIDTH, _FIRE_WIDTH, _UPRIGHT = 8, 18, 90


@dataclass(frozen=True)
class Aim(FieldAid):
    """Angles are in degrees, from flat to straight up."""

    sky: Area  # where a press or a drag aims
    pivot: Point
    faces_right: bool
    usual: float  # while the field holds no angle
    parse: Callable[[str], float]
    show: Callable[[float], object]  # draws the gun at this angle
    buttons: Area
    ground: int

    def draw(self, console: Console, text: str) -> None:
        angle = self._angle(text)
        self.show(angle)
        left = self.buttons.left + (self.buttons.width - _FIRE_WIDTH) // 2 - 3 * _NUDGE_WIDTH
        for place, (key, change) in enumerate(_NUDGES.items()):
            area = self.buttons._replace(left=left + place * _NUDGE_WIDTH, width=_NUDGE_WIDTH)
            if float(change) > 0:
                area = area._replace(left=area.left + _FIRE_WIDTH)
            can_turn = _within(angle + float(change)) != angle
            draw_button(console, area, change, key if can_turn else None, self.ground)
        fire = self.buttons._replace(left=left + 3 * _NUDGE_WIDTH, width=_FIRE_WIDTH)
        key = keys.ENTER if text else keys.answer(f"{angle:g}")
        draw_button(console, fire, f"Fire at {angle:g}", key, self.ground, GO)

    def edited(self, key: str, text: str) -> str | None:
        if key in _NUDGES:
            return f"{_within(self._angle(text) + float(_NUDGES[key])):g}"
        # A plain click was made while the gun could not be aimed: it skipped a shell's flight.
        if not (pointer := keys.pointer(key)) or keys.clicked_at(key):
            return None
        if pointer.action not in (keys.PRESS, keys.DRAG):
            return text
        up, right = 2 * (self.pivot[0] - pointer.row), pointer.column - self.pivot[1]
        angle = math.degrees(math.atan2(max(0, up), right if self.faces_right else -right))
        return f"{_within(round(angle, 1)):g}"

    @contextmanager
    def listening(self, console: Console) -> Iterator[None]:
        with console.pointing(self.sky), console.scrolling("<Nudge:+.1>", "<Nudge:-.1>"):
            yield

    def _angle(self, text: str) -> float:
        try:
            return _within(self.parse(text))
        except Refused:
            return _within(self.usual)


def _within(angle: float) -> float:
    return round(min(max(0, angle), _UPRIGHT), 2)
