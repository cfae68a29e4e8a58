"""Draws a program's picture, or a sign for its kind."""

from shared.art.pixels import paint
from shared.art.program_icons import PIXELS, pixel_icon, program_icon
from shared.console import Console
from shared.runner.catalogue import PROGRAMS, Kind
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, Style

# What a terminal shows where there is no room for a program's picture.
_SIGNS = {
    Kind.CARDS: ("♠", WHITE),
    Kind.DICE: ("■", colours.LIGHT_RED),
    Kind.PUZZLES: ("?", LIGHT_CYAN),
    Kind.ACTION: ("☺", YELLOW),
    Kind.TOYS: ("♫", colours.PINK),
}


def draw_icon(console: Console, area: Area, name: str, ground: int = BLUE) -> None:
    if area.width >= PIXELS and console.display.has_half_blocks and not console.display.monochrome:
        paint(console, area.top, area.left, pixel_icon(name), ground)
    else:
        _draw_sign(console, area, name, ground)
    console.cover(Art(area, program_icon, (name,), ground))


def _draw_sign(console: Console, area: Area, name: str, ground: int) -> None:
    kind = PROGRAMS[name].kind & ~Kind.FOR_TWO if name in PROGRAMS else Kind.TOYS
    sign, ink = _SIGNS[kind]
    style = Style(ink if ground == BLUE else BLACK, ground)
    if area.height > 1:
        frame = Style(LIGHT_CYAN if ground == BLUE else BLACK, ground)
        console.box(area._replace(width=area.width - 1), frame, SINGLE)
    console.centre(area.top + area.height // 2, sign, style, area)
