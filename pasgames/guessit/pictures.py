"""GUESSIT in the window."""

from pasgames.guessit.rules import HIGHEST, TRIES
from pasgames.kit.scenery import box_over
from shared.art.casino import GOLD
from shared.art.letters import centred
from shared.art.shapes import (
    COLUMN,
    ROW,
    by_cells,
    disc,
    faded,
    glow,
    line,
    mirrored,
    shape,
    stretched,
)
from shared.art.svg import INK, hex_of, outlined, pen, placed, shading, slab
from shared.screen.cells import Area
from shared.screen.colours import rgb

GROUND = rgb(10, 12, 30)
GRID, PANEL, SCALE = Area(2, 3, 20, 50), Area(2, 54, 20, 26), Area(12, 56, 2, 22)
# For each verdict: its colour, and which way its arrow says to go next.
_TOLD = {"too low": ("#f09018", -1), "too high": ("#e03848", 1), "right": ("#28b850", 0)}


def place_of(number: int) -> Area:
    down, across = divmod(number - 1, 10)
    return Area(GRID.top + 2 * down, GRID.left + 5 * across, 2, 5)


def slot_of(turn: int) -> Area:
    down, across = divmod(turn, 3)
    return Area(14 + 4 * down, 55 + 8 * across, 4, 8)


def _tile(number: int, face: str, ink: str) -> str:
    body = slab(2, 4, 46, 35, 7, "#000", 'opacity=".5"') + slab(2, 2, 46, 34, 7, face)
    body += faded(slab(5, 4, 40, 13, 5, "#fff"), 0.12)
    return body + centred(str(number), ink, 25, 19, 15, 4)


def numbers(width: int, height: int) -> str:
    tiles = (
        placed(_tile(n + 1, "#2a55d4", "#dce8ff"), n % 10 * 50, n // 10 * 40)
        for n in range(HIGHEST)
    )
    return stretched("".join(tiles), 500, 400, width, height)


def tile(width: int, height: int, number: int, told: str) -> str:
    return stretched(_tile(number, _TOLD[told][0], "#fff"), 50, 40, width, height)


def shutter(width: int, height: int) -> str:
    return faded(slab(0, 0, width, height, 0, hex_of(GROUND)), 0.84)


def panel(width: int, height: int) -> str:
    body = glow(665, 125, 110, "#8858f0", 0.7)
    left, top = COLUMN * (SCALE.left - 0.5), ROW * SCALE.top
    body += slab(left, top + 2, COLUMN * SCALE.width, 16, 0, "#48d868")
    body += line("".join(f"M{left + 22 * n} {top + 3}v6" for n in range(1, 10)), INK, 1)
    for turn in range(TRIES):
        slot = slot_of(turn)
        body += box_over(slot, 4, 10, "#161c40", pen("#303c78", 1.5))
        body += centred(
            str(turn + 1), "#303c78", COLUMN * (slot.left + 3.5), ROW * (slot.top + 1.5), 26
        )
    return by_cells(body, PANEL, width, height)


def jaw(width: int, height: int, side: int) -> str:
    body = slab(0, 0, 220, 32, 0, hex_of(GROUND), 'opacity=".85"')
    body += shape("M220 1V31L208 23V9Z", GOLD)
    return stretched(mirrored(body, 220) if side > 0 else body, 220, 32, width, height)


def tried(width: int, height: int, guess: int, told: str) -> str:
    colour, way = _TOLD[told]
    arrow = shape("M0 9L11-2H4.5V-9H-4.5V-2H-11Z", "#fff")
    sign = placed(arrow, 0, 0, turn=90 - 90 * way) if way else line("M-9 0L-3 7L10-7", "#fff", 4.5)
    body = slab(3, 3, 74, 74, 10, colour) + centred(str(guess), "#fff", 40, 22, 19, 4.4)
    return stretched(
        body + placed(sign, 40, 47) + centred(told, INK, 40, 67, 8, 4.4), 80, 80, width, height
    )


def chest(width: int, height: int) -> str:
    body = shading("wood", "#b86a2c", "#74381a", 2, 80) + slab(8, 2, 164, 80, 6, "url(#wood)")
    body += line("M8 29H172M8 55H172", "#52240e", 1.5) + slab(6, 2, 168, 9, 3, GOLD)
    body += slab(24, 2, 14, 80, 1, GOLD) + slab(142, 2, 14, 80, 1, GOLD) + disc(90, 42, 27, GOLD)
    return stretched(outlined(body, 2) + centred("?", INK, 90, 42, 30, 5), 180, 84, width, height)


def lid(width: int, height: int) -> str:
    body = shading("wood", "#dc9048", "#a05824", 14, 50)
    body += shape("M8 64V48Q8 14 44 14H136Q172 14 172 48V64Z", "url(#wood)")
    body += line("M11 38H169", "#52240e", 1.5) + shape(
        "M24 64V42Q26 18 44 14H56Q38 20 38 44V64Z", GOLD
    )
    body += shape("M156 64V42Q154 18 136 14H124Q142 20 142 44V64Z", GOLD) + slab(
        6, 56, 168, 9, 3, GOLD
    )
    return stretched(outlined(body + slab(80, 46, 20, 20, 4, GOLD), 2), 180, 68, width, height)
