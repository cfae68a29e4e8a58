"""What a cell hides: one of 72 icons, or one of 72 colour spots."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from shared.colours import rgb
from shared.lettering import read_font
from shared.pixels import Picture, picture

_LARGE_DISC = """
    ...xxxxx... ..xxxxxxx.. .xxxxxxxxx. xxxxxxxxxxx xxxxxxxxxxx xxxxxxxxxxx
    xxxxxxxxxxx xxxxxxxxxxx .xxxxxxxxx. ..xxxxxxx.. ...xxxxx...
"""
_SMALL_DISC = "..xxx.. .xxxxx. .xxxxx. .xxxxx. ..xxx.."
# Twelve hues in six shades, as a low, a middle and a high level of light. The levels are those
# of the 256-colour cube, so no two spots fall together there.
_SHADES = (
    (0, 135, 255),
    (0, 95, 175),
    (95, 175, 255),
    (175, 215, 255),
    (95, 135, 175),
    (0, 95, 135),
)
_HUES = ("200", "210", "220", "120", "020", "021", "022", "012", "002", "102", "202", "201")


class Face(NamedTuple):
    name: str
    large: Picture  # 11 by 11
    small: Picture  # 7 by 5


@cache
def _icon_grids() -> list[tuple[str, tuple[str, ...]]]:
    """Under each icon's name, icons.txt has its 11 large rows and then its 5 small ones."""
    return list(read_font(Path(__file__).with_name("icons.txt").read_text("ascii")).items())


@cache
def icon(number: int) -> Face:
    name, rows = _icon_grids()[number]
    return Face(name, picture(" ".join(rows[:11])), picture(" ".join(rows[11:])))


@cache
def spot(number: int) -> Face:
    shade, hue = divmod(number, len(_HUES))
    ink = {"x": rgb(*(_SHADES[shade][int(level)] for level in _HUES[hue]))}
    return Face(f"{number + 1:02}", picture(_LARGE_DISC, ink), picture(_SMALL_DISC, ink))
