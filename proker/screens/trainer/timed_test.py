"""Hands against the clock, with no odds on the screen and no word from the coach until the end."""

from fractions import Fraction
from math import ceil
from random import Random

from proker.screens.app import App
from proker.screens.table import coach, drawing
from proker.screens.table.scene import CARD_KEYS, Button, Scene
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, pick, sheet
from proker.study.history import Mistake
from proker.study.timed_test import Answer, Result
from proker.words import training as words
from proker.words.dialogs import TITLED
from proker.words.figures import cost
from proker.words.play import RETURN
from shared.cards import Card
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLUE, WHITE, YELLOW, Style

_MINUTES = (1, 2, 5, 10)
_MOST_ERRORS_SHOWN = 7
_BUTTONS = [
    [Button(keys.ENTER, RETURN, (words.NEXT_HAND,))],
    [Button(keys.ESCAPE, "Esc", (words.FINISH,))],
]


class _Clock:
    """A countdown that runs only while the player is waited for."""

    def __init__(self, console: Console, limit: int) -> None:
        self._console, self._limit, self._used = console, limit, 0.0

    @property
    def left(self) -> int:
        return ceil(self._limit - self._used)

    @property
    def used(self) -> int:
        return max(1, min(round(self._used), self._limit))

    def key(self) -> str | None:
        """The next key, or None when the seconds that are shown change."""
        tick = self._limit - self.left + 1
        key = self._console.key_within(tick - self._used)
        self._used = tick if key is None else self._used + self._console.last_wait
        return key


def _on_a_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def timed_test(app: App) -> None:
    picked = pick(app, words.TIMED_TEST, [app.say(words.MINUTES, it) for it in _MINUTES])
    if picked is None:
        return
    coach.await_standard(app)
    while (result := _run(app, 60 * _MINUTES[picked])).answers:
        _note_errors(app, result)
        _draw_result(app, result)
        # Keys that were meant for the last hand must not close its result.
        while (key := keys.command(app.console.key())) not in ("A", keys.ESCAPE):
            pass
        if key == keys.ESCAPE:
            return
    app.news = [(words.NOTHING_ANSWERED,)]


def _note_errors(app: App, result: Result) -> None:
    variant = app.game.table.variant
    if made := [Mistake(variant, it.hand, it.judged.held.mask) for it in result.errors[::-1]]:
        coach.update_history(app, lambda history: history.note(*made))


def _run(app: App, seconds: int) -> Result:
    chance = Random(app.effects.random())  # apart from the game's, so that no deal changes
    clock, game, answers = _Clock(app.console, seconds), app.game, list[Answer]()
    while True:
        hand = tuple(chance.sample(game.table.variant.deck, 5))
        if (hold := _ask(app, hand, clock, len(answers) + 1)) is None:
            return Result(answers, clock.used)
        answers.append(Answer(hand, coach.judge_payoff(app, hand, hold, game.stake)))


def _ask(app: App, hand: tuple[Card, ...], clock: _Clock, number: int) -> int | None:
    """The hold, or None if the test is over."""
    scene = Scene(hand, [], _BUTTONS, hand, choosing=True, marks=0, hides_odds=True)
    scene.hand_number, scene.is_practice = app.game.hands, True
    while clock.left > 0:
        scene.prompt = [(words.TESTING, _on_a_clock(clock.left), number)]
        drawing.draw(app, scene)
        key = clock.key()
        if key in (keys.ENTER, keys.ESCAPE):
            return scene.hold if key == keys.ENTER else None
        scene.hold ^= CARD_KEYS.get(key or "", 0)
    return None


def _draw_result(app: App, result: Result) -> None:
    console, say, game = app.console, app.say, app.game
    sheet(app, say(TITLED, words.TIMED_TEST, game.table.name), words.RESULT_KEYS, app.terms)
    standard = words.THE_CHART if coach.grading_chart(app) else words.PERFECT
    facts = app.money(game.stake), _on_a_clock(result.seconds), say(standard).lower()
    hands = len(result.answers)
    right = say(words.RIGHT_OF, result.right, hands)
    console.centre(4, summary := say(words.TESTED, right, *facts), HEADING, SHEET)
    figures = {
        words.ACCURACY: app.percent(Fraction(result.right, hands), 1),
        words.HANDS_AN_HOUR: app.count(result.hands_an_hour),
        words.LOST_AN_HOUR: say(app.money(result.lost_an_hour)),
    }
    for place, (label, figure) in enumerate(figures.items()):
        tile = Area(6, 4 + 25 * place, 5, 24)
        console.fill(tile, Style(WHITE, BLUE))
        console.centre(tile.top + 1, say(label), Style(WHITE, BLUE), tile)
        console.centre(tile.top + 3, figure, Style(YELLOW, BLUE), tile)
    _draw_errors(app, result.errors[:_MOST_ERRORS_SHOWN])
    console.focus = 4, 1 + (SHEET.width - len(summary)) // 2


def _draw_errors(app: App, errors: list[Answer]) -> None:
    console, line = app.console, "{:22}{:20}{:20}{:>12}".format
    if not errors:
        console.centre(14, app.say(words.NO_ERRORS), PAPER, SHEET)
        return
    console.write(12, 4, line(*app.say(words.ERROR_COLUMNS).split("|")), HEADING)
    for row, (hand, judged) in enumerate(errors, 13):
        holds = (app.spell(hand, it) for it in (31, judged.held.mask, judged.standard.mask))
        console.write(row, 4, line(*holds, app.say(cost(judged.cost)))[:75], PAPER)
