"""The triangle upright, coloured by remainder, and dark at the multiples."""

from functools import lru_cache
from operator import add

from shared.art.pixels import Canvas, paint
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, LIGHT_CYAN, WHITE, YELLOW
from shared.screen.sprites import Mosaic

# By the remainder, round and round.
_INKS = (WHITE, YELLOW, LIGHT_CYAN, colours.PINK, colours.LIGHT_GREEN, colours.LIGHT_RED)
_HEIGHT_TO_SIDE = 0.866  # for three equal sides
_MOST_BRICKS, _DOTS_A_BRICK = 40, 10  # in a larger triangle the joints would be too fine
_MOST_STAGGERED = 250  # and here, half a number is too fine to see
_SHADES = [
    colours.rgb(*(part * light // 16 for part in colours.channels(YELLOW)))
    for light in range(1, 17)
]
_AS_ONES = bytes([0] + [1] * 255)


@lru_cache(1)
def inks(multiple: int, size: int) -> list[bytes]:
    """Each row's colours. A row reads the same backwards, so only half is worked out."""
    half, rows = [1 % multiple], []
    for number in range(size):
        left = bytes([_INKS[it % 6] if it else BLACK for it in half])
        is_odd = number % 2
        rows.append(left + left[::-1][1 - is_odd :])
        half = [it % multiple for it in map(add, [0, *half], half + half[-1:] if is_odd else half)]
    return rows


def _centred(row: bytes, room: int, dots: int, lit: int) -> bytes:
    """The row in the middle of `room` numbers, each `dots` wide, of which `lit` have colour."""
    wide = bytearray(dots * len(row))
    for dot in range(lit):
        wide[dot::dots] = row
    return bytes(wide.center(dots * room, b"\0"))


def _bricks(width: int, height: int, multiple: int, size: int) -> Mosaic:
    rows, room = inks(multiple, size), max(size, round(size * width / height * _HEIGHT_TO_SIDE))
    if size > _MOST_BRICKS:
        dots = 2 if size <= _MOST_STAGGERED else 1
        return Mosaic(
            dots * room, b"".join(_centred(it, room, dots, dots) for it in rows), gap=False
        )
    dots, lit = _DOTS_A_BRICK, _DOTS_A_BRICK - 1
    courses = (_centred(row, room, dots, lit) * lit + bytes(dots * room) for row in rows)
    return Mosaic(dots * room, b"".join(courses), gap=False)


def _shade(canvas: Canvas, rows: list[bytes], scale: float) -> None:
    """Plots several numbers to a pixel, which is dimmer the more of them are multiples."""
    size, shares = len(rows), {}
    across = int(2 * size * scale)
    for y in range(int(size * scale)):
        band = rows[int(y / scale) : int((y + 1) / scale)]
        # As the digits of long numbers, all the columns of a band are added at once.
        total = sum(int.from_bytes(_centred(row.translate(_AS_ONES), size, 2, 2)) for row in band)
        lit = total.to_bytes(2 * size)
        for x in range(across):
            part = lit[2 * size * x // across : 2 * size * (x + 1) // across]
            if count := sum(part):
                shares[(canvas.width - across) // 2 + x, y] = count / len(part) / len(band)
    fullest = sorted(shares.values())[len(shares) * 9 // 10] if shares else 1
    for pixel, share in shares.items():
        canvas.plot(*pixel, _SHADES[round((len(_SHADES) - 1) * min(1, share / fullest) ** 0.5)])


def draw_picture(console: Console, area: Area, multiple: int, size: int) -> None:
    rows, canvas = inks(multiple, size), Canvas(area.width, 2 * area.height)
    scale = min(canvas.height / size, canvas.width / size / 2)
    if scale >= 1:
        scale = int(scale)
        for y, row in enumerate(rows):
            for x, ink in enumerate(row):
                left = canvas.width // 2 + (2 * x - len(row)) * scale
                canvas.rectangle(left, y * scale, 2 * scale, scale, ink or None)
    else:
        _shade(canvas, rows, scale)
    paint(console, area.top, area.left, canvas.picture())
    console.cover(Art(area, _bricks, (multiple, size)))
