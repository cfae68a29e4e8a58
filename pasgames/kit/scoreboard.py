"""The player's record in one game, at the right of the prompt row."""

from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.program import Context
from shared.saving import players, records
from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, Style

_PLAIN, _NEW, _TROUBLE = Style(LIGHT_CYAN, BLUE), Style(BLACK, YELLOW), Style(WHITE, RED)


class Scoreboard:
    def __init__(self, context: Context, name: str, is_for_two: bool = False) -> None:
        self._console, self._name, self._player = context.console, name, context.player
        declared = catalogue.measure_of(name)
        self._measure = declared or records.Measure()
        self.is_kept = bool(declared) and context.is_kept and not is_for_two
        self._whose = ""
        self._usual = ""  # the record, as it was when the last result was shown
        self._notice: tuple[str, Style] | None = None  # in its place, until the next answer
        self._counted: tuple[records.Record, int | None] | None = None  # with any new best
        self._is_failing = False
        if self.is_kept:
            if len(players.everyone()) > 1:
                self._whose = f"{self._player.shown_name}: "
            try:
                record = (records.records_file(self._player).read() or {}).get(name)
                self._usual = record.words(self._measure) if record else ""
            except FileProblem as problem:
                self._warn("Records cannot be read", f"{problem}.")

    def draw(self, row: int, first_free_column: int) -> None:
        """Draws as much as there is room for. Many terminals have no 25th row for it."""
        named = (self._whose + self._usual).removesuffix(": ")
        choices = [self._notice] if self._notice else [(named, _PLAIN), (self._usual, _PLAIN)]
        for words, style in choices:
            if words and first_free_column < COLUMNS - len(words):
                self._console.write(row, COLUMNS - 1 - len(words), f" {words} ", style)
                return

    def show(self, words: str) -> None:
        """Shows these words in place of the record, until the next answer."""
        if not self._notice or self._notice[1] != _TROUBLE:
            self._notice = (words, _PLAIN)

    def clear_notice(self) -> None:
        if not self._is_failing:
            self._notice = None

    def count(self, is_won: bool, score: int | None) -> None:
        """Saves a round in the records. Nothing shows until `reveal`, unless it goes wrong."""
        if not self.is_kept:
            return
        self._console.fill(Area(ROWS, 1, 1, COLUMNS))
        try:
            record, is_best, kept = records.count_round(
                self._player, self._name, self._measure, is_won, score
            )
        except FileProblem as problem:
            self._warn("Record not saved", f"{problem}.")
            return
        if kept:
            self._warn("Records begin again", f"The damaged ones are kept as {kept.name}.")
        is_proud = is_best and score is not None and self._measure.is_proud(is_won, score)
        self._counted = record, score if is_proud and not kept else None

    def reveal(self) -> None:
        """Shows the record with the round that was last counted."""
        if self._counted:
            (record, best), self._counted = self._counted, None
            self._usual = record.words(self._measure)
            if best is not None:
                self._notice = (f"NEW RECORD: {self._measure.words(best)}", _NEW)

    def report_saving(self, problem: FileProblem | None) -> None:
        """Warns for as long as the game cannot be saved."""
        if problem or self._is_failing:
            self._console.fill(Area(ROWS, 1, 1, COLUMNS))
            self._notice, self._is_failing = None, bool(problem)
        if problem:
            self._warn("Game not saved", f"{problem}.")

    def _warn(self, notice: str, reason: str) -> None:
        self._notice = (notice, _TROUBLE)
        self._console.write(ROWS, 2, reason[: COLUMNS - 2], Style(LIGHT_RED))
