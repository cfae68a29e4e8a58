"""TWINKLE: fill the screen with stars, and sweep them away."""

import math
from collections.abc import Callable
from itertools import product
from random import Random

from pasgames.kit.stage import PICTURE, Stage, program
from shared import colours, keys
from shared.colours import WHITE, YELLOW, Style
from shared.screen import SINGLE, Area

INSTRUCTIONS = """
The whole screen fills with stars, in random order. Then they are erased in a pattern.

Press 1 to 7 to pick the pattern, or Enter for the next one. While the stars are moving, a key \
stops them and Esc leaves.
"""
ROWS, COLUMNS = 24, 80
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(1, ROWS + 1), range(1, COLUMNS + 1)))
# Each gives the moment at which a star goes, from its distance across and down from the middle.
PATTERNS: dict[str, Callable[[float, float], float]] = {
    "Scatter": lambda x, y: 0,
    "Ripple": lambda x, y: math.hypot(x, y) // 1,
    "Diamond": lambda x, y: -(abs(x) + abs(y)),
    "Radar": lambda x, y: math.atan2(y, x),
    "Spiral": lambda x, y: (math.hypot(x, y) / 16 + math.atan2(y, x) / math.tau) % 1,
    "Blinds": lambda x, y: (x + y) % 16,
    "Waves": lambda x, y: x + 8 * math.sin(y / 4),
}


def erasing_order(pattern: str, chance: Random) -> list[Place]:
    def moment(cell: Place) -> float:
        # A cell is twice as high as it is wide.
        return PATTERNS[pattern](cell[1] - (COLUMNS + 1) / 2, 2 * cell[0] - ROWS - 1)

    return sorted(chance.sample(CELLS, len(CELLS)), key=moment)


_INKS = (WHITE, YELLOW, colours.LIGHT_CYAN, colours.LIGHT_BLUE, colours.GREY)
_STARS_A_FRAME = 24
_SKY = [cell for cell in CELLS if PICTURE.contains(*cell)]


def _star(stage: Stage, cell: Place) -> None:
    stage.console.write(*cell, "*", Style(stage.effects.choice(_INKS)))


def _sweep(stage: Stage, cells: list[Place], change: Callable[[Place], object]) -> bool:
    """A key ends the sweep."""
    for first in range(0, len(cells), _STARS_A_FRAME):
        for cell in cells[first : first + _STARS_A_FRAME]:
            change(cell)
        if not stage.beat(0.035):
            stage.console.drop_spare_keys()  # a key that is held down would start sky after sky
            return False
    return True


def play(stage: Stage) -> None:
    menu, usual = {str(number): name for number, name in enumerate(PATTERNS, 1)}, 0
    while True:
        stage.clear()
        for cell in stage.effects.sample(_SKY, 150):
            _star(stage, cell)
        window = Area(6, 29, 11, 24)
        stage.console.box(window, Style(YELLOW), SINGLE, "Erase them as")
        lines = [f"{'►' * (int(key) == usual + 1):1} {key}  {name}" for key, name in menu.items()]
        stage.console.write_lines(8, 34, lines, Style(WHITE))
        stage.prompt("Which pattern?", [("1-7", "Choose"), ("Enter", "The marked one")])
        key = stage.key([*menu, keys.ENTER], "Press a number from 1 to 7, or Enter.")
        chosen = int(key) - 1 if key in menu else usual
        with stage.console.overlay():
            stage.console.fill()
            stage.console.centre(25, "Any key stops   Esc leaves")
            if _sweep(
                stage, stage.chance.sample(CELLS, len(CELLS)), lambda cell: _star(stage, cell)
            ):
                order = erasing_order(list(PATTERNS)[chosen], stage.chance)
                _sweep(stage, order, lambda cell: stage.console.write(*cell, " "))
        usual = (chosen + 1) % len(PATTERNS)


PROGRAM = program("twinkle", play, INSTRUCTIONS)
