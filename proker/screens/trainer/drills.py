"""Hands for no money, each checked at once."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from proker.chart.chart import Chart
from proker.screens.app import App
from proker.screens.table import coach
from proker.screens.table.scene import Button
from proker.screens.trainer.question import ask
from proker.screens.widgets.dialogs import pick
from proker.screens.widgets.waiting import while_idle
from proker.study import exercises
from proker.study.history import History, history_file
from proker.words import drills as words
from proker.words.chart import CHART
from proker.words.phrase import Words
from proker.words.play import RETURN
from shared.cards import Card
from shared.errors import FileProblem
from shared.screen import keys

Cards = tuple[Card, ...]


def choose_drill(app: App) -> None:
    variant = app.game.table.variant
    try:
        history = history_file(app.folder, app.player).read() or History()
    except FileProblem:
        history = History()
    past = list(dict.fromkeys(hand for game, hand in history.mistakes[::-1] if game is variant))
    kinds = [app.say(it, len(past)) for it in (words.COSTLY, words.ONE_LINE, words.PAST)]
    match pick(app, words.DRILLS, kinds):
        case 0:
            hands = exercises.costly_decisions(app.game.table, _chance(app), history)
            app.news = _drill(app, hands, (words.NONE_COSTLY,))
        case 1:
            from proker.screens.trainer.chart import show_chart

            show_chart(app)
        case 2:

            def settle(hand: Cards, is_right: bool) -> None:
                if is_right:
                    coach.update_history(app, lambda it: it.learn(variant, hand))
                else:
                    past.append(hand)

            app.news = _drill(app, past, (words.ALL_LEARNT,), settle)


def drill_line(app: App, chart: Chart, row: int) -> list[Words]:
    hands: Iterator[Cards] = exercises.of_one_line(chart, row, _chance(app))
    return _drill(app, hands, (words.ALL_LEARNT,))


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
    game, onward = app.game, Button(keys.ENTER, RETURN, (words.NEXT,))
    for hand in hands:
        while_idle(app, CHART, app.tutors.of(game.table).work)  # for its reasons
        is_right = ask(app, hand, game.stake, (words.DRILL, right, asked), onward)
        if is_right is None:
            break
        right, asked = right + is_right, asked + 1
        settle(hand, is_right)
        news, app.news = app.news or news, []
        if app.console.key() == keys.ESCAPE:
            break
    else:
        news = news or [ending]
    return [(words.DRILLED, right, asked), *news] if asked else news
