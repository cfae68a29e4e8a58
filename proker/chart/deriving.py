"""From a pay table to its chart."""

import gc
from collections.abc import Sequence

from proker.chart.chart import Chart
from proker.chart.patterns import patterns_of
from proker.chart.penalties import audit
from proker.chart.search import Search
from proker.chart.survey import Group, survey
from proker.poker.pay_table import PayTable
from proker.solver.returns import all_draws
from proker.work import Steps, Work, release, stage


def derive(table: PayTable, most_lines: int) -> Steps[Chart]:
    # A pass of the garbage collector over the survey would hold up a key for a tenth of a second.
    work, was_frozen = Work(_derive(table, most_lines)), gc.get_freeze_count()
    try:
        while work.result is None:
            was_collecting = gc.isenabled()
            gc.disable()
            try:
                work.step()
            finally:
                if was_collecting:
                    gc.enable()
            gc.freeze()
            yield work.share
    finally:
        if not was_frozen:  # as it is in the window, for the same reason
            gc.unfreeze()
    return work.result


def _derive(table: PayTable, most_lines: int) -> Steps[Chart]:
    groups = yield from stage(0, 0.4, survey(table))
    search = Search(patterns_of(table).all, all_draws(table.variant) * table.coins)
    lines = yield from stage(0.4, 0.85, search.run(groups, most_lines))
    chart = yield from stage(0.85, 0.87, _with_examples(Chart(table, lines), groups))
    yield from (0.87 for _ in release(groups, 4000))
    chart.value, chart.penalties = yield from stage(0.87, 1, audit(chart))
    return chart


def _with_examples(draft: Chart, groups: Sequence[Group]) -> Steps[Chart]:
    """For each line, a common hand that it plays well and that fits its first name.

    A line that no hand reaches is left out.
    """
    places = draft.places
    typical: dict[int, tuple[tuple[bool, int, int], Group]] = {}
    for done, group in enumerate(groups):
        (row, column), loss = min((places[it], loss) for it, loss in group.offers() if it in places)
        merit = (not loss, -column, group.deals)
        if row not in typical or merit > typical[row][0]:
            typical[row] = merit, group
        if not done % 1000:
            yield done / len(groups)
    reached = sorted(typical)
    examples = [
        layout.hand(choice) for layout, choice in (typical[it][1].example for it in reached)
    ]
    return Chart(draft.table, [draft.lines[row] for row in reached], examples=examples)
