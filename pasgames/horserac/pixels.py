"""HORSERAC in a terminal's pixels: the stands, and a horse from close by."""

from functools import cache
from random import Random

from pasgames.horserac.pictures import POST, SILKS
from shared.art.pixels import Canvas, Picture, enlarged, picture
from shared.screen.colours import BLACK, RED, WHITE, channels, rgb

# Each colour here and on the track keeps its hue in a terminal of 256 colours, or of 16.
TURF, SKY = rgb(0, 102, 38), rgb(90, 160, 235)
_SHADE, _FACE, _MOWN = rgb(36, 42, 70), rgb(225, 180, 140), rgb(4, 114, 44)
_RAIL = rgb(170, 190, 180)
# J is the owner's silks, x the coat, d the coat in shadow, and h the mane, tail and hooves.
_BODY = """
.........JJ.......
.........Js..h....
......JJJJ..hxx...
.....WJJ.JJhxxkx..
......WW..hxxxxxx.
.hh.xxxWxxxxxx.xx.
h.hxxxxxxxxxx.....
h..xxxxxxxxxx.....
...xxd....dxx.....
"""
_LEGS = (  # standing, stretched out, and gathered
    "...x.d....d.x..... ...x.d....d.x..... ...h.h....h.h.....",
    "..xx.d.....dxxx... .x..d.......d..x.. h..h.........h..h.",
    "....xdd...d.xx.... .....x.d.d...x.... ......hhh...h.....",
)


def _darker(colour: int, share: float) -> int:
    red, green, blue = (int(level * share) for level in channels(colour))
    return rgb(red, green, blue)


@cache
def horse(coat: int, silks: int, stride: int | None) -> Picture:
    """18 pixels by 12. It stands still where `stride` is None."""
    inks = {"x": coat, "d": _darker(coat, 0.7), "h": _darker(coat, 0.35), "J": silks}
    return picture(_BODY + _LEGS[0 if stride is None else 1 + stride % 2], inks)


@cache
def _shirts(place: int, rows: int) -> list[tuple[int, int]]:
    """The row and the colour of each person at this place in the stands, who never changes."""
    fan = Random(place)
    filled = range(place % 2, rows, 2) if rows > 1 else range(place % 2)
    return [(row, _darker(fan.choice(SILKS), 0.7)) for row in filled]


def _stands(canvas: Canvas, top: int, rows: int, passed: int) -> None:
    """Rows of people, two pixels high, and the rail. `passed` slides them to the left."""
    canvas.rectangle(0, top, canvas.width, 2 * rows, _SHADE)
    for x in range(canvas.width):
        for row, shirt in _shirts(x + passed, rows):
            canvas.plot(x, top + 2 * row, _FACE)
            canvas.plot(x, top + 2 * row + 1, shirt)
        canvas.rectangle(x, top + 2 * rows, 1, 1 if (x + passed) % 10 else 2, _RAIL)


def back_straight(width: int, passed: int, has_colours: bool) -> Canvas:
    """The ground on which the horses of a roll stand, 14 pixels high."""
    canvas = Canvas(width, 14)
    if has_colours:
        for x in range(-(passed % 20), width, 20):
            canvas.rectangle(x, 0, 10, 14, _MOWN)
        _stands(canvas, 0, 1, passed)
    return canvas


def home_straight(coat: int, silks: int, to_go: int, has_colours: bool) -> Canvas:
    """The winner, so many frames before it has crossed the line."""
    canvas = Canvas(80, 40)
    canvas.rectangle(0, 0, 80, 8, SKY)
    if has_colours:
        for x in range(0, 80, 4):
            canvas.rectangle(x, 8, 4, 1, RED if x % 8 else WHITE)
        for x in range(0, 80, 20):
            canvas.rectangle(x, 13, 10, 27, _MOWN)
        _stands(canvas, 9, 2, 0)
    for y in range(14, 40):
        canvas.rectangle(POST, y, 2, 1, BLACK)
        canvas.plot(POST + y % 2, y, WHITE)
    canvas.stamp(POST - 3 * to_go, 15, enlarged(horse(coat, silks, to_go), 2))
    return canvas
