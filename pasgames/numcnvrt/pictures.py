"""NUMCNVRT in the window. Each digit is a lamp, which is lit unless it is 0."""

from shared.art.casino import GOLD
from shared.art.controls import fitted_label
from shared.art.letters import aligned, centred, written
from shared.art.shapes import faded, glow, line, shape, stretched
from shared.art.svg import INK, fitted, hex_of, outlined, pen, placed, round_shading, shading, slab
from shared.screen.colours import rgb

WALL = rgb(22, 28, 52)
_GLASS = "M28 52C28 68 7 74 7 104A33 33 0 0 0 73 104C73 74 52 68 52 52Z"
_STAR = "M0-20L6-7L20-6L9 4L12 18L0 10L-12 18L-9 4L-20-6L-6-7Z"
_MARKS = {"√": "M0 0L4 5L12-5", "x": "M1-5L11 5M11-5L1 5"}


def ceiling(width: int, height: int) -> str:
    return shading("dusk", "#323c70", hex_of(WALL), 0, height) + slab(
        0, 0, width, height, 0, "url(#dusk)"
    )


def bulb(width: int, height: int, digit: str) -> str:
    is_lit = digit != "0"
    heart, rim, ink = ("#fffde0", "#ffc820", INK) if is_lit else ("#4a5688", "#2a3258", "#b4c0e8")
    body = (glow(40, 108, 40, "#ffe860") if is_lit else "") + line("M40-20V30", "#0a0c18", 3)
    body += round_shading("glass", heart, rim, 36, 100, 46)
    body += outlined(shape(_GLASS, "url(#glass)") + slab(26, 26, 28, 28, 5, "#c8a040"), 1.5)
    body += line("M27 35H53M27 42H53M27 49H53", "#7a5c1c", 1.5)
    body += faded(line("M14 104Q14 88 22 79", "#fff", 3), 0.6) + centred(
        digit, ink, 40, 104, 34, 4.6
    )
    return fitted(body, 80, 150, width, height)


def worth(width: int, height: int, words: str) -> str:
    return fitted_label(words, "#8fe8f8", width / 2, height / 2, width, height * 0.7)


def blackboard(width: int, height: int, columns: int) -> str:
    across = 10 * columns
    body = shading("slate", "#245840", "#163c2c", 0, 180)
    body += slab(4, 4, across - 8, 166, 5, "url(#slate)", pen("#a8682c", 7))
    ledge = slab(1, 168, across - 2, 10, 3, "#c8884a") + slab(across - 90, 163, 26, 6, 2, "#fff")
    body += outlined(ledge + slab(across - 56, 157, 34, 12, 2, "#48506c"), 1)
    return stretched(body, across, 180, width, height)


def chalked(width: int, height: int, mark: str, words: str, colour: int) -> str:
    ink, room = hex_of(colour, 0.35), 20 * width / height - 32
    sign = (
        placed(line(_MARKS[mark], ink, 2.4), 2, 10)
        if mark in _MARKS
        else centred(mark, GOLD, 8, 10, 12)
    )
    size = min(12, 20 * room / written(words, ink)[1])
    return placed(sign + aligned(words, ink, 28, 10, size), 0, 0, height / 20)


def stars(width: int, height: int, lit: int, count: int) -> str:
    row = (
        placed(shape(_STAR, GOLD if n < lit else "#323c70"), 22 + 44 * n, 24) for n in range(count)
    )
    return fitted(outlined("".join(row), 1.5), 44 * count, 46, width, height)
