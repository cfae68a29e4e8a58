"""HORSERAC in the window. Each of the terminal's 80 by 40 pixels is eight units here."""

from random import Random

from pasgames.horserac.rules import DISTANCES
from shared.art.casino import CREAM, GOLD
from shared.art.letters import aligned, centred
from shared.art.shapes import disc, faded, line, oval, shape, stretched
from shared.art.svg import INK, fitted, hex_of, outlined, pen, placed, shading, slab
from shared.screen import colours
from shared.screen.colours import GREY, WHITE, YELLOW, rgb

LENGTH, FINISH, POST = 5, 60, 44  # POST is where the line is from close by
BOARD = rgb(14, 28, 22)
COATS = (WHITE, rgb(255, 170, 70), rgb(200, 125, 80))
SILKS = (
    *(colours.LIGHT_RED, colours.LIGHT_CYAN, YELLOW, colours.PINK, colours.LIGHT_GREEN),
    *(rgb(120, 140, 255), rgb(240, 135, 0), GREY, rgb(170, 110, 255), rgb(255, 200, 130)),
)
_SKINS = ("#fcd0a8", "#e0a878", "#a06c44", "#70482c")


def _crowd(across: int, rows: int, size: float) -> str:
    """Row behind row, with the back one's heads at the top."""
    fans, scatter = "", Random(rows)  # always the same people
    for row in range(rows):
        for seat in range(int(across / size) + 1):
            x, y = size * (seat + row % 2 / 2), size * (0.4 + 0.8 * row + scatter.random() / 5)
            shirt = hex_of(scatter.choice(SILKS), -0.25)
            fans += slab(x - 0.45 * size, y + 0.2 * size, 0.9 * size, size, size / 3, shirt)
            fans += disc(x, y, 0.28 * size, scatter.choice(_SKINS))
    return fans


def _rail(across: int, y: float, size: float) -> str:
    posts = "".join(f"M{x} {y}v{2.5 * size}" for x in range(0, across, int(10 * size)))
    return line(posts, "#d8dce4", size * 0.7) + line(f"M0 {y}H{across}", "#fff", size)


def _chequers(x: float, y: float, size: float, rows: int) -> str:
    black = "".join(
        f"M{x + n % 2 * size} {y + n * size}h{size}v{size}h{-size}Z" for n in range(rows)
    )
    return slab(x, y, 2 * size, rows * size, 0, "#fff") + shape(black, INK)


def _winning_post(height: float) -> str:
    """Its foot is at the origin."""
    ring = disc(0, -height, 11, "#fff", pen("#e02838", 7))
    return outlined(slab(-2.5, -height, 5, height, 1, "#fff"), 1) + ring


def course(width: int, height: int) -> str:
    post = 8 * FINISH
    body = slab(0, 0, 500, 320, 0, "#2c8c3c") + slab(0, 0, 500, 18, 0, "#303850")
    body += "".join(slab(x, 18, 8 * LENGTH, 302, 0, "#349844") for x in range(0, post, 16 * LENGTH))
    body += _crowd(500, 2, 8) + slab(0, 18, 500, 6, 0, "#2c8c3c") + _rail(500, 17, 2.5)
    for lane, distance in enumerate(DISTANCES):
        y, start = 35 + 24 * lane, post - 8 * LENGTH * distance
        body += slab(start - 50, y, 560 - start, 19, 9, "#dcb878")
        body += line(
            "".join(f"M{x} {y + 3}v13" for x in range(start, post, 8 * LENGTH)), "#fff", 1.8
        )
    body += _chequers(post, 24, 8, 37) + placed(_winning_post(22), post + 8, 26, 0.7)
    body += slab(496, 0, 144, 320, 0, hex_of(BOARD))
    return stretched(body, 640, 320, width, height)


def badge(width: int, height: int, number: int, is_lit: bool) -> str:
    face, ink = ("#ffec40", INK) if is_lit else ("#17502a", "#fff")
    body = disc(12, 12, 11, face, pen(ink, 1.2)) + centred(str(number), ink, 12, 12, 11, 4.2)
    return fitted(body, 24, 24, width, height)


def _cap(silks: int) -> str:
    dome = shape("M1 12C1-2 17-2 17 9L24 12Z", hex_of(silks)) + line("M9 2Q6 6 7 12", INK, 0.8)
    return outlined(dome, 1)


def cap(width: int, height: int, silks: int) -> str:
    return fitted(_cap(silks), 25, 14, width, height)


def legend(width: int, height: int, silks: int) -> str:
    body = placed(_cap(silks), 4, 3, 0.7) + aligned("a rival's horse", CREAM, 26, 8, 7)
    return fitted(body, 136, 16, width, height)


def standing(
    width: int, height: int, name: str, to_go: str, silks: int | None, is_lit: bool
) -> str:
    """A line of the board. The heading has no silks."""
    ink = "#8fb89c" if silks is None else hex_of(silks)
    body = slab(0, 0.5, 136, 15, 4, "#3c5a4c") if is_lit else ""
    body += "" if silks is None else placed(_cap(silks), 4, 3, 0.7)
    body += aligned(name, ink, 26, 8, 8) + aligned(to_go, ink, 130, 8, 8, 1)
    return stretched(body, 136, 16, width, height)


def home_straight(width: int, height: int) -> str:
    body = shading("sky", "#3c84e0", "#b0dcff", 0, 90) + slab(0, 0, 640, 90, 0, "url(#sky)")
    for x, y in ((40, 26), (590, 40)):
        body += (
            oval(x, y, 34, 9, "#fff")
            + disc(x - 8, y - 7, 11, "#fff")
            + disc(x + 9, y - 6, 8, "#fff")
        )
    body += slab(0, 88, 640, 60, 0, "#303850") + placed(_crowd(640, 4, 13), 0, 96)
    for n in range(32):
        body += shape(f"M{20 * n} 82h20v8a10 7 0 0 1-20 0Z", "#fff" if n % 2 else "#e02838")
    body += shading("turf", "#2c8c3c", "#48b050", 144, 176) + slab(
        0, 144, 640, 176, 0, "url(#turf)"
    )
    body += faded(
        "".join(shape(f"M{x} 160h50l-40 160h-70Z", "#fff") for x in range(20, 760, 120)), 0.07
    )
    body += _rail(640, 144, 5) + _chequers(8 * POST, 160, 10, 16)
    return stretched(body + placed(_winning_post(56), 8 * POST + 10, 162), 640, 320, width, height)


def rosette(width: int, height: int, owner: str, silks: int) -> str:
    body = outlined(
        slab(30, 12, 170, 34, 6, CREAM)
        + shape("M18 36L8 76L20 70L28 80L32 40L36 80L44 70L56 76L46 36Z", hex_of(silks)),
        1.5,
    )
    body += "".join(
        placed(disc(0, -21, 7, hex_of(silks), pen(INK, 1)), 32, 30, turn=30 * n) for n in range(12)
    )
    body += disc(32, 30, 19, GOLD, pen(INK, 1.5)) + centred("1", INK, 32, 30, 20, 4.6)
    return fitted(body + centred(owner, INK, 130, 29, 13, 4), 204, 82, width, height)
