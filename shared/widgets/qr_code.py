"""A QR code on the screen, in true black and white."""

from shared.art.pixels import Picture
from shared.console import Console
from shared.screen.cells import FEWEST_ROWS, WHOLE, Cell
from shared.screen.colours import BLACK, TRUE_WHITE, Style

PAPER = Style(BLACK, TRUE_WHITE)
_REVERSED = Style(TRUE_WHITE, BLACK)


def draw_code(console: Console, code: Picture) -> None:
    """Draws the code in the middle of an empty white screen."""
    console.fill(WHOLE, PAPER)
    margin = (2 * FEWEST_ROWS - len(code) + 1) // 2
    light: Picture = ((None,) * len(code),)
    rows = [*light * margin, *code, *light]
    for row, pair in enumerate(zip(rows[::2], rows[1::2], strict=False), 1):
        cells = [_cell(top == BLACK, bottom == BLACK) for top, bottom in zip(*pair, strict=True)]
        console.put(row, 41 - len(code) // 2, cells)


def _cell(is_top_dark: bool, is_bottom_dark: bool) -> Cell:
    """Some terminals leave gaps around block characters, but none in a cell's paper. So whole
    cells are paper alone, and halves are white on black, which scanners were found to forgive."""
    if is_top_dark == is_bottom_dark:
        return " ", _REVERSED if is_top_dark else PAPER
    return "▄" if is_top_dark else "▀", _REVERSED
