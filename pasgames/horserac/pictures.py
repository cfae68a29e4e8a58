"""HORSERAC in the window. Each of the terminal's 80 by 40 pixels is eight units here."""

from random import Random

from pasgames.horserac.rules import DISTANCES
from pasgames.kit.lettering import lettered
from shared.art.casino import CREAM, GOLD
from shared.art.controls import fitted_label
from shared.art.letters import aligned, centred
from shared.art.shapes import disc, faded, line, oval, shape, stretched
from shared.art.svg import INK, fitted, hex_of, outlined, pen, placed, shading, slab
from shared.screen import colours
from shared.screen.colours import GREY, WHITE, YELLOW, rgb

# The columns of a length, and of the track before its line; the first lane's row; and the column
# of the line from close by.
LENGTH, FINISH, TOP_LANE, POST = 5, 60, 10, 44
BOARD = rgb(14, 28, 22)
COATS = (WHITE, rgb(250, 190, 90), rgb(196, 116, 46))
SILKS = (
    *(colours.LIGHT_RED, colours.LIGHT_CYAN, YELLOW, colours.PINK, colours.LIGHT_GREEN),
    *(rgb(120, 140, 255), rgb(240, 135, 0), GREY, rgb(170, 110, 255), rgb(255, 200, 130)),
)
SIDES_SILKS = (5, 6)  # the places in SILKS of a game for two's blue and orange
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
    post, top = 8 * FINISH, 16 * (TOP_LANE - 2)
    body = shading("turf", "#2c8c3c", "#3ca048", 30, 100) + slab(0, 0, 500, 320, 0, "url(#turf)")
    stripes = "".join(shape(f"M{x} 34h40l-30 78h-50Z", "#fff") for x in range(20, 540, 90))
    body += faded(stripes, 0.07) + slab(0, 0, 500, 30, 0, "#303850") + _crowd(500, 3, 9)
    body += slab(0, 27, 500, 8, 0, "#2c8c3c") + _rail(500, 26, 3)
    body += slab(0, top - 17, 500, 17, 0, "#17502a") + slab(0, top, 500, 192, 0, "#267c36")
    for lane, distance in enumerate(DISTANCES):
        y, start = top + 16 * lane, post - 8 * LENGTH * distance
        body += slab(start - 8, y + 0.5, 508 - start, 15, 0, "#dcb878" if lane % 2 else "#d0a864")
        ticks = "".join(f"M{x} {y + 4}v8" for x in range(start + 8 * LENGTH, post, 8 * LENGTH))
        body += line(ticks, "#fff", 1.5)
    body += _chequers(post, top, 8, 24) + slab(496, 0, 144, 320, 0, hex_of(BOARD))
    return stretched(body, 640, 320, width, height)


def gate(width: int, height: int, number: int, is_lit: bool) -> str:
    face, ink = ("#ffec40", INK) if is_lit else ("#123820", "#fff")
    body = slab(2, 0.5, 29, 15, 4, face) + centred(str(number), ink, 16, 8, 9, 4.2)
    return stretched(body, 32, 16, width, height)


def _marker(across: float, mark: str, silks: int) -> str:
    """A pennant that points at the finish, 16 high."""
    flag = shape(
        f"M0.5 1.5H{0.7 * across}L{across - 0.3} 8L{0.7 * across} 14.5H0.5Z",
        hex_of(silks),
        pen(INK, 0.8),
    )
    return flag + fitted_label(lettered(mark), INK, 0.43 * across, 8, 0.52 * across, 8.5)


def marker(width: int, height: int, mark: str, silks: int) -> str:
    across = 16 * width / height
    return stretched(_marker(across, mark, silks), across, 16, width, height)


def heading(width: int, height: int) -> str:
    body = aligned("Owner", "#8fb89c", 26, 8, 8) + aligned("To go", "#8fb89c", 138, 8, 8, 1)
    return stretched(body, 144, 16, width, height)


def standing(
    width: int, height: int, mark: str, name: str, to_go: int, silks: int, is_lit: bool
) -> str:
    """An owner's line of the board."""
    body = slab(2, 0.5, 140, 15, 4, "#3c5a4c") if is_lit else ""
    body += placed(_marker(16, mark, silks), 5, 0) + aligned(
        lettered(name), hex_of(silks), 26, 8, 7.5
    )
    return stretched(
        body + aligned(str(to_go), hex_of(silks), 138, 8, 8, 1), 144, 16, width, height
    )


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
    return fitted(
        body + fitted_label(lettered(owner), INK, 130, 29, 126, 13), 204, 82, width, height
    )
