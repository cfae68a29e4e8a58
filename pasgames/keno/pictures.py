"""KENO in the window."""

from random import Random

from pasgames.keno.rules import NUMBERS, PRIZES
from pasgames.kit.scenery import box_over
from pasgames.kit.view import PICTURE
from shared.art.casino import CREAM, GOLD
from shared.art.letters import aligned, centred
from shared.art.shapes import COLUMN, ROW, by_cells, disc, faded, line, oval, shape, stretched
from shared.art.svg import INK, fitted, outlined, pen, placed, round_shading, shading, slab
from shared.money import dollars
from shared.screen.cells import Area
from shared.screen.colours import rgb
from shared.screen.sprites import Point

GROUND = rgb(24, 14, 44)
GLOBE: Point = (11.9, 68)
_RED, _HIT, _AQUA = "#e02838", "#ffb000", "#4fe8f0"


def place_of(number: int) -> Area:
    down, across = divmod(number - 1, 10)
    return Area(4 + 2 * down, 4 + 5 * across, 2, 5)


def prize_line(hits: int) -> Area:
    return Area(3 + hits - min(PRIZES), 58, 1, 21)


def hall(width: int, height: int) -> str:
    body = box_over(Area(2, 2, 19, 54), 4, 12, "#0d1440", pen(GOLD, 3))
    body += centred("K E N O", GOLD, 285, 52, 20, 5)
    body += "".join(
        disc(285 + side * (75 + 22 * n), 52, 4, (GOLD, _RED)[n % 2])
        for side in (-1, 1)
        for n in range(8)
    )
    for number in NUMBERS:
        place = place_of(number)
        body += box_over(place, 2, 6, "#2446b4" if number <= 40 else "#1c3894")
        body += centred(
            str(number), "#c4d8ff", COLUMN * (place.left + 2), ROW * (place.top + 0.5), 15
        )
    body += box_over(Area(2, 57, 6, 23), 6, 10, "#0d1440", pen(GOLD, 2))
    for hits in PRIZES:
        body += placed(_prize(hits, CREAM), 575, ROW * (prize_line(hits).top - 0.5))
    body += placed(_globe(), COLUMN * GLOBE[1], ROW * GLOBE[0])
    legend = {
        "your spot": slab(-8, -7, 16, 14, 3, _AQUA),
        "drawn": _ball(_RED, 8),
        "a hit": _ball(_HIT, 8),
    }
    for order, (meaning, sign) in enumerate(legend.items()):
        body += placed(sign + aligned(meaning, CREAM, 16, 0, 9), 110 + 150 * order, 419)
    return by_cells(body, PICTURE, width, height)


def _prize(hits: int, ink: str) -> str:
    return aligned(f"{hits} hits", ink, 10, 10, 11) + aligned(
        dollars(PRIZES[hits]), ink, 200, 10, 11, 1
    )


def won(width: int, height: int, hits: int) -> str:
    return stretched(slab(0, 0, 210, 20, 6, GOLD) + _prize(hits, INK), 210, 20, width, height)


def _globe() -> str:
    body = outlined(
        shape("M-34 70L-52 102H52L34 70Z", "#b8860b") + slab(-64, 98, 128, 10, 4, GOLD), 1.5
    )
    body += round_shading("glass", "#5a6cc0", "#232a68", -20, -30, 110) + disc(
        0, 0, 80, "url(#glass)"
    )
    scatter = Random(80)  # always the same heap
    heap = [(x + y % 2 * 11, y) for y in (21, 40, 59) for x in range(-66, 67, 22)]
    flying = [(-44, -18), (-14, -46), (8, -10), (42, -30)]
    for x, y in (it for it in flying + heap if it[0] ** 2 + it[1] ** 2 < 70**2):
        colour = scatter.choice((_RED, _RED, GOLD, "#38b858", "#f080c0", _AQUA))
        body += placed(_ball(colour, 11), x, y)
    body += disc(0, 0, 80, "none", pen("#b8d0ff", 3))
    return body + faded(line("M-62-22A66 66 0 0 1-24-61", "#fff", 6), 0.6)


def _ball(colour: str, radius: float) -> str:
    body = disc(0, 0, 20, colour, pen(INK, 1.2)) + disc(
        0, 0, 13, "#ffec40" if colour == _HIT else "#fff"
    )
    body += faded(shape("M19-5A19.5 19.5 0 0 1-14 14A25 25 0 0 0 19-5", "#000"), 0.25)
    return placed(body + faded(oval(-9, -13, 4.5, 2.4, "#fff"), 0.7), 0, 0, radius / 20)


def ball(width: int, height: int, number: int, is_hit: bool) -> str:
    body = _ball(_HIT if is_hit else _RED, 20) + centred(str(number), INK, 0, 0, 12.5, 4.4)
    return fitted(placed(body, 21, 21), 42, 42, width, height)


def spot(width: int, height: int, number: int) -> str:
    body = shading("lit", "#c0ffff", _AQUA, 2, 24) + slab(1, 1, 48, 38, 7, "url(#lit)")
    return stretched(body + centred(str(number), INK, 25, 20, 17, 4.4), 50, 40, width, height)
