"""Whole screens as text: the replay that leads to one, its cells, and their two colours."""

from itertools import product
from pathlib import Path
from string import ascii_letters
from textwrap import wrap
from typing import NamedTuple

from shared.runner.replay import spell_keys
from shared.screen.colours import channels
from tests.driver import Played

FOLDER = Path(__file__).parent / "goldens"
_MIXED = [letter for letter in ascii_letters if letter not in "abcdef"] + [
    chr(code) for code in range(0xC0, 0x17F)
]


class Scene(NamedTuple):
    """`keys` is as for Played. Timed waits run out by themselves, unless the keys have <Wait>."""

    keys: object = ""
    seed: int = 7
    flags: str = ""
    prepare: object = None  # is handed the folder first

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
    ]
    return "\n".join(lines) + "\n"
