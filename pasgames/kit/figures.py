"""Figures that several games draw in the window. Each stands in a square of 100."""

import math
from collections.abc import Hashable

from shared.art.shapes import BARE, disc, faded, line, oval, shape
from shared.art.svg import INK, fitted, outlined
from shared.screen.sprites import Point, Sprite

SKIN = "#fc9"
SHADOW = faded(oval(50, 92, 34, 7, "#000", BARE), 0.25)
_LEGS = (
    "M42 76V91H37M58 76V91H63",
    "M44 76L32 86L28 81M56 76L64 91H70",
    "M46 76L47 91H41M54 76L70 82L71 88",
)
_EYES = disc(42, 38, 3.2, INK, BARE) + disc(58, 38, 3.2, INK, BARE)
_WHITES = "".join(disc(x, 38, 6, "#fff", 'stroke-width="1.6"') for x in (42, 58))
_FACES = {
    "calm": _EYES + line("M44 47Q50 52 56 47", INK, 2.6),
    "glad": line("M38 39Q42 33 46 39M54 39Q58 33 62 39", INK, 2.6)
    + shape("M42 44H58Q57 53 50 53T42 44Z", "#c33", 'stroke-width="2"'),
    "scared": _WHITES + _EYES + oval(50, 50, 4, 4.4, INK, BARE),
    "dazed": line("M38 34l8 8m0-8l-8 8M54 34l8 8m0-8l-8 8M43 50Q47 46 50 49T57 48", INK, 2.6),
}
HELMET = (
    shape("M28 28C27 0 73 0 72 28Z", "#fd3")
    + line("M24 28H76", INK, 8)
    + line("M24 28H76", "#fd3", 3)
)
FEDORA = (
    shape("M33 25L37 7Q50 12 63 7L67 25Z", "#b73")
    + shape("M34 19H66L67 25H33Z", "#532", BARE)
    + shape("M17 24Q50 36 83 24Q50 20 17 24Z", "#b73")
)


def inked(path: str, colour: str, width: float) -> str:
    """A thick line with an outline: a limb, a pole or a barrel."""
    return line(path, INK, width + 6) + line(path, colour, width)


def person(hat: str, coat: str, mood: str = "calm", stride: int = 0) -> str:
    """A figure, standing at stride 0 and running at 1 or 2."""
    hands = (24, 58, 76, 58) if mood in ("glad", "scared") else (27, 72 - 6 * stride, 73, 72)
    body = inked(_LEGS[stride], "#446", 6) + inked("M{} {}L42 62H58L{} {}".format(*hands), coat, 5)
    body += shape("M37 78V62Q50 50 63 62V78Z", coat)
    body += "".join(disc(x, y, 4.6, SKIN, 'stroke-width="2.6"') for x, y in (hands[:2], hands[2:]))
    return outlined(body + oval(50, 37, 21, 20, SKIN) + _FACES[mood] + hat, 3.5)


def star(points: int, outer: float, inner: float, fill: str, more: str = "") -> str:
    corners = (
        (math.pi * corner / points, inner if corner % 2 else outer * (1 - 0.14 * (corner % 3)))
        for corner in range(2 * points)
    )
    path = "L".join(
        f"{50 + far * math.sin(at):.1f} {50 - far * math.cos(at):.1f}" for at, far in corners
    )
    return shape(f"M{path}Z", fill, more)


def blast(width: int, height: int, age: int) -> str:
    """An explosion: a flash at age 0, at its fullest at 2, and smoke at 4."""
    size = (0.45, 0.8, 1, 0.7, 0)[age]
    puffs = ((30, 40), (50, 28), (70, 42), (62, 64), (36, 64))
    smoke = "".join(disc(x, y, 23 - age, "#778") for x, y in puffs) if age > 2 else ""
    fire = outlined(star(11, 48 * size, 27 * size, "#e42"), 2.5) if size else ""
    fire += star(9, 36 * size, 20 * size, "#f92") + star(7, 24 * size, 13 * size, "#fe6")
    return fitted(faded(smoke, 1.7 - 0.33 * age) + fire, 100, 100, width, height)


def explosion(name: Hashable, at: Point, rows: float, delay: float = 0) -> Sprite:
    poses = tuple((age,) for age in range(5))
    return Sprite(name, blast, (2,), *at, rows, 2 * rows, 0.45, (at,), delay, poses, True)
