"""The range's scale, and its countryside in a terminal."""

import math
from functools import lru_cache

from pasgames.artillry.rules import Spot, Valley
from pasgames.kit.backdrop import shade_sky
from shared.art.pixels import Canvas, Picture, picture
from shared.screen.cells import Area
from shared.screen.colours import GREEN, rgb
from shared.screen.sprites import Point

VIEW = Area(2, 1, 18, 80)
FEET_A_PIXEL = 18
GROUND_ROW = VIEW.bottom - 1.5  # where shells land. The field reaches back behind it.
_GROUND, _FIELD = 31, 28  # in rows of pixels: where shells land, and the field's far edge
_ZENITH, _HAZE = rgb(56, 138, 240), rgb(190, 232, 255)
_ROCK, _SNOW, _DOWNS = rgb(120, 146, 200), rgb(242, 248, 255), rgb(122, 190, 124)
_GRASS, _VERGE, _HILL = rgb(76, 168, 72), rgb(36, 120, 40), (rgb(40, 130, 44), rgb(20, 100, 34))
_PEAKS = ((7, 22), (20, 19), (35, 23), (52, 21), (68, 20), (81, 23))
_INKS = {"x": rgb(255, 255, 255), "y": rgb(214, 230, 250), "Y": rgb(255, 231, 94)}
_SUN = picture(".YYYY. YYYYYY YYYYYY YYYYYY YYYYYY .YYYY.", _INKS)
_CLOUD = picture("....xxx.... .xx.xxxxx.. xxxxxxxxxxx .yyyyyyyyy.", _INKS)
_TREE = picture(".t. ttt ttt .n.", {"t": rgb(30, 124, 44)})


def origin(valley: Valley | None) -> int:
    """The column of pixels in which the left gun stands."""
    return VIEW.width // 2 - round(valley.width / FEET_A_PIXEL / 2) if valley else 5


def pixel(valley: Valley | None, spot: Spot) -> tuple[int, int]:
    return origin(valley) + round(spot[0] / FEET_A_PIXEL), _GROUND - round(spot[1] / FEET_A_PIXEL)


def point(valley: Valley | None, spot: Spot) -> Point:
    along, up = spot[0] / FEET_A_PIXEL, spot[1] / FEET_A_PIXEL
    return GROUND_ROW - up / 2, VIEW.left + origin(valley) + along


@lru_cache(1)
def backdrop(valley: Valley | None, is_shaded: bool) -> Picture:
    canvas = Canvas(VIEW.width, 2 * VIEW.height)
    if is_shaded:
        _plot_distance(canvas)
    canvas.rectangle(0, canvas.height - 2, canvas.width, 2, _VERGE if is_shaded else GREEN)
    if valley:
        _plot_hill(canvas, valley, _HILL if is_shaded else (GREEN, GREEN))
    return canvas.picture()


def _plot_hill(canvas: Canvas, valley: Valley, colours: tuple[int, int]) -> None:
    summit = pixel(valley, (0, valley.hill))[1]
    for x in range(canvas.width):
        if height := valley.ground((x - origin(valley)) * FEET_A_PIXEL):
            for y in range(pixel(valley, (0, height))[1] + 1, canvas.height - 2):
                is_in_shadow = x > VIEW.width // 2 + (y - summit) / 2
                canvas.plot(x, y, colours[is_in_shadow])


def _plot_distance(canvas: Canvas) -> None:
    shade_sky(canvas, _ZENITH, _HAZE)
    canvas.stamp(47, 2, _SUN)
    for place in ((8, 8), (30, 12), (66, 14)):
        canvas.stamp(*place, _CLOUD)
    for x in range(canvas.width):
        top = min(height + round(abs(x - peak) * 0.7) for peak, height in _PEAKS)
        canvas.rectangle(x, top, 1, canvas.height, _ROCK)
        canvas.rectangle(x, top, 1, max(0, 22 - top), _SNOW)
        canvas.rectangle(x, round(_FIELD - 1.4 + math.sin(x / 5)), 1, canvas.height, _DOWNS)
    canvas.rectangle(0, _FIELD, canvas.width, canvas.height, _GRASS)
    for x in (15, 19, 39, 57, 72, 76):
        canvas.stamp(x, _FIELD - 4, _TREE)
