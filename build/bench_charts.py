"""What each game's chart gives up beside perfect play, and how long it takes to derive."""

from time import perf_counter

from proker.chart.deriving import derive
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.returns import expected_return
from proker.work import finish

from report import Report

_PROGRESSIVE = PayTable(JACKS, (2000, 50, 25, 8, 5, 4, 3, 2, 1))


def measure(report: Report) -> None:
    others = [_PROGRESSIVE, *(PayTable(game) for game in list(GAMES.values())[1:])]
    wanted = [
        (PayTable(JACKS), 40, 0.002),
        (PayTable(JACKS), 16, 0.09),
        *((table, 70, 0.03) for table in others),
    ]
    for table, most_lines, limit in wanted:
        start = perf_counter()
        chart = finish(derive(table, most_lines))
        what = f"{table.name}, {len(chart.lines)} lines, {perf_counter() - start:.0f} s"
        loss = 100_000 * float(expected_return(table) - chart.value)
        report.at_most(f"{what}: thousandths lost", loss, 1000 * limit)
