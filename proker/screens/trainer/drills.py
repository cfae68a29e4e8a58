"""Hands for no money, each checked at once."""

from collections.abc import Callable, Iterable
from operator import methodcaller
from random import Random

from proker.chart.chart import Chart
from proker.saving.history import history_file
from proker.screens.app import App
from proker.screens.table import coach
from proker.screens.trainer.question import ask
from proker.study import exercises
from proker.study.history import History, Mistake
from proker.words import drills as words
from proker.words.phrase import Words
from shared.cards import Card
from shared.errors import FileProblem
from shared.screen import keys

Cards = tuple[Card, ...]


def drill_costly_decisions(app: App) -> None:
    try:
        history = history_file(app.folder, app.player).read() or History()
    except FileProblem:
        history = History()
    hands = exercises.costly_decisions(app.game.table, _chance(app), history)
    app.news = _drill(app, hands, (words.NONE_COSTLY,))


def drill_line(app: App, chart: Chart, row: int) -> list[Words]:
    return _drill(app, exercises.of_one_line(chart, row, _chance(app)), (words.ALL_LEARNT,))


def drill_mistakes(app: App, hands: list[Cards]) -> list[Words]:
    """Ask each hand until it is right, which takes it off the list of mistakes."""

    def settle(hand: Cards, is_right: bool) -> None:
        if is_right:
            coach.update_history(app, lambda it: it.learn(app.game.table.variant, hand))
        else:
            hands.append(hand)

    return _drill(app, hands, (words.ALL_LEARNT,), settle)


def _chance(app: App) -> Random:
    """A source of chance apart from the game's, so that a drill changes no deal."""
    return Random(app.effects.random())


def _drill(
    app: App,
    hands: Iterable[Cards],
    ending: Words,
    settle: Callable[[Cards, bool], object] = lambda *_: None,
) -> list[Words]:
    """Ask each hand until Esc, and return what to tell the player."""
    right = asked = 0
    news: list[Words] = []  # of the history. It waits for the end, so as not to hide a question.
    table = app.game.table
    for hand in hands:
        if not (judged := ask(app, hand, (words.DRILL, right, asked))):
            break
        asked += 1
        if judged.is_mistake:
            mistake = Mistake(table.variant, hand, judged.held.mask)
            coach.update_history(app, methodcaller("note", mistake))
        else:
            right += 1
        settle(hand, not judged.is_mistake)
        news, app.news = app.news or news, []
        if app.console.key() == keys.ESCAPE:
            break
    else:
        news = news or [ending]
    return [(words.DRILLED, right, asked), *news] if asked else news
