"""Hands against the clock, with no odds on the screen and no word from the coach until the end."""

from fractions import Fraction
from math import ceil
from random import Random

from proker.screens import coach, drawing
from proker.screens.scene import CARD_KEYS, Button, Scene
from proker.screens.sitting import Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, pick, sheet
from proker.study.timed_test import Answer, Result
from proker.words import training as words
from proker.words.figures import cost
from proker.words.play import RETURN
from proker.words.windows import TITLED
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
    """Runs only while the player is waited for."""

    def __init__(self, console: Console, limit: int) -> None:
        self._console, self._limit, self._used = console, limit, 0.0

    @property
    def left(self) -> int:
        return ceil(self._limit - self._used)

    @property
    def used(self) -> int:
        return max(1, min(round(self._used), self._limit))

    def key(self) -> str | None:
        """None when the seconds that are shown change."""
        tick = self._limit - self.left + 1
        key = self._console.key_within(tick - self._used)
        self._used = tick if key is None else self._used + self._console.last_wait
        return key


def _on_a_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def timed_test(sitting: Sitting) -> None:
    picked = pick(sitting, words.TIMED_TEST, [sitting.say(words.MINUTES, it) for it in _MINUTES])
    if picked is None:
        return
    coach.await_standard(sitting)
    while (result := _run(sitting, 60 * _MINUTES[picked])).answers:
        _draw_result(sitting, result)
        # Keys that were meant for the last hand must not close its result.
        while (key := keys.command(sitting.console.key())) not in ("A", keys.ESCAPE):
            pass
        if key == keys.ESCAPE:
            return
    sitting.news = [(words.NOTHING_ANSWERED,)]


def _run(sitting: Sitting, seconds: int) -> Result:
    chance = Random(sitting.effects.random())  # apart from the game's, so that no deal changes
    clock, game, answers = _Clock(sitting.console, seconds), sitting.game, list[Answer]()
    while True:
        hand = tuple(chance.sample(game.table.variant.deck, 5))
        if (hold := _ask(sitting, hand, clock, len(answers) + 1)) is None:
            return Result(answers, clock.used)
        answers.append(Answer(hand, coach.judge_payoff(sitting, hand, hold, game.stake)))


def _ask(sitting: Sitting, hand: tuple[Card, ...], clock: _Clock, number: int) -> int | None:
    """The hold, or None if the test is over."""
    scene = Scene(hand, [], _BUTTONS, hand, choosing=True, marks=0, hides_odds=True)
    scene.hand_number, scene.is_practice = sitting.game.hands, True
    while clock.left > 0:
        scene.prompt = [(words.TESTING, _on_a_clock(clock.left), number)]
        drawing.draw(sitting, scene)
        key = clock.key()
        if key in (keys.ENTER, keys.ESCAPE):
            return scene.hold if key == keys.ENTER else None
        scene.hold ^= CARD_KEYS.get(key or "", 0)
    return None


def _draw_result(sitting: Sitting, result: Result) -> None:
    console, say, game = sitting.console, sitting.say, sitting.game
    sheet(sitting, say(TITLED, words.TIMED_TEST, game.table.name), words.RESULT_KEYS, sitting.terms)
    standard = words.THE_CHART if coach.grading_chart(sitting) else words.PERFECT
    facts = sitting.money(game.stake), _on_a_clock(result.seconds), say(standard).lower()
    hands = len(result.answers)
    right = say(words.RIGHT_OF, result.right, hands)
    console.centre(4, summary := say(words.TESTED, right, *facts), HEADING, SHEET)
    figures = {
        words.ACCURACY: sitting.percent(Fraction(result.right, hands), 1),
        words.HANDS_AN_HOUR: sitting.count(result.hands_an_hour),
        words.LOST_AN_HOUR: say(sitting.money(result.lost_an_hour)),
    }
    for place, (label, figure) in enumerate(figures.items()):
        tile = Area(6, 4 + 25 * place, 5, 24)
        console.fill(tile, Style(WHITE, BLUE))
        console.centre(tile.top + 1, say(label), Style(WHITE, BLUE), tile)
        console.centre(tile.top + 3, figure, Style(YELLOW, BLUE), tile)
    _draw_errors(sitting, result.errors[:_MOST_ERRORS_SHOWN])
    console.focus = 4, 1 + (SHEET.width - len(summary)) // 2


def _draw_errors(sitting: Sitting, errors: list[Answer]) -> None:
    console, line = sitting.console, "{:22}{:20}{:20}{:>12}".format
    if not errors:
        console.centre(14, sitting.say(words.NO_ERRORS), PAPER, SHEET)
        return
    console.write(12, 4, line(*sitting.say(words.ERROR_COLUMNS).split("|")), HEADING)
    for row, (hand, judged) in enumerate(errors, 13):
        holds = (sitting.spell(hand, it) for it in (31, judged.held.mask, judged.standard.mask))
        console.write(row, 4, line(*holds, sitting.say(cost(judged.cost)))[:75], PAPER)
