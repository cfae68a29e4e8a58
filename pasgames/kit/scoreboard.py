"""The player's record in one game."""

from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.options import is_for_real
from shared.runner.program import Machine
from shared.saving import players, records
from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, Style

_PLAIN, _NEW, _TROUBLE = Style(LIGHT_CYAN, BLUE), Style(BLACK, YELLOW), Style(WHITE, RED)


class Scoreboard:
    def __init__(self, machine: Machine, name: str) -> None:
        self._console, self._name = machine.console, name
        self._player = players.playing(machine.options)
        self._shown = ("", _PLAIN)
        self._record: records.Record | None = None
        declared = catalogue.measure_of(name)
        self._measure = declared or records.Measure()
        self.is_kept = bool(declared) and is_for_real(machine.options)
        if self.is_kept:
            try:
                self._record = (records.records_file(self._player).read() or {}).get(name)
                self.calm_down()
            except FileProblem as problem:
                self._warn("Records cannot be read", f"{problem}.")

    def draw(self, row: int, first_free_column: int) -> None:
        """At the right of the row, if there is room. Many terminals have no 25th row for it."""
        words, style = self._shown
        if words and first_free_column < COLUMNS - len(words):
            self._console.write(row, COLUMNS - 1 - len(words), f" {words} ", style)

    def calm_down(self) -> None:
        """A mark or a notice lasts until the next answer."""
        self._shown = (self._record.words(self._measure) if self._record else "", _PLAIN)

    def count(self, is_won: bool, score: int | None) -> None:
        if not self.is_kept:
            return
        name, before = self._name, records.Record()

        def with_this_round(stored: records.Records | None) -> records.Records:
            nonlocal before
            before = (stored or {}).get(name, records.Record())
            return {**(stored or {}), name: before.after(self._measure, is_won, score)}

        self._console.fill(Area(ROWS, 1, 1, COLUMNS))
        try:
            saved, kept = records.records_file(self._player).update(with_this_round)
        except FileProblem as problem:
            self._warn("Record not saved", f"{problem}.")
            return
        self._record = record = saved[name]
        self.calm_down()
        if kept:
            self._warn("Records begin again", f"The damaged ones are kept as {kept.name}.")
        elif record.best != before.best and score is not None:
            self._shown = (f"NEW RECORD: {self._measure.words(score)}", _NEW)

    def _warn(self, notice: str, reason: str) -> None:
        self._shown = (notice, _TROUBLE)
        self._console.write(ROWS, 2, reason[: COLUMNS - 2], Style(LIGHT_RED))
