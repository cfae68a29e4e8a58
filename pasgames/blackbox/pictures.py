"""The window's pictures: a black box with brass ports, its balls and its rays."""

from itertools import product

from pasgames.kit.figures import star
from shared.art.letters import centred
from shared.art.shapes import BARE, COLUMN, ROW, by_cells, disc, glow, line, oval, turned
from shared.art.svg import INK, fitted, hex_of, outlined, shading, slab
from shared.screen.cells import Area
from shared.screen.colours import rgb

DETOUR_COLOURS = (
    *(rgb(85, 235, 255), rgb(255, 225, 70), rgb(120, 240, 110), rgb(255, 150, 240)),
    *(rgb(255, 175, 80), rgb(150, 175, 255), rgb(70, 215, 175), rgb(215, 235, 150)),
)
_BALLS = {"hidden": rgb(250, 200, 50), "found": rgb(60, 200, 90), "missed": rgb(235, 60, 60)}
_SQUARE, _CROSS = 2 * ROW, "M37 37L63 63M63 37L37 63"

_Port = tuple[int, float, float, int, int]  # its number, its row and column, and the way it fires


def box(width: int, height: int, area: Area, grid: Area, ports: tuple[_Port, ...]) -> str:
    left, top = COLUMN * (grid.left - 0.5), ROW * (grid.top - 0.5)
    wide, high = COLUMN * grid.width, ROW * grid.height
    case = left - 78, top - 39, wide + 156, high + 78
    drawn = slab(*case, 20, "#454c63", 'stroke="#8791b3" stroke-width="2"')
    drawn += slab(case[0] + 5, case[1] + 4, case[2] - 10, case[3] - 8, 16, "#2b3044")
    for x, y in product((left - 50, left + wide + 50), (top - 16, top + high + 16)):
        drawn += disc(x, y, 8, "#8791b3") + turned(line(f"M{x - 5} {y}h10", INK, 2), x + y, x, y)
    for number, row, column, down, across in ports:
        x, y = COLUMN * column, ROW * row
        tube = f"M{x} {y}l{28 * across} {18 * down}"
        drawn += line(tube, INK, 15) + line(tube, "#b8862f", 11) + line(tube, "#ecc668", 3)
        drawn += disc(x, y, 16, "#d8a848", f'stroke="{INK}" stroke-width="1.6"') + disc(
            x, y, 13, "#39405a"
        )
        drawn += centred(str(number), "#fff", x, y, 12.5, 4)
    drawn += slab(
        left - 2, top - 2, wide + 4, high + 4, 5, "#000", 'stroke="#8791b3" stroke-width="1.5"'
    )
    for x, y in product(range(0, wide, _SQUARE), range(0, high, _SQUARE)):
        drawn += slab(left + x + 1.5, top + y + 1.5, _SQUARE - 3, _SQUARE - 3, 5, "#171a29")
        drawn += disc(left + x + ROW, top + y + ROW, 2, "#414866")
    return by_cells(drawn, area, width, height)


def token(width: int, height: int, letter: str, colour: int) -> str:
    """A hit is a burst, a reflection a square mirror, and a detour round."""
    fill = hex_of(colour)
    shapes = {
        "H": disc(50, 50, 41, "#811") + star(10, 54, 36, fill),
        "R": slab(9, 9, 82, 82, 16, fill),
    }
    drawn = outlined(shapes.get(letter, disc(50, 50, 43, fill)), 5)
    return fitted(drawn + centred(letter, INK, 50, 50, 38, 4.6), 100, 100, width, height)


def ball(width: int, height: int, kind: str) -> str:
    colour = _BALLS[kind]
    drawn = shading("ball", hex_of(colour, 0.35), hex_of(colour, -0.4), 10, 80)
    drawn += outlined(disc(50, 50, 39, "url(#ball)"), 4) + turned(
        oval(50, 25, 13, 6.5, "#fff", BARE), -35
    )
    if kind == "found":
        drawn += line("M35 55L47 67L68 41", "#fff", 9)
    return fitted(drawn, 100, 100, width, height)


def guess(width: int, height: int, sign: str = "?") -> str:
    """The sign is ? for a guess, ! for one that a hint has proved, or x for a wrong one."""
    ink = {"?": "#fd3", "!": "#6ef", "x": "#99a"}[sign]
    drawn = disc(50, 50, 35, ink, f'fill-opacity=".22" stroke="{ink}" stroke-width="7"')
    drawn += line(_CROSS, ink, 8) if sign == "x" else centred(sign, ink, 50, 50, 36, 4.6)
    return fitted(drawn, 100, 100, width, height)


def cross(width: int, height: int, is_proved: bool = False) -> str:
    return fitted(line(_CROSS, "#4bc" if is_proved else "#99a", 8), 100, 100, width, height)


def light(width: int, height: int) -> str:
    """Behind a cell or a port that a hint speaks of."""
    ring = 'fill-opacity=".25" stroke="#6ef" stroke-width="6"'
    return fitted(slab(4, 4, 92, 92, 16, "#6ef", ring), 100, 100, width, height)


def cursor(width: int, height: int) -> str:
    edge = height / 22
    return slab(
        edge,
        edge,
        width - 2 * edge,
        height - 2 * edge,
        3 * edge,
        "none",
        f'stroke="#fff" stroke-width="{1.3 * edge:.1f}"',
    )


def beam(width: int, height: int, colour: int) -> str:
    """A straight piece of a ray, along the longer side of the picture."""
    thick = min(width, height)
    path = f"M{thick / 2} {thick / 2}L{width - thick / 2} {height - thick / 2}"
    halo = line(path, hex_of(colour), thick, 'opacity=".22"')
    return (
        halo
        + line(path, hex_of(colour), thick * 0.42)
        + line(path, hex_of(colour, 0.75), thick * 0.14)
    )


def spark(width: int, height: int, colour: int) -> str:
    return fitted(
        glow(50, 50, 48, hex_of(colour)) + star(4, 40, 10, "#fff") + disc(50, 50, 12, "#fff"),
        100,
        100,
        width,
        height,
    )
