"""Filling a field with a path of numbered places, by pressing each in turn on a map."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, draw_button

_UNDO = "<Undo>"


@dataclass(frozen=True)
class PathPicker(FieldAid):
    """Adds each pressed place to the field. A second press on the last takes it off."""

    area: Area  # of the map
    places: Mapping[int, Area]
    longest: int
    show: Callable[[list[int]], object]  # draws the map, with the path so far
    buttons: Area  # for Undo, and for the label
    label: str = "OK"
    ground: int = BLACK

    def draw(self, console: Console, text: str) -> None:
        path = _numbers(text)
        self.show(path)
        undo = self.buttons._replace(width=self.buttons.width // 2)
        draw_button(console, undo, "Undo", _UNDO if path else None, self.ground)
        done = undo._replace(left=undo.right + 1)
        draw_button(console, done, self.label, keys.ENTER if path else None, self.ground, GO)

    def edited(self, key: str, text: str) -> str | None:
        path, pointer = _numbers(text), keys.pointer(key)
        if key == _UNDO:
            return _spelt(path[:-1])
        if not pointer:
            return None
        for number, area in self.places.items():
            if pointer.action == keys.PRESS and area.contains(*pointer.cell):
                return _spelt(
                    path[:-1] if path[-1:] == [number] else [*path, number][: self.longest]
                )
        return text

    def listening(self, console: Console) -> AbstractContextManager[object]:
        return console.pointing(self.area, over_buttons=True)


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.replace(",", " ").split() if word.isdecimal()]


def _spelt(path: list[int]) -> str:
    return " ".join(map(str, path))
