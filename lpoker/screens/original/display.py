"""DISPLAY: each player's numbers in private, as a list or as a QR code."""

from collections.abc import Sequence

from lpoker import qr
from lpoker.game import Player
from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, READY, TEXT
from lpoker.screens.widgets.codes import QR_KEYS, show_code
from lpoker.sheets import COLUMN_GAMES, game_line
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.popup import wrap

_BOX = Area(10, 20, 7, 43)


def display(desk: Desk, players: Sequence[Player] | None = None) -> None:
    for player in desk.files.game.players if players is None else players:
        desk.view.frame("Display Game Numbers")
        strip = ("Esc goes back to the main menu", 22, 39)
        desk.view.offer([("#", "Show the numbers as a QR code, for a phone"), ("Esc", "Menu")])
        desk.view.ready_box(_BOX, strip, f"Game List for {player.name}", is_private=True)
        while (key := desk.console.key()) in QR_KEYS and not _show_codes(desk, player):
            pass
        if key == keys.ESCAPE:
            return
        if key in QR_KEYS:  # whose phone has the numbers now
            continue
        _list_numbers(desk, player)
        if desk.console.key() == keys.ESCAPE:
            return


def _list_numbers(desk: Desk, player: Player) -> None:
    desk.view.clear()
    desk.view.offer([])
    for index, number in enumerate(player.numbers):
        side, line = divmod(index, COLUMN_GAMES)
        row, column = 3 + 2 * line, 8 + 40 * side
        desk.console.write(row, column, game_line(index + 1, number), TEXT)
    desk.console.write(row + 2, column, READY, PROMPT)


def _show_codes(desk: Desk, player: Player) -> bool:
    """True once they have all been seen."""
    games, label = len(player.numbers), desk.files.store.deal_label()
    for first in range(1, games + 1, qr.GAMES_PER_CODE):
        last = min(games, first + qr.GAMES_PER_CODE - 1)
        caption = ["Games", f"{first} to {last}", "", *wrap(label.replace(",", ""), 10)]
        onward = "next ten" if last < games else "done"
        if not show_code(desk, qr.code_for(player, first, label), caption, onward):
            return False
    return True
