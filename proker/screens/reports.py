"""The history and the table of returns."""

from proker.saving import saves
from proker.screens.sitting import Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, plot, sheet
from proker.study.history import STRETCH, history_file
from proker.study.reports import history_lines, return_lines
from proker.words import reports as words
from proker.words.menus import HISTORY, RETURNS
from proker.words.saving import SAVED
from proker.words.windows import ANY_KEY, TITLED
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import LIGHT_GREEN, YELLOW

_TREND = Area(17, 4, 4, 74)


def show_history(sitting: Sitting) -> None:
    console, note = sitting.console, ""
    try:
        history = history_file(sitting.folder, sitting.player).read()
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))
        return
    if not history or not history.kinds:
        sitting.news = [(words.NO_HISTORY,)]
        return
    heading, *rows, total = history_lines(history, sitting.french)
    shares = [it.right / it.hands for it in history.trend[-_TREND.width :]]
    while True:
        sheet(sitting, sitting.say(HISTORY), words.HISTORY_KEYS)
        console.write(4, 4, heading, HEADING)
        console.write_lines(5, 4, rows, PAPER)
        console.write(5 + len(rows), 4, total, HEADING)
        console.write(_TREND.top - 1, 4, sitting.say(words.TREND, STRETCH), PAPER)
        plot(
            console,
            _TREND,
            [(max(0.01, 2 * it - 1), LIGHT_GREEN if it >= 0.9 else YELLOW) for it in shares],
        )
        console.centre(_TREND.bottom + 1, note[:76], PAPER, SHEET)
        if keys.command(console.key()) != "E":
            return
        try:
            path = files.unused(saves.data_file(sitting.folder, "History.csv"))
            files.save(path, history.as_csv().encode())
            note = sitting.say(SAVED, f"{saves.DATA_FOLDER}/{path.name}")
        except FileProblem as trouble:
            note = sitting.explain(trouble)


def show_returns(sitting: Sitting) -> None:
    console, table = sitting.console, sitting.game.table
    sheet(sitting, sitting.say(TITLED, RETURNS, table.name), ANY_KEY, sitting.terms)
    console.button(SHEET, keys.SPACE)
    console.show()
    lines = return_lines(table, sitting.french)
    top = SHEET.top + 1 + (19 - len(lines)) // 2
    for row, line in enumerate(lines):
        console.write(
            top + row, 4, line[:75], HEADING if row in (0, len(table.pays) + 2) else PAPER
        )
    console.key()
