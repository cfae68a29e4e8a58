"""What a cell hides: one of 72 icons, or one of 72 colour spots."""

from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shared.art.lettering import read_font
from shared.art.pixels import Picture, picture
from shared.screen.colours import rgb

_LARGE_DISC = """
    ...xxxxx... ..xxxxxxx.. .xxxxxxxxx. xxxxxxxxxxx xxxxxxxxxxx xxxxxxxxxxx
    xxxxxxxxxxx xxxxxxxxxxx .xxxxxxxxx. ..xxxxxxx.. ...xxxxx...
"""
_SMALL_DISC = "..xxx.. .xxxxx. .xxxxx. .xxxxx. ..xxx.."
# No 72 colours can all be told apart without full colour vision, so each line of twelve has a
# mark of its own. The colours of one line stay far apart in simulated protanopia, deuteranopia
# and tritanopia. All are in the 256-colour cube, so no two fall together there.
_SPOT_COLOURS = """
    878787 d75f00 ffd7af ffaf00 d7ff5f 5faf5f afffff 5fafff af00ff 5f0087 ff00d7 d75faf
    870000 ffd75f 87af00 87ff00 afd7d7 008787 005fd7 0000af 875faf d787ff d700ff d7005f
    d75f5f d70000 d7ffaf 00ff5f 00af87 00d7ff 005faf 8787af 0000ff 5f00af d75fff 87005f
    d78787 af0000 ff8700 ffffd7 87d75f 00d7af 0000d7 af5fd7 af00d7 ffafff 5f005f d70087
    875f5f ff5f00 d7af87 ffff00 afff87 5fafaf d7d7ff 5f5f87 8787ff 5f00d7 d787d7 af00af
    ffafaf ff5f5f d7d787 5f5f00 5fd700 00ffd7 0087d7 afafd7 875fff 8700ff 870087 af005f
"""
# None, a ring, a bar, a post, a cross and a slash, around the middle of a square of three.
_SPOT_MARKS = ("", "01235678", "35", "17", "1357", "26")
SPOTS_A_MARK = 12


class Kind(Enum):
    ICON = auto()
    SPOT = auto()  # with a mark, for those who cannot tell the shades apart
    PLAIN = auto()  # a spot with none


class Face(NamedTuple):
    name: str
    large: Picture  # 11 by 11
    small: Picture  # 7 by 5


@cache
def _icon_grids() -> list[tuple[str, tuple[str, ...]]]:
    """Under each icon's name, icons.txt has its 11 large rows and then its 5 small ones."""
    return list(read_font(Path(__file__).with_name("icons.txt").read_text("ascii")).items())


@cache
def key_letters() -> dict[str, tuple[str, ...]]:
    """The characters on the full keyboard's cells, seven pixels high."""
    return read_font(Path(__file__).with_name("letters.txt").read_text("ascii"))


def face(number: int, kind: Kind) -> Face:
    return icon(number) if kind == Kind.ICON else spot(number, kind == Kind.SPOT)


@cache
def icon(number: int) -> Face:
    name, rows = _icon_grids()[number]
    return Face(name, picture(" ".join(rows[:11])), picture(" ".join(rows[11:])))


@cache
def spot(number: int, is_marked: bool = True) -> Face:
    ink = {"x": spot_colour(number)}
    large, small = (
        _marked(disc, number, times) if is_marked else disc
        for disc, times in ((_LARGE_DISC, 2), (_SMALL_DISC, 1))
    )
    return Face(f"{number + 1:02}", picture(large, ink), picture(small, ink))


def spot_colour(number: int) -> int:
    return rgb(*bytes.fromhex(_SPOT_COLOURS.split()[number]))


def _marked(disc: str, number: int, times: int) -> str:
    rows = [list(row) for row in disc.split()]
    for place in _SPOT_MARKS[number // SPOTS_A_MARK]:
        for step in range(1, 2 if number // SPOTS_A_MARK == 1 else times + 1):
            down, across = (step * (part - 1) for part in divmod(int(place), 3))
            rows[len(rows) // 2 + down][len(rows[0]) // 2 + across] = "."
    return " ".join(map("".join, rows))
