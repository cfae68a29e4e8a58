"""The stars on the screen, and the menu under a night sky."""

import math
from collections.abc import Mapping
from colorsys import hsv_to_rgb
from random import Random

from pasgames.kit.backdrop import blend, has_shades, mark, shade_sky
from pasgames.kit.scenery import sprite_on
from pasgames.kit.view import PICTURE
from pasgames.twinkle import pictures
from pasgames.twinkle.pictures import DUSK, HILLS, SHAPES, ZENITH
from pasgames.twinkle.rules import ROWS, Place
from shared.art.lettering import lettering
from shared.art.letters import banner
from shared.art.pixels import Canvas, paint, picture
from shared.console import Console
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW, Style, rgb
from shared.widgets.key_bar import centre_keys

_HUES = [rgb(*(round(255 * it) for it in hsv_to_rgb(hue / 24, 0.7, 1))) for hue in range(24)]
_GLOWS = [blend(BLACK, hue, 0.26) for hue in _HUES]
_FLARE = rgb(120, 120, 150)
_TITLE, _LIST = Area(3, 15, 5, 52), Area(10, 29, 9, 24)
_MOON = picture(
    "...xxx... ..xxx.... .xxx..... .xxx..... .xxx..... .xxxx...x ..xxxxxxx ...xxxxx.",
    {"x": rgb(255, 255, 204)},
)


def draw_night(console: Console, pattern: str) -> None:
    console.fill()
    centre_keys(console, ROWS + 1, f"{pattern}   Any key stops   Esc leaves", Style(GREY))


def draw_star(console: Console, cell: Place, is_flaring: bool = False) -> None:
    """The colours run across the sky in waves."""
    row, column = cell
    hue = round(column / 4.5 + row / 2.5 + 1.5 * math.sin(column / 9 - row / 4)) % len(_HUES)
    ink, glow = (WHITE, _FLARE) if is_flaring else (_HUES[hue], _GLOWS[hue])
    console.write(row, column, "*", Style(ink, glow if has_shades(console) else BLACK))
    shape = 0 if is_flaring else (row * row * 31 + column * column * 17 + row * column) % 101
    console.cover(Art(Area(row, column, 1, 1), pictures.star, (ink, shape % len(SHAPES))))


def draw_menu(console: Console, menu: Mapping[str, str], usual: int) -> None:
    _draw_evening(console)
    title = sprite_on(_TITLE, "title", banner, "Twinkle", YELLOW)
    console.scene(Art(PICTURE, pictures.night), [title])
    console.box(_LIST, Style(YELLOW, ZENITH), SINGLE, "Erase them as")
    for place, (key, name) in enumerate(menu.items()):
        line = Area(_LIST.top + 1 + place, _LIST.left + 1, 1, _LIST.width - 2)
        sign, style = ("►", Style(BLACK, YELLOW)) if place == usual else (" ", Style(WHITE, ZENITH))
        console.write(line.top, line.left, f"    {sign} {key}  {name}".ljust(line.width), style)
        console.button(line, key)
    console.focus = _LIST.top + 1 + usual, _LIST.left + 5


def _draw_evening(console: Console) -> None:
    canvas, chance = Canvas(PICTURE.width, 2 * PICTURE.height), Random(3)
    if has_shades(console):
        shade_sky(canvas, ZENITH, DUSK)
        for x in range(canvas.width):
            canvas.rectangle(x, canvas.height - round(2 * pictures.skyline(x)), 1, 10, HILLS)
    canvas.stamp(63, 15, _MOON)
    title = lettering("Twinkle", YELLOW)
    if console.display.has_half_blocks:
        canvas.stamp((canvas.width - len(title[0])) // 2, 5, title)
    paint(console, PICTURE.top, PICTURE.left, canvas.picture())
    for _ in range(130):
        row, column = chance.randrange(2, 17), chance.randrange(1, 81)
        if not Area(4, 22, 4, 38).contains(row, column) and not (row > 8 and 62 < column < 74):
            glyph, ink = chance.choice("···∙∙+*"), chance.choice((WHITE, YELLOW, LIGHT_CYAN, GREY))
            mark(console, row, column, glyph, ink)
