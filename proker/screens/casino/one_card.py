"""What the strategy card of one machine loses on the player's other machines of that game."""

from collections.abc import Sequence

from proker.chart.chart import Chart
from proker.chart.playing import return_on
from proker.poker.casino import CasinoMachine
from proker.screens.app import App
from proker.screens.widgets.dialogs import read
from proker.screens.widgets.waiting import wait_for, wait_for_chart
from proker.solver.returns import expected_return
from proker.study.reports import columns
from proker.words import casino as words
from proker.words import figures
from proker.work import Steps, Work, stage

_WIDTHS = (20, 14, 12, 14, 14)


def compare_card(app: App, machine: CasinoMachine, known: Sequence[CasinoMachine]) -> None:
    others = [it for it in known if it != machine and _hands(it) == _hands(machine)]
    if not others:
        app.tell(app.say(words.NO_OTHER, machine.variant.title), words.ONE_CARD)
        return
    chart = wait_for_chart(app, machine.table)
    if chart and (
        rows := wait_for(app, words.ONE_CARD, Work(_rows(app, chart, [machine, *others])))
    ):
        heading = columns(app.say(words.CARD_COLUMNS).split("|"), _WIDTHS)
        lines = [app.say(words.PLAYING_BY, machine.name), "", heading, *rows]
        read(app, app.say(words.ONE_CARD), lines, app.say(words.CARD_TERMS))


def _hands(machine: CasinoMachine) -> object:
    """What makes two machines the same game, whatever it is called and whatever it pays."""
    return machine.variant.wild, {it.line for it in machine.variant.categories}


def _rows(app: App, chart: Chart, machines: Sequence[CasinoMachine]) -> Steps[list[str]]:
    rows = []
    for done, machine in enumerate(machines):
        start, end = done / len(machines), (done + 1) / len(machines)
        by_card = yield from stage(start, end, return_on(chart, machine.table))
        perfect = expected_return(machine.table)
        best, own = (machine.game_return(it) + machine.cash_back for it in (perfect, by_card))
        cells = [
            machine.name,
            app.percent(best, 3),
            app.percent(own, 3),
            figures.decimal(100 * (best - own), 3, app.french),
            app.say(app.money(machine.an_hour(perfect) - machine.an_hour(by_card))),
        ]
        rows.append(columns(cells, _WIDTHS))
    return rows
