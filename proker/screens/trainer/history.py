"""The player's history."""

from proker.saving import saves
from proker.saving.history import history_file
from proker.screens.app import App
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, plot, sheet
from proker.study.history import STRETCH
from proker.study.reports import history_lines
from proker.words import reports as words
from proker.words.menus import HISTORY
from proker.words.saving import SAVED
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import LIGHT_GREEN, YELLOW

_TREND = Area(17, 4, 4, 74)


def show_history(app: App) -> None:
    console, note = app.console, ""
    try:
        history = history_file(app.folder, app.player).read()
    except FileProblem as trouble:
        app.tell(app.explain(trouble))
        return
    if not history or not history.kinds:
        app.news = [(words.NO_HISTORY,)]
        return
    heading, *rows, total = history_lines(history, app.french)
    shares = [it.right / it.hands for it in history.trend[-_TREND.width :]]
    while True:
        sheet(app, app.say(HISTORY), words.HISTORY_KEYS, app.say(words.HISTORY_TERMS))
        console.write(4, 4, heading, HEADING)
        console.write_lines(5, 4, rows, PAPER)
        console.write(5 + len(rows), 4, total, HEADING)
        console.write(_TREND.top - 1, 4, app.say(words.TREND, STRETCH), PAPER)
        plot(
            console,
            _TREND,
            [(max(0.01, 2 * it - 1), LIGHT_GREEN if it >= 0.9 else YELLOW) for it in shares],
        )
        console.centre(_TREND.bottom + 1, note[:76], PAPER, SHEET)
        if keys.command(console.key()) != "E":
            return
        try:
            path = files.unused(saves.data_file(app.folder, "History.csv"))
            files.save(path, history.as_csv().encode())
            note = app.say(SAVED, f"{saves.DATA_FOLDER}/{path.name}")
        except FileProblem as trouble:
            note = app.explain(trouble)
