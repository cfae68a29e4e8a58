"""Code page 437 in 8 by 16 dots. A glyph is 16 rows, each a byte with the left dot highest.

Each band of font.txt starts with its top row and its characters. Accented letters, boxes and
blocks are put together here.
"""

import unicodedata
from functools import cache
from pathlib import Path

WIDTH, HEIGHT = 8, 16
Glyph = list[int]

_BLOCKS = {
    " ": [0] * 16,
    "█": [255] * 16,
    "▀": [255] * 8 + [0] * 8,
    "▄": [0] * 8 + [255] * 8,
    "▌": [0xF0] * 16,
    "▐": [0x0F] * 16,
    "░": [0x88, 0x22] * 8,
    "▒": [0xAA, 0x55] * 8,
    "▓": [0x77, 0xDD] * 8,
}
_NEGATIVES = {"◘": "•", "◙": "○"}
# How many lines leave each box character: up, down, left and right.
_BOXES = """
    │1100 ┤1110 ╡1120 ╢2210 ╖0210 ╕0120 ╣2220 ║2200 ╗0220 ╝2020 ╜2010 ╛1020 ┐0110 └1001
    ┴1011 ┬0111 ├1101 ─0011 ┼1111 ╞1102 ╟2201 ╚2002 ╔0202 ╩2022 ╦0222 ╠2202 ═0022 ╬2222
    ╧1022 ╨2011 ╤0122 ╥0211 ╙2001 ╘1002 ╒0102 ╓0201 ╫2211 ╪1122 ┘1010 ┌0101
"""
ARMS = {word[0]: tuple(map(int, word[1:])) for word in _BOXES.split()}


@cache
def _drawn() -> dict[str, Glyph]:
    glyphs = {}
    for band in Path(__file__).with_name("font.txt").read_text("utf-8").strip().split("\n\n"):
        (top, *names), *lines = map(str.split, band.splitlines())
        for name, *rows in zip(names, *lines, strict=True):
            dots = [int(row.replace(".", "0").replace("x", "1"), 2) << 1 for row in rows]
            glyphs[name] = ([0] * int(top) + dots + [0] * HEIGHT)[:HEIGHT]
    return glyphs


def glyph(character: str) -> Glyph:
    if character in ARMS:
        return _box(*ARMS[character])
    if character in _NEGATIVES:
        return [row ^ 255 for row in glyph(_NEGATIVES[character])]
    return _BLOCKS.get(character) or _drawn().get(character) or _accented(character)


def _accented(character: str) -> Glyph:
    letter, mark = tuple(unicodedata.normalize("NFD", character))
    name = unicodedata.name(mark).split()[1]
    rows, accent = _drawn()[letter.replace("i", "ı")].copy(), _drawn()[name][2:4]
    if name == "CEDILLA":
        rows[12:14] = accent
    elif letter.islower():
        rows[2:4] = accent
    else:  # a capital gives up a row to make room
        rows[:10] = [*accent, 0, *rows[2:9]]
    return rows


def _box(up: int, down: int, left: int, right: int) -> Glyph:
    """A double line is a thick one with its middle taken out, which makes every corner right."""

    def arms(weight: int, columns: range, rows: range) -> set[tuple[int, int]]:
        spans = (
            (up, columns, range(rows.stop)),
            (down, columns, range(rows.start, HEIGHT)),
            (left, range(columns.stop), rows),
            (right, range(columns.start, WIDTH), rows),
        )
        return {(x, y) for lines, xs, ys in spans if lines == weight for x in xs for y in ys}

    thin = range(3, 5), range(7, 9)
    thick = (
        range(1, 7) if 2 in (up, down) else thin[0],
        range(5, 11) if 2 in (left, right) else thin[1],
    )
    hollow = arms(2, *thin)
    dots = arms(2, *thick) - hollow
    crosses = (up, down) == (1, 1) or (left, right) == (1, 1)
    dots |= arms(1, *thin) - (set() if crosses else hollow)
    if not crosses and 1 in (up, down, left, right) and [up, down, left, right].count(2) == 1:
        dots |= {(x, y) for x in thin[0] for y in thin[1]}  # the corner's closed end
    return [sum(128 >> x for x in range(WIDTH) if (x, y) in dots) for y in range(HEIGHT)]
