"""The coach: grades a hold, keeps the history, and names the chart's line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from proker.poker.game import Money
from proker.screens.sitting import Sitting
from proker.screens.waiting import wait_for_chart
from proker.solver.one_hand import ranked, shortfall, solve
from proker.study import judging
from proker.study.history import History, Tally, history_file, kind_of
from proker.study.judging import Judgement
from proker.words import chart as words
from proker.words import figures
from proker.words.saving import HISTORY_NOT_SAVED, SET_ASIDE
from shared.cards import Card
from shared.errors import FileProblem

if TYPE_CHECKING:
    from proker.chart.chart import Chart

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


def judge(sitting: Sitting, hand: Sequence[Card], mask: int, stake: Money) -> Judgement:
    if sitting.preferences.for_chance:
        holds = solve(hand, sitting.game.table)
        return judging.by_chance(holds[mask], holds)
    return judge_payoff(sitting, hand, mask, stake)


def judge_payoff(sitting: Sitting, hand: Sequence[Card], mask: int, stake: Money) -> Judgement:
    """Perfect play stands in for a chart that is not ready."""
    holds, chart = solve(hand, sitting.game.table), grading_chart(sitting)
    standard = holds[chart.play(hand)[1]] if chart else ranked(holds)[0]
    return judging.by_payoff(holds[mask], standard, stake, sitting.training.ignored_cents)


def _wants_chart(sitting: Sitting) -> bool:
    return sitting.training.against_chart and not sitting.preferences.for_chance


def grading_chart(sitting: Sitting) -> Chart | None:
    return sitting.tutors.of(sitting.game.table).chart if _wants_chart(sitting) else None


def await_standard(sitting: Sitting) -> None:
    """Work out the chart, if holds are graded against it. Esc gives up."""
    if _wants_chart(sitting):
        wait_for_chart(sitting)


def given_up(sitting: Sitting, judged: Judgement) -> str:
    """In dollars or in chance, whichever the player goes for."""
    if sitting.preferences.for_chance:
        return sitting.percent(shortfall(judged.held, judged.standard, for_chance=True), 3)
    return sitting.say(figures.cost(judged.cost))


def prepare_chart(sitting: Sitting) -> bool:
    """Work on the chart until a key comes. True if it has just been finished."""
    tutor, console = sitting.tutors.of(sitting.game.table), sitting.console
    if tutor.chart or not console.pause(_IDLE_SECONDS):
        return False
    while not tutor.chart and console.pause(0):
        tutor.step()
    return bool(tutor.chart)


def line_that_applies(sitting: Sitting, hand: Sequence[Card], held: int | None = None) -> str:
    """Given what was held, it names the line or the card that decides against that."""
    if sitting.preferences.for_chance:
        return ""  # a chart goes for the payoff
    chart: Chart | None = sitting.tutors.of(sitting.game.table).chart
    if not chart:
        return sitting.say(words.LINE_COMING) * sitting.preferences.coach
    if held is not None:
        from proker.chart.reasons import reason

        return sitting.say(reason(chart, hand, held))
    row, mask = chart.play(hand)
    holds = solve(hand, chart.table)
    is_exception = holds[mask].score < max(hold.score for hold in holds)
    return sitting.say(
        words.EXCEPTION if is_exception else words.LINE, row + 1, chart.hold_words(row)
    )
