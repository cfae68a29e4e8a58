"""The banner on the screen, and the keyboard for the mouse."""

from string import ascii_uppercase, digits

from pasgames.block.font import HEIGHT
from pasgames.block.pictures import INKS_DOWN, WALL, cover_with_bricks
from pasgames.block.rules import all_large, large
from pasgames.kit.backdrop import blend, has_shades
from pasgames.kit.ui import UI
from shared.art.controls import ERASE
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.number_pad import OK, SPACE, NumberPad

PAGE = Area(2, 3, 2 * (HEIGHT + 1), 76)
_WALL = PAGE.inset(0, -2)
KEYBOARD = NumberPad(
    Area(18, 2, 4, 78),
    (
        " ".join(ascii_uppercase),
        " ".join([*digits, *"!?.,'-", *[SPACE] * 5, ERASE, ERASE, OK, OK, OK]),
    ),
    WALL,
)


def show(ui: UI, lines: list[str]) -> None:
    ui.clear(WALL)
    height = len(lines) * (HEIGHT + 1)
    if height > PAGE.height:
        ui.page(PAGE, all_large(lines), Style(colours.YELLOW, WALL))
        return
    blocks = [large(line) for line in lines]
    if 2 * max(len(row) for block in blocks for row in block) <= PAGE.width:  # square bricks fit
        blocks = [["".join(2 * it for it in row) for row in block] for block in blocks]
    for number, block in enumerate(blocks):
        top = PAGE.top + (PAGE.height - height + 1) // 2 + number * (HEIGHT + 1)
        _draw_bricks(ui.console, top, 41 - max(map(len, block)) // 2, block)
    cover_with_bricks(ui.console, _WALL, lines)


def _draw_bricks(console: Console, top: int, left: int, block: list[str]) -> None:
    """Only colour is added to the letters, so what is copied from the screen is the banner."""
    bricks = [(y, x, it) for y, row in enumerate(block) for x, it in enumerate(row) if it != " "]
    for y, x, letter in bricks:
        ink = INKS_DOWN[y]
        style = (
            Style(blend(ink, colours.BLACK, 0.45), ink) if has_shades(console) else Style(ink, WALL)
        )
        console.write(top + y, left + x, letter, style)
