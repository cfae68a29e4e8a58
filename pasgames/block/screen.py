"""The banner on the screen, and the keyboard for the mouse."""

from string import ascii_uppercase, digits

from pasgames.block.font import HEIGHT
from pasgames.block.pictures import INKS_DOWN, cover_with_bricks
from pasgames.block.rules import all_large, large
from pasgames.kit.ui import UI
from shared.art.controls import ERASE
from shared.screen import colours
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.number_pad import OK, SPACE, NumberPad

PAGE = Area(2, 3, 2 * (HEIGHT + 1), 76)
KEYBOARD = NumberPad(
    Area(18, 2, 4, 78),
    (
        " ".join(ascii_uppercase),
        " ".join([*digits, *"!?.,'-", *[SPACE] * 5, ERASE, ERASE, OK, OK, OK]),
    ),
)


def show(ui: UI, lines: list[str]) -> None:
    ui.clear()
    height = len(lines) * (HEIGHT + 1)
    if height > PAGE.height:
        ui.page(PAGE, all_large(lines), Style(colours.YELLOW))
        return
    for number, block in enumerate(map(large, lines)):
        top = PAGE.top + (PAGE.height - height) // 2 + number * (HEIGHT + 1)
        left = 41 - max(map(len, block)) // 2
        for row, (text, ink) in enumerate(zip(block, INKS_DOWN, strict=True), top):
            ui.console.write(row, left, text, Style(ink))
    cover_with_bricks(ui.console, PAGE.inset(0, -2), lines)
