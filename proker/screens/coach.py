"""The coach: grades a hold, keeps the history, and names the chart's line."""

from collections.abc import Callable, Sequence

from proker.chart.chart import Chart
from proker.poker.game import Money
from proker.screens.sitting import Sitting
from proker.solver.one_hand import ranked, shortfall, solve
from proker.study.history import History, Tally, history_file, kind_of
from proker.words import chart as words
from proker.words.saving import HISTORY_NOT_SAVED, SET_ASIDE
from shared.cards import Card
from shared.errors import FileProblem

_IDLE_SECONDS = 0.3


def update_history(sitting: Sitting, change: Callable[[History], History]) -> None:
    try:
        kept = (
            history_file(sitting.folder, sitting.player)
            .update(lambda old: change(old or History()))
            .kept
        )
    except FileProblem:
        sitting.news = sitting.news or [(HISTORY_NOT_SAVED,)]
    else:
        sitting.news += [(SET_ASIDE, kept.name)] if kept else []


def remember(sitting: Sitting, hand: Sequence[Card], mask: int, bet: Money) -> None:
    """The history is of money, whichever aim Best Choice has."""
    table = sitting.game.table
    holds, variant = solve(hand, table), table.variant
    best = ranked(holds)[0]
    lost = shortfall(holds[mask], best, False)
    one = Tally(1, int(not lost), float(bet * lost), float(lost))
    kind = kind_of(hand, best.mask, variant)
    update_history(sitting, lambda history: history.add(variant, hand, kind, one))


def prepare_chart(sitting: Sitting) -> bool:
    """Work on the chart until a key comes. True if it has just been finished."""
    tutor, console = sitting.tutors.of(sitting.game.table), sitting.console
    if tutor.chart or not console.pause(_IDLE_SECONDS):
        return False
    while not tutor.chart and console.pause(0):
        tutor.step()
    return bool(tutor.chart)


def line_that_applies(sitting: Sitting, hand: Sequence[Card]) -> str:
    if sitting.preferences.for_chance:
        return ""  # a chart goes for the payoff
    chart: Chart | None = sitting.tutors.of(sitting.game.table).chart
    if not chart:
        return sitting.say(words.LINE_COMING) * sitting.preferences.coach
    row, mask = chart.play(hand)
    holds = solve(hand, chart.table)
    is_exception = holds[mask].score < max(hold.score for hold in holds)
    return sitting.say(words.EXCEPTION if is_exception else words.LINE, row + 1, chart.words(row))
