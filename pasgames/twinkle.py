"""TWINKLE: fill the screen with stars, and sweep them away."""

import math
from collections.abc import Callable
from itertools import product
from random import Random

from pasgames.kit.program import program
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.art.svg import hex_of, placed
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import WHITE, YELLOW, Style
from shared.widgets.key_bar import centre_keys

INSTRUCTIONS = """
The whole screen fills with stars, in random order. Then they are erased in a pattern.

Press 1 to 7 to pick the pattern, or Enter for the next one. While the stars are moving, a key \
stops them and Esc leaves.

A runs through all the patterns, over and over. So does leaving the keys alone for a few seconds.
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
_STARS_A_FRAME, _IDLE_SECONDS = 24, 6
_SKY = [cell for cell in CELLS if PICTURE.contains(*cell)]


_SPARKLE = "M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z"


def _two_stars(width: int, height: int, ink: int, is_high: bool) -> str:
    """A character is two squares. One has a bright star, and the other a faint one."""
    bright = f'<circle r=".62" fill="{hex_of(ink, -0.75)}"/>'
    bright += f'<path d="{_SPARKLE}" fill="{hex_of(ink)}"/><circle r=".16" fill="#fff"/>'
    faint = f'<path d="{_SPARKLE}" fill="{hex_of(ink, -0.3)}"/>'
    x, y = width / 2, height * (0.25 if is_high else 0.75)
    radius = min(x, height / 4)
    return placed(bright, x, y, radius) + placed(faint, x, height - y, radius * 0.4)


def _star(ui: UI, cell: Place) -> None:
    ink = ui.effects.choice(_INKS)
    ui.console.write(*cell, "*", Style(ink))
    ui.console.cover(Art(Area(*cell, 1, 1), _two_stars, (ink, cell[1] % 2 == 0)))


def _sweep(ui: UI, cells: list[Place], change: Callable[[Place], object]) -> bool:
    """A key ends the sweep."""
    for first in range(0, len(cells), _STARS_A_FRAME):
        for cell in cells[first : first + _STARS_A_FRAME]:
            change(cell)
        if not ui.beat(0.035):
            ui.console.drop_spare_keys()  # a key that is held down would start sky after sky
            return False
    return True


def _show(ui: UI, pattern: str) -> bool:
    """One sky, from dark to dark. False if a key stopped it."""
    ui.console.fill()
    centre_keys(ui.console, 25, f"{pattern}   Any key stops   Esc leaves", Style(colours.GREY))
    filling = ui.chance.sample(CELLS, len(CELLS))
    return _sweep(ui, filling, lambda cell: _star(ui, cell)) and _sweep(
        ui, erasing_order(pattern, ui.chance), lambda cell: ui.console.write(*cell, " ")
    )


def play(ui: UI) -> None:
    menu, usual = {str(number): name for number, name in enumerate(PATTERNS, 1)}, 0
    while True:
        ui.clear()
        for cell in ui.effects.sample(_SKY, 150):
            _star(ui, cell)
        window = Area(6, 29, 11, 24)
        ui.console.box(window, Style(YELLOW), SINGLE, "Erase them as")
        for row, (key, name) in enumerate(menu.items(), 8):
            mark = "►" if int(key) == usual + 1 else " "
            ui.console.write(row, 34, f"{mark} {key}  {name}", Style(WHITE))
            ui.console.button(Area(row, 30, 1, 22), key)
        ui.console.focus = 8 + usual, 34
        hints = [("1-7", "Choose"), ("Enter", "The marked one"), ("A", "All, by itself")]
        ui.prompt("Which pattern?", hints)
        key = "A"
        if not ui.console.pause(_IDLE_SECONDS):
            key = ui.ask.key([*menu, keys.ENTER, "A"], "Press a number from 1 to 7, Enter or A.")
        chosen = int(key) - 1 if key in menu else usual
        with ui.console.overlay():
            while _show(ui, list(PATTERNS)[chosen]) and key == "A":
                chosen = (chosen + 1) % len(PATTERNS)
        ui.console.discard(*(keys.click(*cell) for cell in CELLS))  # it only stops the show
        if key == "A":
            ui.console.discard(*"1234567aA")  # the key only stops the show
        usual = (chosen + 1) % len(PATTERNS)


PROGRAM = program("twinkle", play, INSTRUCTIONS)
