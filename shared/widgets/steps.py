"""Moving a player about a field with the mouse: a click beside them, or further off that way."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from shared.art.shapes import line, turned
from shared.art.svg import INK, fitted
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.sprites import Sprite

Step = tuple[int, int]  # down and across


@dataclass(frozen=True)
class Steps:
    """The steps that a player may take, on squares that are a row high and two columns wide."""

    field: Area
    player: tuple[int, int]  # the row and the first column of their square
    moves: Mapping[Step, str]  # the key for each step, with (0, 0) if they may stay

    def draw(self, console: Console) -> None:
        for square, step in self._squares().items():
            console.button(square, self.moves[step])

    def arrows(self) -> list[Sprite]:
        """An arrow for each step, for the window to show under whatever stands there."""
        return [
            Sprite((square, step), _arrow, step, square.top, square.left + 0.5, 1, 2)
            for square, step in self._squares().items()
            if any(step)
        ]

    def next_key(self, console: Console) -> str:
        """A key from the keyboard, or that of the step for which a press on the field asks."""
        with console.pointing(self.field):
            while pointer := keys.pointer(key := console.key()):
                if pointer.action == keys.PRESS:
                    return self._toward(*pointer.cell) or key
        return keys.command(key)

    def _toward(self, row: int, column: int) -> str | None:
        down, across = row - self.player[0], (column - self.player[1]) // 2

        def gain(step: Step) -> float:
            return (step[0] * down + step[1] * across) / math.hypot(*step)

        if not self.field.contains(row, column):
            return None
        return self.moves.get(max(filter(any, self.moves), key=gain) if down or across else (0, 0))

    def _squares(self) -> dict[Area, Step]:
        row, column = self.player
        near = {Area(row + step[0], column + 2 * step[1], 1, 2): step for step in self.moves}
        return {it: step for it, step in near.items() if self.field.contains(it.top, it.left)}


def _arrow(width: int, height: int, down: int, across: int) -> str:
    chevron = "M52 34L68 50L52 66"
    drawn = line(chevron, INK, 19) + line(chevron, "#fff", 10)
    return fitted(turned(drawn, math.degrees(math.atan2(down, across))), 100, 100, width, height)
