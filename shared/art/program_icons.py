"""A square picture for each program, for menus and help."""

import re
from functools import cache
from pathlib import Path

from shared.art.pixels import Picture, picture
from shared.art.svg import fitted, outlined
from shared.screen.colours import rgb

PIXELS = 20  # across and down, in a terminal


@cache
def drawings() -> dict[str, str]:
    """The SVG of each picture, by its program."""
    sheet = Path(__file__).with_suffix(".svg").read_text("ascii")
    return dict(re.findall(r'^<g id="(\w+)"[^>]*>(.*)</g>$', sheet, re.MULTILINE))


def program_icon(width: int, height: int, name: str) -> str:
    """The program's picture as SVG, or a floppy disk if it has none."""
    icon = drawings().get(name, drawings()["default"])
    return fitted(outlined(icon, 3), 100, 100, width, height, 0.94)


def pixel_icon(name: str) -> Picture:
    """The same picture for a terminal, as build/pixel_icons.py drew it."""
    sheet = Path(__file__).with_suffix(".txt").read_text("ascii")
    icons = {it.split()[0]: it.partition("\n") for it in sheet.split("\n\n")}
    heading, _, grid = icons.get(name, icons["default"])
    colours = (rgb(*bytes.fromhex(it)) for it in heading.split()[1:])
    return picture(grid, {f"{number:x}": colour for number, colour in enumerate(colours)})
