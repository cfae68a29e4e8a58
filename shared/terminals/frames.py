"""Works out which cells a terminal must be sent, in the form that it can show them."""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from shared.screen.cells import COLUMNS, PLAIN, Cell
from shared.screen.colours import (
    BLACK,
    DARK_GREY,
    GREY,
    TRUE_WHITE,
    WHITE,
    Style,
    is_light,
    nearest_dos,
)
from shared.screen.display import Display
from shared.screen.glyphs import STAND_INS, SYMBOLS

_BLANK_ROW: list[Cell] = [(" ", PLAIN)] * COLUMNS
_LONGEST_BRIDGE = 3
_UNDER_A_PICTURE: Cell = "", Style(-1, -1)  # unlike any real cell

CellSet = int  # a bit for each cell of the screen, row by row


class Run(NamedTuple):
    """Neighbouring cells of one style. Rows and columns count from 0 here."""

    row: int
    column: int
    text: str
    style: Style


def adapt(cell: Cell, display: Display, lit: bool = True) -> Cell:
    """The cell as this display shows it. Monochrome has grey, white and reversed grey."""
    glyph, (fg, bg, blink) = cell
    if blink and not lit:
        glyph = " "
    if display.monochrome and TRUE_WHITE in (fg, bg):
        return glyph, Style(fg, bg)
    if display.monochrome:
        bright = GREY if nearest_dos(fg) <= DARK_GREY else WHITE
        fg, bg = (BLACK, GREY) if is_light(bg) else (bright, BLACK)
    elif display.depth == "16":
        fg, bg = nearest_dos(fg), nearest_dos(bg)
    if glyph == "█" and not (display.monochrome and bg == GREY):
        # Many fonts leave seams between full blocks; a coloured space has none.
        glyph, bg = " ", GREY if display.monochrome else fg
    if glyph == " ":
        fg = BLACK if display.monochrome and bg == GREY else GREY
    return glyph.translate(STAND_INS[display.charset]), Style(fg, bg)


class Frames:
    """Remembers what a cleared terminal has been sent since."""

    def __init__(self, display: Display, paints_blanks: bool = False) -> None:
        """Some terminals clear to their theme's colour, so their blanks have to be painted."""
        self._cleared_row = [("", PLAIN)] * COLUMNS if paints_blanks else _BLANK_ROW
        self._adapt = lru_cache(4096)(lambda cell, lit: adapt(cell, display, lit))
        self._source: dict[int, tuple[list[Cell], int]] = {}
        self._shown: dict[int, list[Cell]] = {}
        self._lit = True
        self.blinking_rows: set[int] = set()

    def forget(self) -> None:
        self._source.clear()
        self._shown.clear()
        self.blinking_rows.clear()

    def changes(self, rows: list[list[Cell]], lit: bool, spared: CellSet = 0) -> list[Run]:
        """What to send. The `spared` cells are left alone, and sent once they no longer are."""
        stale = self.blinking_rows.copy() if lit != self._lit else set()
        self._lit = lit
        runs: list[Run] = []
        for number, row in enumerate(rows):
            columns = spared >> number * COLUMNS & (1 << COLUMNS) - 1
            if number in stale or (row, columns) != self._source.get(number):
                self._source[number] = row.copy(), columns
                self.blinking_rows.discard(number)
                if any(style.blink for _, style in row):
                    self.blinking_rows.add(number)
                shown = [self._adapt(cell, lit) for cell in row]
                for column in range(columns.bit_length()):
                    if columns >> column & 1:
                        shown[column] = _UNDER_A_PICTURE
                runs += self._row_changes(number, shown)
        return runs

    def _row_changes(self, number: int, row: list[Cell]) -> list[Run]:
        before, self._shown[number] = self._shown.get(number, self._cleared_row), row
        runs, column = [], 0
        changed = [
            new if new != old and new is not _UNDER_A_PICTURE else None
            for new, old in zip(row, before, strict=True)
        ]
        _bridge_gaps(changed, row)
        for style, cells in groupby(changed, key=lambda cell: cell[1] if cell else None):
            text = "".join(cell[0] if cell else " " for cell in cells)
            if style:
                runs += _split_after_symbols(Run(number, column, text, style))
            column += len(text)
        return runs


def _bridge_gaps(changed: list[Cell | None], row: list[Cell]) -> None:
    """Sending a few cells again, in the colours at hand, is shorter than a jump over them."""
    places = [column for column, cell in enumerate(changed) if cell]
    for last, following in pairwise(places):
        if 1 < following - last <= _LONGEST_BRIDGE + 1:
            gap, at_hand = row[last + 1 : following], row[last][1]
            if all(
                style == at_hand or (glyph, style.bg) == (" ", at_hand.bg) for glyph, style in gap
            ):
                changed[last + 1 : following] = gap


def _split_after_symbols(run: Run) -> list[Run]:
    """Some terminals draw suits and arrows double width, so a run ends at each of them."""
    if run.text.isascii():
        return [run]
    ends = [at for at, glyph in enumerate(run.text[:-1], 1) if glyph in SYMBOLS]
    return [
        Run(run.row, run.column + start, run.text[start:end], run.style)
        for start, end in zip([0, *ends], [*ends, len(run.text)], strict=True)
    ]


def fitted_to_height(rows: list[list[Cell]], height: int) -> list[list[Cell]]:
    """In a window one row short, a frame's foot moves up and carries the row that it covers."""
    if height >= len(rows) or rows[-1][0][0] != "╚":
        return rows[:height]
    *above, last, foot = rows
    used = [column for column, (glyph, _) in enumerate(last[1:-1], 1) if glyph != " "]
    if used:
        start, end = max(1, used[0] - 1), min(used[-1] + 2, COLUMNS - 1)
        line = [foot[1]]
        foot = [
            foot[0],
            *line * (start - 1),
            *last[start:end],
            *line * (COLUMNS - 1 - end),
            foot[-1],
        ]
    return [*above, foot]
