"""What each game's chart gives up beside perfect play, and how long it takes to derive."""

from time import perf_counter

from proker.chart.chart import Chart, derive
from proker.poker.hands import FULL_PAY, Pays
from proker.poker.variants import GAMES, table_name
from proker.solver.returns import expected_return

from report import Report

_PROGRESSIVE = (2000, 50, 25, 8, 5, 4, 3, 2, 1)


def derived(pays: Pays, most_lines: int) -> Chart:
    work = derive(pays, most_lines)
    while True:
        try:
            next(work)
        except StopIteration as finished:
            chart: Chart = finished.value
            return chart


def measure(report: Report) -> None:
    others = [_PROGRESSIVE, *(game.table() for game in list(GAMES.values())[1:])]
    wanted = [(FULL_PAY, 40, 0.002), (FULL_PAY, 16, 0.09), *((pays, 70, 0.03) for pays in others)]
    for pays, most_lines, limit in wanted:
        start = perf_counter()
        chart = derived(pays, most_lines)
        what = f"{table_name(pays)}, {len(chart.lines)} lines, {perf_counter() - start:.0f} s"
        loss = 100_000 * float(expected_return(pays) - chart.value)
        report.at_most(f"{what}: thousandths lost", loss, 1000 * limit)
