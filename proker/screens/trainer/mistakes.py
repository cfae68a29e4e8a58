"""The list of mistakes, to replay."""

from proker.poker.game import Mistake
from proker.screens.app import WINDOW, App
from proker.screens.trainer.question import ask
from proker.solver.one_hand import solve
from proker.words import coach as words
from proker.words import figures
from proker.words.menus import MISTAKES
from proker.words.play import DOLLARS
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLUE, WHITE, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys


def review_mistakes(app: App) -> None:
    mistakes = app.game.mistakes[::-1]
    if not mistakes:
        app.news = [(words.NO_MISTAKES,)]
        return
    held = app.say(words.YOU_HELD)
    lines = [
        f" {app.spell(it.hand):20} {held}: {app.spell(it.hand, it.hold):20}"
        + _cost(app, it).rjust(27 - len(held))
        for it in mistakes
    ]
    console, area = app.console, Area.centred(min(len(lines), 14) + 5, 76)
    menu = BarMenu(
        Area(area.top + 2, area.left + 2, area.height - 5, 72), lines, WINDOW, Style(WHITE, BLUE)
    )
    while True:
        with console.overlay():
            popup.window(console, area, WINDOW, app.say(MISTAKES))
            centre_keys(console, area.bottom - 1, app.say(words.LIST_KEYS), WINDOW, area)
            console.write(area.top + 1, area.left + 3, f"{menu.index + 1}/{len(lines)}", WINDOW)
            console.write(area.top + 1, area.right - 6, app.say(words.COSTS), WINDOW)
            menu.draw(console)
            menu.mark_more(console, area.right - 1, WINDOW)
            key = console.key()
            if key == keys.ESCAPE or keys.clicked_at(key):
                return
            if menu.press(key):
                hand, _, bet = mistakes[menu.index]
                if ask(app, hand, bet, (words.TRY_AGAIN,)) is not None:
                    console.key()


def _cost(app: App, mistake: Mistake) -> str:
    holds = solve(mistake.hand, app.game.table)
    lost = max(hold.expected for hold in holds) - holds[mistake.hold].expected
    cost = figures.decimal(lost * mistake.bet, 2, app.french)
    return app.say(DOLLARS, cost)
