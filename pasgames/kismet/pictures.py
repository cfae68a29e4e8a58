"""KISMET in the window, and where the lines of its score sheet lie."""

from pasgames.kismet.rules import CATEGORIES
from pasgames.kit.lettering import lettered
from pasgames.kit.scenery import box_over
from pasgames.kit.view import PICTURE
from shared.art.casino import CREAM, GOLD
from shared.art.controls import fitted_label
from shared.art.dice import flat_die
from shared.art.letters import aligned, centred
from shared.art.shapes import COLUMN, ROW, by_cells, line, stretched
from shared.art.svg import INK, hex_of, pen, placed, shading, slab
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREEN, RED, rgb
from shared.screen.sprites import Sprite

BAIZE = rgb(14, 26, 58)
INKS = {"red": RED, "green": GREEN, "black": BLACK}
LINES = (*CATEGORIES[:6], "Bonus", *CATEGORIES[6:], "TOTAL")
LEFTS, WIDTH, _LINES_ON_THE_LEFT = (3, 42), 37, 9
_FACES = {"r": "#d02030", "g": "#189040", "k": "#303038", "w": "#70809c"}
# Dice that would do for each line: a value and a colour, where w is any.
_EXAMPLES = {
    **{name: f"{value}w" for value, name in enumerate(CATEGORIES[:6], 1)},
    "Two pairs": "2r 2r 5g 5g",
    "3 of a kind": "4w 4w 4w",
    "Straight": "1w 2w 3w 4w 5w",
    "Flush": "1r 4r 6r 2r 4r",
    "Full house": "3w 3w 3w 6w 6w",
    "Colour house": "3g 3g 3g 6g 6g",
    "4 of a kind": "5w 5w 5w 5w",
    "Yarborough": "1r 6g 3k 4g 2r",
    "Kismet": "6w 6w 6w 6w 6w",
}
_SPELT_OUT = {"3 of a kind": "Three of a kind", "4 of a kind": "Four of a kind"}
_NOW, _SCORES, _LINE = 240, 258, 370  # across a line: Now's middle, the scores' start, the end


def area_of(name: str) -> Area:
    side, down = divmod(LINES.index(name), _LINES_ON_THE_LEFT)
    return Area(12 + down, LEFTS[side], 1, WIDTH)


def table(width: int, height: int, players: int) -> str:
    body = shading("tray", "#16306c", "#2450a0", 30, 180)
    body += slab(40, 37, 730, 170, 22, "url(#tray)", pen("#a8682c", 5))
    for left, rows in zip(LEFTS, (10, 9), strict=True):
        body += box_over(Area(11, left, rows, WIDTH), 0, 4, CREAM)
    for order, name in enumerate(LINES):
        area = area_of(name)
        body += placed(
            _line(name, order % 2, players), COLUMN * (area.left - 0.5), ROW * (area.top - 0.5)
        )
    return by_cells(body, PICTURE, width, height)


def _pitch(players: int) -> float:
    return (_LINE - _SCORES) / max(2, players)


def _line(name: str, stripe: int, players: int) -> str:
    paper = ("#fffdf2", "#f2e8c8")[stripe] if name in CATEGORIES else "#f4dc90"
    body = slab(0, 0, 370, 20, 0, paper) + aligned(_SPELT_OUT.get(name, name), INK, 28, 10, 8.5)
    body += line(
        "".join(f"M{_SCORES + _pitch(players) * n} 0v20" for n in range(players)), "#c8b888", 0.8
    )
    if name in CATEGORIES:
        body += aligned(str(CATEGORIES.index(name) + 1), "#a03020", 20, 10, 9, 1)
        for place, die in enumerate(_EXAMPLES[name].split()):
            body += flat_die(int(die[0]), 148 + 16 * place, 10, 14.5, _FACES[die[1]], "#fff")
    return body


def heading(width: int, height: int, names: tuple[str, ...], seat: int) -> str:
    pitch = _pitch(len(names))
    body = slab(0, 0, _LINE, 20, 3, "#a82030") + aligned("Category", CREAM, 28, 10, 9)
    body += slab(_SCORES + pitch * seat, 1, pitch, 18, 4, GOLD) + centred(
        "Now", CREAM, _NOW, 10, 7.5, 4
    )
    for column, name in enumerate(names):
        ink, x = INK if column == seat else CREAM, _SCORES + pitch * (column + 0.5)
        body += fitted_label(lettered(name), ink, x, 10, pitch - 5, 8)
    return stretched(body, _LINE, 20, width, height)


def offer(area: Area, worth: int) -> Sprite:
    """What the dice would score on that line."""
    return Sprite(
        (area, "now"), _offer, (worth,), area.top, area.left - 0.5 + _NOW / COLUMN, 1, 3.4
    )


def _offer(width: int, height: int, worth: int) -> str:
    body = slab(0, 2, 34, 16, 8, "#189040") + centred(f"+{worth}", "#fff", 17, 10, 9.5, 4.2)
    return stretched(body, 34, 20, width, height)


def entry(area: Area, seat: int, players: int, figure: int) -> Sprite:
    """A figure on that line, in a player's column."""
    middle = area.left - 0.5 + (_SCORES + _pitch(players) * (seat + 0.5)) / COLUMN
    return Sprite((area, seat), _entry, (figure,), area.top, middle, 1, 3.4)


def _entry(width: int, height: int, figure: int) -> str:
    return stretched(fitted_label(str(figure), "#1838a8", 17, 10, 23, 11), 34, 20, width, height)


def tag(width: int, height: int, words: str, colour: int) -> str:
    return fitted_label(words, hex_of(colour, 0.3), width / 2, height / 2, width, height * 0.5)


def mark(width: int, height: int, words: str, is_lit: bool) -> str:
    body = slab(8, 0, 64, 15, 7, "#ffec40" if is_lit else "#16306c")
    return stretched(
        body + centred(words, INK if is_lit else "#9cb4e8", 40, 7.5, 8.5, 4), 80, 20, width, height
    )
