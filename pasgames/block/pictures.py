"""A banner in the window: square bricks, each with its letter on it, as large as they fit."""

from collections.abc import Sequence
from math import ceil

from pasgames.block.font import FONT, HEIGHT
from shared.art.letters import STROKES, centred
from shared.art.svg import hex_of, nothing, placed, slab, underside
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import rgb

WALL = rgb(22, 24, 52)
INKS_DOWN = (
    *(rgb(255, 100, 100), rgb(255, 160, 70), rgb(255, 225, 80), rgb(110, 225, 110)),
    *(rgb(80, 210, 235), rgb(120, 145, 255), rgb(210, 125, 255)),
)
_SIDES = (2.5, 2, 1.5, 1)  # of a brick, in columns
_ROWS_A_COLUMN = 4  # a line of letters is eight bricks high, and a row is about two columns


def _brick(letter: str, ink: int) -> str:
    """One brick, ten units a side."""
    body = underside(0.3, 0.3, 9.4, 9.4, 1.4, hex_of(ink, -0.4))
    body += slab(0.3, 0.3, 8.7, 8.5, 1.3, hex_of(ink))
    return body + (centred(letter, hex_of(ink, -0.65), 4.7, 4.6, 4.8) if letter in STROKES else "")


def _letter(width: int, height: int, letter: str, share: float) -> str:
    """One letter, whose bricks each take this share of the width."""
    side = min(width * share, height / HEIGHT)
    return "".join(
        placed(_brick(letter, ink), (column + 0.5) * side, row * side, side / 10)
        for row, (marks, ink) in enumerate(zip(FONT[letter], INKS_DOWN, strict=True))
        for column, mark in enumerate(marks)
        if mark == "x"
    )


def _width(letters: str, side: float) -> int:
    return sum(ceil((len(FONT[letter][0]) + 1) * side) for letter in letters)


def cover_with_bricks(console: Console, page: Area, lines: Sequence[str]) -> None:
    """Each letter is a picture of its own, so that one which comes again is drawn only once."""
    side = next(
        side
        for side in _SIDES
        if _ROWS_A_COLUMN * side * len(lines) <= page.height
        and all(_width(line, side) <= page.width for line in lines)
    )
    height = int(_ROWS_A_COLUMN * side)
    top = page.top + (page.height - height * len(lines)) // 2
    console.cover(Art(page, nothing, (), WALL))
    for number, line in enumerate(lines):
        left = page.left + (page.width - _width(line, side)) // 2
        for letter in line:
            area = Area(top + number * height, left, height, _width(letter, side))
            console.cover(Art(area, _letter, (letter, side / area.width), WALL))
            left += area.width
