"""Draws what the coach has to say about a hold."""

from textwrap import wrap

from proker.screens.app import App
from proker.screens.table import coach
from proker.screens.table.scene import Scene
from proker.words import coach as words
from proker.words import figures, training
from proker.words.dialogs import TITLED
from proker.words.menus import COACH
from proker.words.play import ANY_WIN, EXPECTED, PER_DOLLAR
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import GREEN, RED, WHITE, YELLOW, Style

_WIDTH = 76


def draw(app: App, scene: Scene) -> None:
    """Draw the verdict over the foot of the cards, or over the odds if there are many lines."""
    bottom = 19 if scene.lines == 1 else 8
    if scene.is_faulted:
        _draw_mistake(app, scene, bottom)
    elif scene.is_praised:
        _draw_praise(app, scene, bottom)


def _draw_praise(app: App, scene: Scene, bottom: int) -> None:
    judged = coach.judge(app, scene.dealt, scene.hold, app.game.stake)
    praise = app.say(training.BY_THE_CHART if coach.grading_chart(app) else words.PRAISE)
    if judged.is_forgiven:
        praise = app.say(training.FORGIVEN, figures.cost(judged.cost))
    lines = wrap(f"{praise} {coach.line_that_applies(app, scene.dealt)}", 80)[:2]
    centred = [line.center(80) for line in lines]
    app.console.write_lines(bottom + 1 - len(lines), 1, centred, Style(WHITE, GREEN))


def _draw_mistake(app: App, scene: Scene, bottom: int) -> None:
    console, say, style = app.console, app.say, Style(WHITE, RED)
    cards, judged = scene.dealt, coach.judge(app, scene.dealt, scene.hold, app.game.stake)
    why = wrap(coach.line_that_applies(app, cards, scene.hold), _WIDTH)[:2] or [""]
    area = Area(bottom - 4 - len(why), 1, 5 + len(why), 80)
    console.box(area, style, SINGLE, say(TITLED, COACH, app.spell(cards)))
    better = training.CHART_HOLDS if coach.grading_chart(app) else words.BETTER
    compared = [(words.YOU_HELD, judged.held), (better, judged.standard)]
    for row, (label, hold) in enumerate(compared, area.top + 1):
        worth = say(PER_DOLLAR, EXPECTED, figures.decimal(hold.expected, 4, app.french))
        chance = f"{say(ANY_WIN)} {app.percent(hold.chance, 2)}"
        line = f"{say(label):15}{app.spell(cards, hold.mask):20}{worth}  {chance}"
        console.write(row, 3, line[:_WIDTH], style)
    if app.preferences.for_chance:
        cost = training.WOULD_COST_CHANCE if scene.is_practice else words.COST_IN_CHANCE
    else:
        cost = training.WOULD_COST if scene.is_practice else words.COST
    console.write(area.top + 3, 3, say(cost, coach.given_up(app, judged)), Style(YELLOW, RED))
    console.write_lines(area.top + 4, 3, why, style)
