"""The window's pictures: one star, and the night behind the menu."""

import math
from random import Random

from shared.art.shapes import disc, glow, shape, stretched
from shared.art.svg import hex_of, placed, shading, slab
from shared.screen.colours import rgb

ZENITH, DUSK, HILLS = rgb(2, 2, 66), rgb(112, 44, 150), rgb(8, 12, 28)
_SPARKLE = "M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z"
# The size of a star, and how far down its cell it stands. They differ, to hide the grid.
SHAPES = ((1, 0.5), (0.6, 0.17), (0.85, 0.74), (0.45, 0.6), (0.9, 0.28), (0.5, 0.85), (0.7, 0.4))


def skyline(x: float) -> float:
    """The height of the hills, in rows, at this column."""
    return 2.2 + 1.1 * math.sin(x / 9 + 1) + 0.5 * math.sin(x / 3.7)


def star(width: int, height: int, ink: int, number: int) -> str:
    size, down = SHAPES[number]
    drawn = shape(_SPARKLE, hex_of(ink, 0.25)) + disc(0, 0, 0.24, "#fff")
    across = width * (0.5 + (1 - size) * (0.45 if number % 2 else -0.45))
    return placed(
        glow(0, 0, 1.3, hex_of(ink), 0.8) + drawn,
        across,
        height * down,
        1.15 * size * min(width / 2, height / 4),
    )


def night(width: int, height: int) -> str:
    chance = Random(3)
    drawn = shading("sky", hex_of(ZENITH), hex_of(DUSK), 0, 400)
    drawn += slab(0, 0, 800, 400, 0, "url(#sky)")
    for number in range(170):
        x, y, size = chance.uniform(0, 800), chance.uniform(0, 330), chance.uniform(0.6, 1.5)
        ink = chance.choice(("#fff", "#fe9", "#9df"))
        drawn += (
            disc(x, y, size, ink) if number % 6 else placed(shape(_SPARKLE, ink), x, y, 6 * size)
        )
    drawn += glow(680, 190, 90, "#ffd", 0.35)
    drawn += shape("M686 150A41 41 0 1 0 718 207A36 36 0 0 1 686 150Z", "#ffc")
    ridge = "".join(f"L{10 * x} {400 - 20 * skyline(x):.1f}" for x in range(81))
    return stretched(drawn + shape(f"M0 400{ridge}V400Z", hex_of(HILLS)), 800, 400, width, height)
