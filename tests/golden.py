"""Whole screens as text: the replay that leads to one, its cells, colours, buttons and pictures."""

import re
from itertools import chain, groupby, product
from pathlib import Path
from string import ascii_letters
from textwrap import wrap
from typing import NamedTuple
from xml.etree import ElementTree
from zlib import crc32

from shared.runner.replay import spell_keys
from shared.screen.cells import Area, Art
from shared.screen.colours import channels
from shared.screen.sprites import Mosaic
from tests.driver import Played

FOLDER = Path(__file__).parent / "goldens"
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+(?:e-[0-9]+)?")  # whose last places vary by system
_MIXED = [letter for letter in ascii_letters if letter not in "abcdef"] + [
    chr(code) for code in range(0xC0, 0x17F)
]


class Scene(NamedTuple):
    """`keys` is as for Played. Timed waits run out by themselves, unless the keys have <Wait>."""

    keys: object = ""
    seed: int = 7
    flags: str = ""
    prepare: object = None  # is handed the folder first
    inert: tuple = ()  # the keys of buttons that rightly leave this screen as it is

    def then(self, more):
        first = self.keys
        if isinstance(first, str):
            return self._replace(keys=first + more)
        return self._replace(keys=lambda console: chain(first(console), [more]))

    def play(self, program, folder):
        if self.prepare:
            self.prepare(folder)
        patience = 0 if "<Wait" in str(self.keys) else 10_000
        flags = ["--dir", ".", *self.flags.split()]
        return Played(
            program, self.keys, folder, *flags, seed=self.seed, patience=patience, history=False
        )


def written(program, scene, played):
    letters = {number: f"{number:x}" for number in range(16)}

    def letter(colour):
        return letters.setdefault(colour, _MIXED[len(letters) - 16])

    def block(title, rows):
        return ["", title, *(f"{n:2}|{''.join(row)}|" for n, row in enumerate(rows, 1))]

    rows = played.rows
    ink = [[" " if glyph == " " else letter(style.fg) for glyph, style in row] for row in rows]
    paper = [[letter(style.bg) if style.bg else " " for _, style in row] for row in rows]
    blinking = {r + 1 for r, c in product(range(25), range(80)) if rows[r][c][1].blink}
    mixed = [f"{name}={bytes(channels(c)).hex()}" for c, name in letters.items() if c > 15]
    keys = spell_keys(played.terminal.inputs).replace("\n", " ")
    lines = [
        f"shelf-replay 1 {program} seed {scene.seed}" + f"  # {scene.flags}" * bool(scene.flags),
        *wrap(keys, 100, break_long_words=False, break_on_hyphens=False),
        *block(f"Cells. Cursor: {played.cursor}. Blinking rows: {sorted(blinking)}", played.lines),
        *block("Ink, as DOS colour numbers", ink),
        *block("Paper, blank where black", paper),
        *[""] * bool(mixed),
        *wrap(" ".join(mixed), 84),
        *_listed("Buttons, by rows and columns", _buttons(played.screen)),
        *_listed("Pictures", _pictures(played.screen)),
        *_listed("Focus", [str(played.screen.focus)] * bool(played.screen.focus)),
    ]
    return "\n".join(lines) + "\n"


def buttons_of(screen):
    """Each button's area and key."""
    found = []
    for row, marks in enumerate(screen.buttons, 1):
        left = 1
        for key, run in groupby(marks):
            width = len(list(run))
            above = [it for it in found if it[1] == key and it[0].bottom == row - 1]
            above = [it for it in above if (it[0].left, it[0].width) == (left, width)]
            if above:
                found[found.index(above[0])] = (
                    above[0][0]._replace(height=row - above[0][0].top + 1),
                    key,
                )
            elif key:
                found.append((Area(row, left, 1, width), key))
            left += width
    return found


def pictures_of(screen):
    return list(dict.fromkeys(art for row in screen.art for art in row if art))


def _listed(title, lines):
    return ["", title, *lines] if lines else []


def _place(area):
    return f"{area.top}-{area.bottom},{area.left}-{area.right}"


def _buttons(screen):
    words = [f"{_place(area)}={key.replace(' ', '<Space>')}" for area, key in buttons_of(screen)]
    return wrap("  ".join(words), 100, break_long_words=False, break_on_hyphens=False)


def _pictures(screen):
    for_each = (
        [
            f"{_place(art.area)} {_call(art)}",
            *(
                f"    at {it.row:.2f},{it.column:.2f} {_call(it)}"
                for it in screen.sprites.get(art.area, ())
            ),
        ]
        for art in pictures_of(screen)
    )
    return [line for lines in for_each for line in lines]


def _call(picture):
    """What draws it, and a checksum of the drawing. If only that changes, look at the picture."""
    text = _steady(picture.draw) + _steady(picture.arguments)
    height, width = (
        picture.area[2:] if isinstance(picture, Art) else (picture.height, picture.width)
    )
    drawing = picture.draw(round(8 * width), round(16 * height), *picture.arguments)
    if isinstance(drawing, Mosaic):
        assert len(drawing.colours) % drawing.columns == 0
    else:
        ElementTree.fromstring(f"<svg>{drawing}</svg>")
        drawing = _DECIMAL.sub(lambda number: f"{round(float(number[0]), 6):z.2f}", drawing)
    return f"{text[:76]}{'...' * (len(text) > 76)} {crc32(repr(drawing).encode()):08x}"


def _steady(value):
    """As repr, but the same in every run and on every system."""
    if isinstance(value, tuple | list):
        return f"({', '.join(map(_steady, value))})"
    if isinstance(value, frozenset | set):
        return f"{{{', '.join(sorted(map(_steady, value)))}}}"
    if isinstance(value, float):
        return f"{value:z.2f}"
    if callable(value):
        return getattr(value, "__name__", type(value).__name__)
    return repr(value)
