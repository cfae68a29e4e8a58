"""The charts of one sitting: recalled, or worked out a step at a time while nobody types."""

from collections.abc import Generator

from proker.chart import USUAL_LINES, shelf
from proker.chart.chart import Chart, derive
from proker.poker.pay_table import PayTable


class Tutor:
    def __init__(self, table: PayTable, most_lines: int = USUAL_LINES) -> None:
        self.table, self.most_lines = table, most_lines
        self.chart: Chart | None = shelf.recall(table, most_lines)
        self._work: Generator[float, None, Chart] = derive(table, most_lines)

    def step(self) -> float:
        """Returns the share that is done."""
        try:
            return next(self._work)
        except StopIteration as finished:
            self.chart = finished.value
            shelf.keep(finished.value, self.most_lines)
            return 1


class Tutors:
    """Keeps one tutor, with its work so far, for as long as the table and the length stay."""

    def __init__(self) -> None:
        self.most_lines = USUAL_LINES
        self._last: Tutor | None = None

    def of(self, table: PayTable) -> Tutor:
        if not self._last or (self._last.table, self._last.most_lines) != (table, self.most_lines):
            self._last = Tutor(table, self.most_lines)
        return self._last
