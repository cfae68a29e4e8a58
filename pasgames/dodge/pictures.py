"""The window's pictures: a mined meadow, and who runs about in it."""

from collections.abc import Callable
from itertools import product
from random import Random

from pasgames.dodge.rules import BORDER, HEIGHT, WIDTH
from pasgames.kit.figures import HELMET, SHADOW, inked, person, star
from shared.art.letters import centred
from shared.art.shapes import BARE, COLUMN, ROW, by_cells, disc, faded, line, mirrored, oval, shape
from shared.art.svg import INK, fitted, outlined, placed, slab
from shared.screen.cells import Area

_GRASS = "#7cc35a"
_MINE = (
    line("M50 10V90M10 50H90M22 22L78 78M78 22L22 78", INK, 11)
    + disc(50, 50, 31, "#334", f'stroke="{INK}" stroke-width="4"')
    + line("M30 45Q33 32 45 29", "#99b", 5)
    + disc(52, 52, 11, "#f43")
    + disc(49, 49, 4, "#fdb")
)
_BUSH = outlined(
    shape("M20 80C-2 78 2 46 22 48C18 18 58 10 64 36C90 22 108 74 80 80Z", "#3a8f47")
    + line("M32 46Q36 32 48 33M66 54Q76 48 82 58", "#6c6", 5),
    4,
)


def mine(width: int, height: int) -> str:
    return fitted(_MINE, 100, 100, width, height)


def scorch(width: int, height: int) -> str:
    return fitted(faded(star(10, 50, 30, "#432"), 0.6), 100, 100, width, height)


def runner(width: int, height: int, mood: str = "calm", stride: int = 0) -> str:
    return fitted(SHADOW + person(HELMET, "#38e", mood, stride), 100, 100, width, height)


def attacker(width: int, height: int, stride: int = 0) -> str:
    legs = (
        "M36 74V90H28M64 74V90H72",
        "M36 74L30 82H22M64 74V90H72",
        "M36 74V90H28M64 74L70 82H78",
    )
    body = inked(legs[stride], "#aab", 6) + inked("M22 56L9 48V38M78 56L91 48V38", "#aab", 5)
    body += line("M50 22V10", INK, 5) + disc(50, 9, 6, "#fd3")
    body += slab(18, 20, 64, 58, 16, "#e33")
    body += shape("M26 34L47 43Q44 53 35 52T26 34ZM74 34L53 43Q56 53 65 52T74 34Z", "#fff")
    body += disc(38, 46, 3.4, INK, BARE) + disc(62, 46, 3.4, INK, BARE)
    body += slab(33, 60, 34, 11, 3, "#fff") + line("M44 61V70M56 61V70", INK, 3)
    return fitted(SHADOW + outlined(body, 4), 100, 100, width, height)


def tank(width: int, height: int, faces_right: bool = True) -> str:
    body = inked("M56 33H92", "#9de", 7) + slab(86, 26, 11, 14, 2, "#48a")
    body += shape("M24 48V34Q26 20 44 20T66 36V48Z", "#5cd") + slab(34, 13, 18, 8, 3, "#48a")
    body += shape("M6 64L16 45H78L92 64Z", "#4ab") + slab(4, 61, 90, 27, 13.5, "#445")
    body += "".join(disc(x, 74.5, 7, "#bbc", 'stroke-width="2.5"') for x in (19, 39, 59, 79))
    drawn = SHADOW + outlined(body + line("M33 34Q35 28 42 28", "#fff", 4), 4)
    return fitted(drawn if faces_right else mirrored(drawn), 100, 100, width, height)


def sample(width: int, height: int, figure: Callable[[int, int], str]) -> str:
    """For the legend: on a patch of grass, as it is seen in the field."""
    return slab(0, 0, width, height, height / 4, _GRASS) + figure(width, height)


def meadow(width: int, height: int, area: Area, field: Area) -> str:
    """A square of the field is ROW units each way."""
    left, top = COLUMN * (field.left - 0.5), ROW * (field.top - 0.5)
    across, down = ROW * WIDTH, ROW * HEIGHT
    ground = slab(-40, -60, across + 80, down + 140, 0, "#2f7040")
    ground += slab(-5, -5, across + 10, down + 10, 9, "#c9a063", f'stroke="{INK}" stroke-width="2"')
    ground += slab(ROW, ROW, across - 2 * ROW, down - 2 * ROW, 0, _GRASS)
    squares = product(range(1, HEIGHT - 1), range(1, WIDTH - 1))
    mown = (f"M{ROW * x} {ROW * y}h{ROW}v{ROW}h-{ROW}z" for y, x in squares if (x + y) % 2)
    ground += shape("".join(mown), "#73b952")
    ground += "".join(placed(_MINE, ROW * x + 1, ROW * y + 1, 0.18) for y, x in sorted(BORDER))
    chance = Random(4)
    for x in range(-14, across, 47):
        for y in (-40, down + 12 + chance.randrange(12)):
            ground += placed(_BUSH, x + chance.randrange(14), y, chance.uniform(0.28, 0.4))
    return by_cells(placed(ground, left, top), area, width, height)


def compass(
    width: int, height: int, area: Area, labels: tuple[tuple[tuple[int, int], str], ...]
) -> str:
    x, y = COLUMN * (area.left + area.width // 2), ROW * (area.top + area.height // 2)
    rose = oval(x, y, 52, 52, "#1c2740") + placed(star(4, 34, 9, "#4a5d8c"), x - 50, y - 50)
    rose += "".join(
        line(f"M{x} {y}l{40 * across} {40 * down}", "#4a5d8c", 2) for (down, across), _ in labels
    )
    for (down, across), label in labels:
        at = x + 40 * across, y + 40 * down
        rose += disc(at[0], at[1] + 2, 13, "#887") + disc(
            *at, 13, "#eed" if down or across else "#fd3"
        )
        rose += centred(label, INK, *at, 12)
    return by_cells(rose, area, width, height)
