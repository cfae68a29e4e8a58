"""Gives a table's chart: from the cache, or worked out a step at a time between keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proker.chart import USUAL_LINES
from proker.poker.pay_table import PayTable
from proker.work import Steps, Work, finish

if TYPE_CHECKING:
    from proker.chart.chart import Chart


def chart_for(table: PayTable, most_lines: int = USUAL_LINES) -> Chart:
    """The one that was kept, or else a new one, which takes some seconds and is then kept."""
    from proker.chart import cache

    return cache.recall(table, most_lines) or finish(_derived_and_kept(table, most_lines))


def _derived_and_kept(table: PayTable, most_lines: int) -> Steps[Chart]:
    from proker.chart import cache
    from proker.chart.deriving import derive  # most runs never need it

    yield 0
    chart = yield from derive(table, most_lines)
    yield 1
    cache.keep(chart, most_lines)
    return chart


class Tutor:
    def __init__(self, table: PayTable, most_lines: int = USUAL_LINES) -> None:
        from proker.chart import cache

        self.table, self.most_lines = table, most_lines
        self.work = Work(_derived_and_kept(table, most_lines))
        self.work.result = cache.recall(table, most_lines)

    @property
    def chart(self) -> Chart | None:
        return self.work.result

    def step(self) -> float:
        """Returns the share that is done."""
        self.work.step()
        return self.work.share


class Tutors:
    """Keeps one tutor, with its work so far, for as long as the table and the length stay."""

    def __init__(self) -> None:
        self.most_lines = USUAL_LINES
        self._last: Tutor | None = None

    def of(self, table: PayTable) -> Tutor:
        if not self._last or (self._last.table, self._last.most_lines) != (table, self.most_lines):
            self._last = Tutor(table, self.most_lines)
        return self._last
