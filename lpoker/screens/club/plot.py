"""A season's winnings as lines: one player's bright, and everyone else's behind it."""

from itertools import pairwise

from lpoker.accounts.season import Season
from lpoker.money import written
from lpoker.reports.season import scale
from lpoker.screens.view import PANEL
from shared.art.pixels import Canvas, paint
from shared.art.svg import hex_of, slab
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import CYAN, DARK_GREY, YELLOW

Curve = tuple[float, ...]  # from 0 at the top to 1 at the bottom

_MOST_BEHIND, _MOST_BEHIND_IN_CELLS = 19, 5


class Plot:
    def __init__(self, season: Season, sign: str) -> None:
        self._sign = sign
        self._season, (self._lowest, self._highest) = season, scale(season)
        self._curves = [tuple(map(self._depth, it.curve)) for it in season.standings]

    def _depth(self, cents: int) -> float:
        return round((self._highest - cents) / (self._highest - self._lowest), 3)

    def draw(self, console: Console, area: Area, chosen: int) -> None:
        """Its scale is in the columns to the left of the area, and its dates in the row below."""
        zero, bright = self._depth(0), self._curves[chosen]
        others = (*self._curves[:chosen], *self._curves[chosen + 1 :])[:_MOST_BEHIND]
        canvas = Canvas(area.width, 2 * area.height)
        is_roomy = len(others) <= _MOST_BEHIND_IN_CELLS and not console.display.monochrome
        behind = [(curve, DARK_GREY) for curve in others] if is_roomy else []
        for x in range(0, canvas.width, 2):
            canvas.plot(x, round(zero * (canvas.height - 1)), CYAN)
        for curve, colour in (*behind, (bright, YELLOW)):
            points = _points(curve, canvas.width - 1, canvas.height - 1)
            for start, end in pairwise((round(x), round(y)) for x, y in points):
                canvas.line(start, end, colour)
        paint(console, area.top, area.left, canvas.picture())
        console.cover(Art(area, lines, (bright, others, zero)))
        for cents in (self._lowest, self._highest, 0):
            row = area.top + round(self._depth(cents) * (canvas.height - 1)) // 2
            label = written(cents, self._sign, signed=True).removesuffix(".00")[: area.left - 3]
            console.write(row, 2, label.rjust(area.left - 3), PANEL)
        first, last = self._season.evenings[0].title, self._season.evenings[-1].title
        console.write(
            area.bottom + 1, area.left, first + last.rjust(area.width - len(first)), PANEL
        )


def _points(curve: Curve, width: float, height: float) -> list[tuple[float, float]]:
    return [(width * at / (len(curve) - 1), height * depth) for at, depth in enumerate(curve)]


def lines(width: int, height: int, bright: Curve, others: tuple[Curve, ...], zero: float) -> str:
    pen = height / 90
    edge = 3 * pen

    def placed(curve: Curve) -> list[tuple[float, float]]:
        return [
            (edge + x, edge + y) for x, y in _points(curve, width - 2 * edge, height - 2 * edge)
        ]

    def line(curve: Curve, colour: str, thickness: float) -> str:
        points = " ".join(f"{x:.0f},{y:.0f}" for x, y in placed(curve))
        stroke = f'stroke="{colour}" stroke-width="{thickness:.1f}" stroke-linejoin="round"'
        return f'<polyline points="{points}" fill="none" {stroke}/>'

    x, y = placed(bright)[-1]
    return "".join(
        (
            slab(0, 0, width, height, edge, "#0d1a16"),
            line((zero, zero), hex_of(CYAN), pen / 2),
            *(line(curve, "#4d6a60", pen / 2) for curve in others),
            line(bright, hex_of(YELLOW), 1.3 * pen),
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{2.2 * pen:.1f}" fill="{hex_of(YELLOW)}"/>',
        )
    )
