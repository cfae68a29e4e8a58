"""SELECT: a queue of players to print or display."""

from lpoker.game import NAME_WIDTH
from lpoker.screens.desk import Desk
from lpoker.screens.original.display import display
from lpoker.screens.original.printing import print_sheets
from lpoker.screens.view import STRIP, TEXT
from shared.screen import keys
from shared.screen.cells import Area

_KEYS = (
    "Enter..Add or drop this name",
    "CsrUp..Move the bar up",
    "CsrDn..Move the bar down",
    "",
    "P......Print those chosen",
    "D......Display those chosen",
    "",
    "Esc....Back to the menu",
)


def select(desk: Desk) -> None:
    players = desk.files.game.players
    desk.view.frame("Choose the players to print or display: their names will flash", 6, 70)
    desk.view.panel(Area(6, 39, 14, 37), ["FUNCTION KEYS"], _KEYS)
    desk.view.list_names(desk.files.game.names)
    for row, key in ((14, "P"), (15, "D"), (17, keys.ESCAPE)):
        desk.console.button(Area(row, 41, 1, 33), key)
    chosen: set[int] = set()
    bar, key = 0, ""
    while key not in ("P", "D", keys.ESCAPE):
        _draw_queue(desk, chosen, bar)
        key = keys.command(desk.console.key())
        if (clicked := keys.answered(key)) is not None:
            bar, key = int(clicked), keys.ENTER
        if key == keys.ENTER:
            chosen ^= {bar}
        bar = (bar + {keys.ENTER: 1, keys.DOWN: 1, keys.UP: -1}.get(key, 0)) % len(players)
    queue = [players[seat] for seat in sorted(chosen)]
    if key == "P":
        print_sheets(desk, queue)
    elif key == "D":
        display(desk, queue)


def _draw_queue(desk: Desk, chosen: set[int], bar: int) -> None:
    shown = desk.console.display
    for seat, name in enumerate(desk.files.game.names):
        style = (STRIP if seat == bar else TEXT)._replace(blink=seat in chosen)
        desk.console.write(4 + seat, 10, name.ljust(NAME_WIDTH), style)
        desk.console.button(Area(4 + seat, 10, 1, NAME_WIDTH), keys.answer(seat))
        if shown.monochrome or not shown.blink:
            desk.console.write(4 + seat, 36, "*" if seat in chosen else " ", TEXT)
    desk.console.focus = 4 + bar, 10
