"""A QR code on the screen, in true black and white."""

from shared.colours import _PAPER, BLACK, Style
from shared.console import Console
from shared.pixels import Picture
from shared.screen import FEWEST_ROWS, WHOLE, Cell

PAPER = Style(BLACK, _PAPER)
_REVERSED = Style(_PAPER, BLACK)


def draw_code(console: Console, code: Picture) -> None:
    """In the middle of an empty white screen."""
    console.fill(WHOLE, PAPER)
    margin = (2 * FEWEST_ROWS - len(code) + 1) // 2
    for across, modules in enumerate(zip(*code, strict=True)):
        dark = [False] * (margin + 1) + [module == BLACK for module in modules] + [False] * 9
        for row in range(margin // 2, (margin + len(code) + 1) // 2):
            console.put(
                row + 1, 41 - len(code) // 2 + across, [_cell(*dark[2 * row : 2 * row + 4])]
            )


def _cell(above: bool, top: bool, bottom: bool, below: bool) -> Cell:
    """Some terminals leave a gap between rows, in which a cell's paper shows. So the paper is
    the colour that will run into its neighbour there, and not draw a line across a module."""
    if top == bottom:
        return " ", _REVERSED if top else PAPER
    if above == bottom == below:
        return "▀", _REVERSED if bottom else PAPER
    return "▄", _REVERSED if top else PAPER
