"""The window's pictures: a walled court of sand, its treasure, and the snake from above."""

import math
from random import Random

from pasgames.kit.figures import FEDORA, SHADOW, person, star
from shared.art.letters import banner, centred
from shared.art.shapes import (
    BARE,
    COLUMN,
    ROW,
    by_cells,
    disc,
    glow,
    line,
    oval,
    shape,
    stretched,
    turned,
)
from shared.art.svg import INK, fitted, outlined, placed, slab
from shared.screen.cells import Area
from shared.screen.colours import YELLOW

_SKIN = "#3b4"
_SACK = outlined(
    shape("M72 54L66 44H86L81 54C102 70 96 88 77 88S54 70 72 54Z", "#eb5")
    + centred("$", INK, 77, 73, 15),
    3,
)


def bead(width: int, height: int, layer: str, girth: float) -> str:
    drawn = {
        "outline": disc(50, 50, 38 * girth + 8, INK),
        "skin": disc(50, 50, 38 * girth, _SKIN),
        "mark": star(2, 34 * girth, 27 * girth, "#173") + star(2, 19 * girth, 15 * girth, "#fd3"),
    }
    return stretched(drawn[layer], 100, 100, width, height)


def head(width: int, height: int, down: int, across: int, is_keen: bool) -> str:
    drawn = line("M76 50H89L96 44M89 50L96 56", "#e23", 3.2)
    drawn += shape("M30 50C30 22 58 26 76 40Q84 50 76 60C58 74 30 78 30 50Z", _SKIN)
    for y in (38, 62):
        drawn += disc(56, y, 8, "#f53" if is_keen else "#fe6", 'stroke-width="2"')
        drawn += oval(57, y, 5, 2.2, INK, BARE) + disc(72, 50 + (y - 50) / 3, 1.4, INK, BARE)
    drawn += shape("M35 50L42 45L49 50L42 55Z", "#173", BARE)
    facing = math.degrees(math.atan2(down, across))
    return stretched(turned(outlined(drawn, 2.6), facing), 100, 100, width, height)


def explorer(width: int, height: int, mood: str, has_loot: bool, stride: int = 0) -> str:
    drawn = SHADOW + person(FEDORA, "#38e", mood, stride) + (_SACK if has_loot else "")
    return fitted(drawn, 100, 100, width, height)


def lost_hat(width: int, height: int) -> str:
    burst = outlined(star(9, 48, 30, "#e42"), 2.5) + star(9, 34, 21, "#fd4")
    return fitted(burst + placed(turned(outlined(FEDORA, 3), -20), 10, 30), 100, 100, width, height)


def chest(width: int, height: int) -> str:
    body = shape("M16 50L20 18Q50 6 80 18L84 50Z", "#742")
    body += "".join(
        disc(x, y, 11, "#fd3")
        for x, y in ((50, 36), (35, 43), (65, 43), (25, 52), (50, 50), (75, 52))
    )
    body += (
        slab(11, 52, 78, 36, 4, "#b63")
        + slab(19, 52, 9, 36, 0, "#fc3")
        + slab(72, 52, 9, 36, 0, "#fc3")
    )
    body += slab(42, 52, 16, 19, 4, "#fc3") + disc(50, 61, 3, INK, BARE)
    sparkle = placed(star(4, 50, 12, "#fff"), 64, 2, 0.34)
    return fitted(
        glow(50, 50, 50, "#fff") + SHADOW + outlined(body, 3.5) + sparkle, 100, 100, width, height
    )


def door(width: int, height: int) -> str:
    body = shape("M16 90V48C16 8 84 8 84 48V90Z", "#aab") + shape(
        "M29 90V50C29 24 71 24 71 50V90Z", "#6df"
    )
    body += shape("M31 88V76Q44 66 69 78V88Z", "#5c5", BARE) + disc(58, 52, 6, "#fe6", BARE)
    body += line("M16 70H29M71 70H84M17 48H29M71 48H83", INK, 2.5) + slab(14, 4, 72, 26, 5, "#184")
    drawn = SHADOW + outlined(body, 3.5) + centred("EXIT", "#fff", 50, 17, 14, 4.4)
    return fitted(drawn, 100, 100, width, height)


def takings(width: int, height: int, dollars: int) -> str:
    return banner(width, height, f"+${dollars}", YELLOW)


def courtyard(width: int, height: int, area: Area, floor: Area) -> str:
    across, down, chance = COLUMN * floor.width, ROW * floor.height, Random(2)
    court = slab(-ROW, -ROW, across + 2 * ROW, down + 2 * ROW, 0, "#5a3426")
    for course, y in enumerate(range(-ROW, down + ROW, 10)):
        for x in range(-ROW - 10 * (course % 2), across + ROW, 20):
            if not (0 <= x <= across - 20 and 0 <= y < down):
                court += slab(
                    x + 0.7,
                    y + 0.7,
                    18.6,
                    8.6,
                    1.5,
                    chance.choice(("#b5653f", "#a85a38", "#c2744a")),
                )
    court += slab(0, 0, across, down, 0, "#ecd08e")
    tiles = (
        f"M{x} {y}h{ROW}v{ROW}h-{ROW}z"
        for y in range(0, down, ROW)
        for x in range(y % (2 * ROW), across, 2 * ROW)
    )
    court += shape("".join(tiles), "#e6c782")
    for _ in range(26):
        x, y = chance.randrange(15, across - 25), chance.randrange(15, down - 10)
        court += line(f"M{x} {y}q5-4 10 0t10 0", "#d2ae66", 1.3) + oval(
            x + 31, y - 7, 2, 1.3, "#c9a461"
        )
    court += shape(f"M0 0H{across}V6H5V{down}H0Z", "#532", 'opacity=".25"')
    court += line(f"M0 0H{across}V{down}H0Z", INK, 1.6)
    moved = placed(court, COLUMN * (floor.left - 0.5), ROW * (floor.top - 0.5))
    return by_cells(moved, area, width, height)
