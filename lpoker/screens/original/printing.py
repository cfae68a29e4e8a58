"""PRINT: a sheet for each player, with a pause to tear off the one before."""

from collections.abc import Sequence

from lpoker import sheets
from lpoker.game import Player
from lpoker.printers import Printers
from lpoker.screens.desk import Desk
from shared.screen import keys
from shared.screen.cells import Area

_BOX = Area(10, 11, 7, 60)


def print_sheets(desk: Desk, selection: Sequence[Player] | None = None) -> None:
    desk.view.frame("Print Game Numbers")
    desk.view.ready_box(_BOX, ("No printer? Then press Esc", 19, 44), "Prepare the Printer.")
    printers = Printers(desk.options, desk.files.store)
    desk.view.notice(f"Printing goes to {printers.sheets_target}")
    players, left_out = selection, ""
    if players is None:
        players, left_out = sheets.at_the_table(desk.files.store, desk.files.game)
    desk.view.news = left_out
    if desk.console.key() == keys.ESCAPE or not players:
        return
    (printer, label), eject = printers.for_sheets(), selection is None
    for player in players:
        printer.lines(sheets.ADVANCE)
        waiting = f"Preparing to print Numbers for {player.name}"
        desk.view.ready_box(_BOX, ("Esc stops the printing", 22, 38), waiting)
        if desk.console.key() == keys.ESCAPE:
            eject = True
            break
        printer.lines(sheets.sheet(player, label))
    if eject:
        printer.form_feed()
    desk.view.news = f"{left_out} {printer.finish()}".strip()
