"""The window's pictures: the telephone's case and its display."""

from shared.art.controls import fitted_label
from shared.art.svg import INK, hex_of, slab
from shared.screen.colours import rgb

RED, GLASS = rgb(190, 36, 40), rgb(176, 208, 150)


def case(width: int, height: int) -> str:
    unit = width / 50
    body = slab(0, 0, width, height, 7 * unit, hex_of(RED, -0.45))
    body += slab(unit, unit / 2, 48 * unit, height - 2 * unit, 6 * unit, hex_of(RED))
    body += slab(16 * unit, height * 0.042, 18 * unit, 1.6 * unit, 0.8 * unit, INK)
    for row, holes in enumerate((5, 7, 5)):
        for hole in range(holes):
            x, y = (25.5 + 3 * hole - 1.5 * holes + 0.4) * unit, height * (0.88 + 0.028 * row)
            body += slab(x, y, 1.2 * unit, 1.2 * unit, 0.6 * unit, INK)
    return body


def display(width: int, height: int, digits: str) -> str:
    rim = height / 14
    body = slab(0, 0, width, height, 3 * rim, INK)
    body += slab(rim, rim, width - 2 * rim, height - 2 * rim, 2 * rim, hex_of(GLASS))
    return body + fitted_label(digits, "#232", width / 2, height / 2, width * 0.86, height * 0.48)
