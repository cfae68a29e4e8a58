"""A field of squares in a terminal. Each is two columns wide, with its character in the middle."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from shared.console import Console
from shared.screen.cells import Cell
from shared.screen.colours import GREY, Style, is_light


def draw_squares(console: Console, top: int, left: int, rows: Sequence[Sequence[Cell]]) -> None:
    """The characters go in every other column, and half blocks between them share the colours."""
    has_halves = console.display.has_half_blocks and not console.display.monochrome
    for row, squares in enumerate(rows, top):
        cells: list[Cell] = []
        for square, (_, following) in pairwise([*squares, squares[-1]]):
            cells += square, _between(square[1].bg, following.bg if has_halves else square[1].bg)
        console.put(row, left, cells)


@lru_cache(256)
def _between(first: int, second: int) -> Cell:
    if first == second:
        return " ", Style(GREY, first)
    # The brighter colour is the ink, because some terminals have only dim backgrounds.
    return ("▐", Style(second, first)) if is_light(second) else ("▌", Style(first, second))


def draw_legend_entry(
    console: Console, row: int, column: int, square: Cell, meaning: str, style: Style
) -> int:
    """A square and what it means. Returns the column after them."""
    draw_squares(console, row, column, [[(" ", style), square, (" ", style)]])
    return console.write(row, column + 5, meaning, style)
