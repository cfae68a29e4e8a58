"""The coach: grades a hold, keeps the history, and names the chart's line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from proker.poker.game import Game, Money
from proker.saving.history import history_file
from proker.screens.app import App
from proker.screens.widgets.waiting import wait_for_chart
from proker.solver.one_hand import ranked, shortfall, solve
from proker.study import judging
from proker.study.history import History, Mistake, Tally, kind_of
from proker.study.judging import Judgement
from proker.words import chart as words
from proker.words import figures
from proker.words.saving import HISTORY_NOT_SAVED, SET_ASIDE
from shared.cards import Card
from shared.errors import FileProblem

if TYPE_CHECKING:
    from proker.chart.chart import Chart

_IDLE_SECONDS = 0.3


def update_history(app: App, change: Callable[[History], History]) -> bool:
    """Save a change to the player's history. If that fails, say so and return False."""
    try:
        kept = (
            history_file(app.folder, app.player).update(lambda old: change(old or History())).kept
        )
    except FileProblem:
        app.news = app.news or [(HISTORY_NOT_SAVED,)]
        return False
    if kept:
        app.news.append((SET_ASIDE, kept.name))
    return True


def remember(app: App, hand: Sequence[Card], mask: int) -> None:
    """Add a decision to the history, whose tallies count money whatever Best Choice goes for."""
    table, stake = app.game.table, app.game.stake
    holds, variant = solve(hand, table), table.variant
    best = ranked(holds)[0]
    lost = shortfall(holds[mask], best, False)
    one = Tally(1, int(not lost), float(stake * lost), float(lost))
    kind = kind_of(hand, best.mask, variant)
    made = [Mistake(variant, tuple(hand), mask)] if judge(app, hand, mask, stake).is_mistake else []
    update_history(app, lambda history: history.count(kind, one).note(*made))


def adopt_mistakes(app: App, game: Game) -> None:
    """Move the mistakes that a game of an earlier release holds to the player's list."""
    made = [Mistake(game.table.variant, it.hand, it.hold) for it in game.old_mistakes]
    if made and update_history(app, lambda history: history.note(*made)):
        game.old_mistakes = []


def judge(app: App, hand: Sequence[Card], mask: int, stake: Money) -> Judgement:
    if app.preferences.for_chance:
        holds = solve(hand, app.game.table)
        return judging.by_chance(holds[mask], holds)
    return judge_payoff(app, hand, mask, stake)


def judge_payoff(app: App, hand: Sequence[Card], mask: int, stake: Money) -> Judgement:
    """Judge a hold against the chart, if that is wanted and ready, or else perfect play."""
    holds, chart = solve(hand, app.game.table), grading_chart(app)
    standard = holds[chart.play(hand)[1]] if chart else ranked(holds)[0]
    return judging.by_payoff(holds[mask], standard, stake, app.training.ignored_cents)


def _wants_chart(app: App) -> bool:
    return app.training.against_chart and not app.preferences.for_chance


def grading_chart(app: App) -> Chart | None:
    return app.tutors.of(app.game.table).chart if _wants_chart(app) else None


def await_standard(app: App) -> None:
    """Work out the chart, if holds are graded against it. Esc gives up."""
    if _wants_chart(app):
        wait_for_chart(app)


def given_up(app: App, judged: Judgement) -> str:
    """What the hold gives up, in dollars or in chance, whichever the player goes for."""
    if app.preferences.for_chance:
        return app.percent(shortfall(judged.held, judged.standard, for_chance=True), 3)
    return app.say(figures.cost(judged.cost))


def prepare_chart(app: App) -> bool:
    """Work on the chart until a key comes. True if it has just been finished."""
    tutor, console = app.tutors.of(app.game.table), app.console
    if tutor.chart or not console.pause(_IDLE_SECONDS):
        return False
    while not tutor.chart and console.pause(0):
        tutor.step()
    return bool(tutor.chart)


def line_that_applies(app: App, hand: Sequence[Card], held: int | None = None) -> str:
    """The chart's line for this hand. Given `held`, the line or card that decides against it."""
    if app.preferences.for_chance:
        return ""  # a chart goes for the payoff
    chart: Chart | None = app.tutors.of(app.game.table).chart
    if not chart:
        return app.say(words.LINE_COMING) if app.preferences.coach else ""
    if held is not None:
        from proker.chart.reasons import reason

        return app.say(reason(chart, hand, held))
    row, mask = chart.play(hand)
    holds = solve(hand, chart.table)
    is_exception = holds[mask].score < max(hold.score for hold in holds)
    return app.say(words.EXCEPTION if is_exception else words.LINE, row + 1, chart.hold_words(row))
