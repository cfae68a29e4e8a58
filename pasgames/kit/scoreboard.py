"""The player's record in one game."""

from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.program import Context
from shared.saving import records
from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, Style

_PLAIN, _NEW, _TROUBLE = Style(LIGHT_CYAN, BLUE), Style(BLACK, YELLOW), Style(WHITE, RED)


class Scoreboard:
    def __init__(self, context: Context, name: str) -> None:
        self._console, self._name = context.console, name
        self._player = context.player
        self._shown = ("", _PLAIN)
        self._record: records.Record | None = None
        declared = catalogue.measure_of(name)
        self._measure = declared or records.Measure()
        self.is_kept = bool(declared) and context.is_kept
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
        """A round that is played again, to continue a game, was counted the first time."""
        if not self.is_kept:
            return
        log = self._console.log
        is_new = log.is_new(f"{'won' if is_won else 'lost'} {score}")
        is_best = log.steady(f"best {score}", is_new and self._save(is_won, score))
        if is_best and score is not None and self._measure.is_proud(is_won, score):
            self._shown = (f"NEW RECORD: {self._measure.words(score)}", _NEW)

    def _save(self, is_won: bool, score: int | None) -> bool:
        """True if this is the player's best, and there is no worse news."""
        self._console.fill(Area(ROWS, 1, 1, COLUMNS))
        try:
            if self._console.log.problem:  # continued, it would be counted again
                raise self._console.log.problem
            self._record, is_best, kept = records.count_round(
                self._player, self._name, self._measure, is_won, score
            )
        except FileProblem as problem:
            self._warn("Record not saved", f"{problem}.")
            return False
        self.calm_down()
        if kept:
            self._warn("Records begin again", f"The damaged ones are kept as {kept.name}.")
        return is_best and not kept

    def _warn(self, notice: str, reason: str) -> None:
        self._shown = (notice, _TROUBLE)
        self._console.write(ROWS, 2, reason[: COLUMNS - 2], Style(LIGHT_RED))
