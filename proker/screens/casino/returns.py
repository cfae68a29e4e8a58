"""The table of returns."""

from proker.screens.app import App
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, sheet
from proker.study.reports import return_lines
from proker.words.dialogs import ANY_KEY, TITLED
from proker.words.menus import RETURNS
from shared.screen import keys


def show_returns(app: App) -> None:
    console, table = app.console, app.game.table
    sheet(app, app.say(TITLED, RETURNS, table.name), ANY_KEY, app.terms)
    console.button(SHEET, keys.SPACE)
    console.show()
    lines = return_lines(table, app.french)
    top = SHEET.top + 1 + (19 - len(lines)) // 2
    for row, line in enumerate(lines):
        console.write(
            top + row, 4, line[:75], HEADING if row in (0, len(table.pays) + 2) else PAPER
        )
    console.key()
