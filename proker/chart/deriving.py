"""From a pay table to its chart."""

from collections.abc import Iterable
from fractions import Fraction

from proker.chart.chart import Chart
from proker.chart.patterns import patterns_of
from proker.chart.penalties import find_penalties
from proker.chart.search import Search
from proker.chart.survey import Group, survey
from proker.poker.pay_table import PayTable
from proker.solver.returns import all_draws
from proker.work import Steps, stage


def derive(table: PayTable, most_lines: int) -> Steps[Chart]:
    groups = yield from stage(0, 0.45, survey(table))
    search = Search(patterns_of(table.variant).all, all_draws(table.variant) * table.coins)
    lines = yield from stage(0.45, 0.8, search.run(groups, most_lines))
    chart = _with_figures(Chart(table, lines), groups)
    del groups, search  # they are large
    chart.penalties = yield from stage(0.8, 1, find_penalties(chart))
    return chart


def _with_figures(draft: Chart, groups: Iterable[Group]) -> Chart:
    """Its return, and for each line a common hand that it plays well and that fits its first name.

    A line that no hand reaches is left out.
    """
    table, places, total = draft.table, draft.places, 0
    typical: dict[int, tuple[tuple[bool, int, int], Group]] = {}
    for group in groups:
        (row, column), loss = min((places[it], loss) for it, loss in group.offers() if it in places)
        total += group.worth - loss
        merit = (not loss, -column, group.deals)
        if row not in typical or merit > typical[row][0]:
            typical[row] = merit, group
    reached = sorted(typical)
    examples = (typical[row][1].example for row in reached)
    return Chart(
        table,
        [draft.lines[row] for row in reached],
        Fraction(total, all_draws(table.variant) * table.coins),
        [layout.hand(choice) for layout, choice in examples],
    )
