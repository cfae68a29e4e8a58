"""Hands for no money, each checked at once."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from proker.chart.chart import Chart
from proker.screens import coach, trainer
from proker.screens.scene import Button
from proker.screens.sitting import Sitting
from proker.screens.waiting import while_idle
from proker.screens.windows import pick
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


def choose_drill(sitting: Sitting, show_chart: Callable[[], object]) -> None:
    variant = sitting.game.table.variant
    try:
        history = history_file(sitting.folder, sitting.player).read() or History()
    except FileProblem:
        history = History()
    past = list(dict.fromkeys(hand for game, hand in history.mistakes[::-1] if game is variant))
    kinds = [sitting.say(it, len(past)) for it in (words.COSTLY, words.ONE_LINE, words.PAST)]
    match pick(sitting, words.DRILLS, kinds):
        case 0:
            hands = exercises.costly_decisions(sitting.game.table, _chance(sitting), history)
            sitting.news = _drill(sitting, hands, (words.NONE_COSTLY,))
        case 1:
            show_chart()
        case 2:

            def settle(hand: Cards, is_right: bool) -> None:
                if is_right:
                    coach.update_history(sitting, lambda it: it.learn(variant, hand))
                else:
                    past.append(hand)

            sitting.news = _drill(sitting, past, (words.ALL_LEARNT,), settle)


def drill_line(sitting: Sitting, chart: Chart, row: int) -> list[Words]:
    hands: Iterator[Cards] = exercises.of_one_line(chart, row, _chance(sitting))
    return _drill(sitting, hands, (words.ALL_LEARNT,))


def _chance(sitting: Sitting) -> Random:
    """Apart from the game's own, so that a drill changes no deal."""
    return Random(sitting.effects.random())


def _drill(
    sitting: Sitting,
    hands: Iterable[Cards],
    ending: Words,
    settle: Callable[[Cards, bool], object] = lambda *_: None,
) -> list[Words]:
    """Returns what to tell the player."""
    right = asked = 0
    news: list[Words] = []  # of the history. It waits for the end, so as not to hide a question.
    game, onward = sitting.game, Button(keys.ENTER, RETURN, (words.NEXT,))
    for hand in hands:
        while_idle(sitting, CHART, sitting.tutors.of(game.table).work)  # for its reasons
        is_right = trainer.ask(sitting, hand, game.stake, (words.DRILL, right, asked), onward)
        if is_right is None:
            break
        right, asked = right + is_right, asked + 1
        settle(hand, is_right)
        news, sitting.news = sitting.news or news, []
        if sitting.console.key() == keys.ESCAPE:
            break
    else:
        news = news or [ending]
    return [*[(words.DRILLED, right, asked)] * bool(asked), *news]
