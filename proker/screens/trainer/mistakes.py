"""The player's one list of mistakes, from play, drills and timed tests."""

from proker.saving.history import history_file
from proker.screens.app import App
from proker.screens.table import coach
from proker.screens.trainer.drills import drill_mistakes
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, sheet
from proker.study.history import History, Mistake
from proker.words import coach as words
from proker.words.dialogs import TITLED
from proker.words.menus import MISTAKES
from shared.errors import FileProblem
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, YELLOW, Style
from shared.widgets.bar_menu import BarMenu

_LIST = Area(5, 3, 15, 76)
_ROW = " {:28}{:28}{:>18}"


def review_mistakes(app: App) -> None:
    """List the mistakes of the game in play, newest first, and drill them from the chosen one."""
    try:
        history = history_file(app.folder, app.player).read() or History()
    except FileProblem as trouble:
        app.tell(app.explain(trouble))
        return
    rows = {it.hand: row for it in history.mistakes[::-1] if (row := _row(app, it))}
    if not rows:
        app.news = [(words.NO_MISTAKES,)]
        return
    console = app.console
    sheet(app, app.say(TITLED, MISTAKES, app.game.table.name), words.LIST_KEYS, app.terms)
    console.centre(_LIST.top - 2, app.say(words.ABOUT_MISTAKES, len(rows)), PAPER, SHEET)
    heading = _ROW.format(*app.say(words.MISTAKE_COLUMNS).split("|"))
    console.write(_LIST.top - 1, _LIST.left, heading, HEADING)
    menu = BarMenu(_LIST, list(rows.values()), PAPER, Style(BLACK, YELLOW))
    if isinstance(first := menu.choose(console, ends=[keys.ESCAPE]), int):
        hands = list(rows)
        app.news = drill_mistakes(app, hands[first:] + hands[:first])


def _row(app: App, mistake: Mistake) -> str | None:
    """The list's row, or None if this is no mistake with the pays and options now in use."""
    variant, hand, hold = mistake
    if variant != app.game.table.variant:
        return None
    if hold is None:
        return _ROW.format(app.spell(hand), "?", "")
    judged = coach.judge(app, hand, hold, app.game.stake)
    if not judged.is_mistake:
        return None
    return _ROW.format(app.spell(hand), app.spell(hand, hold), coach.given_up(app, judged))
