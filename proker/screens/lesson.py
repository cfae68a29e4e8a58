"""Draws what the coach has to say about a hold."""

from textwrap import wrap

from proker.poker.game import Mistake
from proker.screens import coach
from proker.screens.scene import Scene
from proker.screens.sitting import Sitting
from proker.words import coach as words
from proker.words import figures, training
from proker.words.menus import COACH
from proker.words.play import ANY_WIN, EXPECTED
from proker.words.windows import TITLED
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import GREEN, RED, WHITE, YELLOW, Style

_WIDTH = 76


def draw(sitting: Sitting, scene: Scene) -> None:
    """Over the foot of one line's cards. Many lines leave no room, so there it is over the odds."""
    bottom = 19 if scene.lines == 1 else 8
    if scene.lesson:
        _draw_mistake(sitting, scene.lesson, scene.is_practice, bottom)
    elif scene.is_praised:
        _draw_praise(sitting, scene, bottom)


def _draw_praise(sitting: Sitting, scene: Scene, bottom: int) -> None:
    judged = coach.judge(sitting, scene.dealt, scene.hold, sitting.game.stake)
    praise = sitting.say(training.BY_THE_CHART if coach.grading_chart(sitting) else words.PRAISE)
    if judged.is_forgiven:
        praise = sitting.say(training.FORGIVEN, figures.cost(judged.cost))
    lines = wrap(f"{praise} {coach.line_that_applies(sitting, scene.dealt)}", 80)[:2]
    centred = [line.center(80) for line in lines]
    sitting.console.write_lines(bottom + 1 - len(lines), 1, centred, Style(WHITE, GREEN))


def _draw_mistake(sitting: Sitting, mistake: Mistake, is_practice: bool, bottom: int) -> None:
    console, say, style = sitting.console, sitting.say, Style(WHITE, RED)
    cards, judged = mistake.hand, coach.judge(sitting, *mistake)
    why = wrap(coach.line_that_applies(sitting, cards, mistake.hold), _WIDTH)[:2] or [""]
    area = Area(bottom - 4 - len(why), 1, 5 + len(why), 80)
    console.box(area, style, SINGLE, say(TITLED, COACH, sitting.spell(cards)))
    better = training.CHART_HOLDS if coach.grading_chart(sitting) else words.BETTER
    compared = [(words.YOU_HELD, judged.held), (better, judged.standard)]
    for row, (label, hold) in enumerate(compared, area.top + 1):
        worth = f"{say(EXPECTED)} {figures.decimal(hold.expected, 4, sitting.french)}"
        chance = f"{say(ANY_WIN)} {sitting.percent(hold.chance, 2)}"
        line = f"{say(label):15}{sitting.spell(cards, hold.mask):20}{worth}  {chance}"
        console.write(row, 3, line[:_WIDTH], style)
    if sitting.preferences.for_chance:
        cost = training.WOULD_COST_CHANCE if is_practice else words.COST_IN_CHANCE
    else:
        cost = training.WOULD_COST if is_practice else words.COST
    console.write(area.top + 3, 3, say(cost, coach.given_up(sitting, judged)), Style(YELLOW, RED))
    console.write_lines(area.top + 4, 3, why, style)
