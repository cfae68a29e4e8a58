"""The table of returns."""

from proker.screens.app import App
from proker.screens.widgets.dialogs import PAGE, read, sheet
from proker.study.reports import return_lines
from proker.words.chart import BACK_KEY
from proker.words.dialogs import TITLED
from proker.words.menus import RETURNS
from shared.widgets import popup


def show_returns(app: App) -> None:
    table = app.game.table
    title = app.say(TITLED, RETURNS, table.name)
    sheet(app, title, BACK_KEY, app.terms)
    app.console.show()  # the figures take a moment
    lines = return_lines(table, app.french, app.game.machine)
    read(app, title, [part for line in lines for part in popup.wrap(line, PAGE.width)], app.terms)
