"""The charts of one sitting: recalled, or worked out a step at a time while nobody types."""

from collections.abc import Generator

from proker.chart import USUAL_LINES, shelf
from proker.chart.chart import Chart, derive
from proker.poker.hands import Pays


class Tutor:
    def __init__(self, pays: Pays, most_lines: int = USUAL_LINES) -> None:
        self.pays, self.most_lines = pays, most_lines
        self.chart: Chart | None = shelf.recall(pays, most_lines)
        self._work: Generator[float, None, Chart] = derive(pays, most_lines)

    def step(self) -> float:
        """Returns the share that is done."""
        try:
            return next(self._work)
        except StopIteration as finished:
            self.chart = finished.value
            shelf.keep(finished.value, self.most_lines)
            return 1
