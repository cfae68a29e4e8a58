"""The player's record in one game."""

from shared import _records
from shared.colours import BLACK, BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, Style
from shared.errors import FileProblem
from shared.program import Machine
from shared.screen import COLUMNS, ROWS, Area

_PLAIN, _NEW, _TROUBLE = Style(LIGHT_CYAN, BLUE), Style(BLACK, YELLOW), Style(WHITE, RED)


class Scoreboard:
    def __init__(self, machine: Machine, name: str) -> None:
        self._console, self._name = machine.console, name
        self._shown = ("", _PLAIN)
        self._record: _records.Record | None = None
        self.is_kept = name in _records.MEASURES and _records.are_kept(machine.options)
        if self.is_kept:
            try:
                self._record = (_records.records_file().read() or {}).get(name)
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
        self._shown = (self._record.words(self._name) if self._record else "", _PLAIN)

    def count(self, is_won: bool, score: int | None) -> None:
        if not self.is_kept:
            return
        name, before = self._name, _records.Record()

        def with_this_round(records: _records.Records | None) -> _records.Records:
            nonlocal before
            before = (records or {}).get(name, _records.Record())
            return {**(records or {}), name: before.after(name, is_won, score)}

        self._console.fill(Area(ROWS, 1, 1, COLUMNS))
        try:
            records, kept = _records.records_file().update(with_this_round)
        except FileProblem as problem:
            self._warn("Record not saved", f"{problem}.")
            return
        self._record = record = records[name]
        self.calm_down()
        if kept:
            self._warn("Records begin again", f"The damaged ones are kept as {kept.name}.")
        elif record.best != before.best and score is not None:
            self._shown = (f"NEW RECORD: {_records.MEASURES[name].words(score)}", _NEW)

    def _warn(self, notice: str, reason: str) -> None:
        self._shown = (notice, _TROUBLE)
        self._console.write(ROWS, 2, reason[: COLUMNS - 2], Style(LIGHT_RED))
