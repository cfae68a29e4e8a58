"""What every DTQ screen shares: the player's place, the settings and this sitting's totals."""

from contextlib import suppress
from pathlib import Path

from dtq import score_file
from dtq.progress import Progress, Settings
from shared import files, keys
from shared.colours import LIGHT_RED, WHITE, Style
from shared.errors import FileProblem
from shared.program import Machine
from shared.widgets import popup

_TICK = 0.1
REQUIRED = "Score file required"


class Exit(Exception):
    """Esc, twice."""


class StartOver(Exception):
    """Back to the first mini-menu."""


class Sitting:
    def __init__(self, machine: Machine) -> None:
        self.console, _, self.chance, self.effects = machine
        self._folder = machine.folder
        self.progress, self.settings = self._saved = Progress(), Settings()
        self.practising = False
        self.games = 0
        self.points = [0, 0]

    @property
    def matchmaker(self) -> bool:
        return not (self.practising and self.settings.alternate)

    @property
    def hides_moves(self) -> bool:
        return self.practising and self.settings.hidden_moves

    def linger(self, seconds: float, hurry: tuple[str, ...] = (keys.SPACE, keys.ENTER)) -> None:
        """Leave something to be seen. Hot keys work, but a stray key does not wipe it away."""
        for _ in range(round(seconds / _TICK)):
            if self.console.key_within(_TICK) in hurry:
                return

    def open_score_file(self) -> None:
        try:
            is_missing = not files.find(self._folder, score_file.NAME).exists()
            self.progress, self.settings = score_file.load(self._folder) or self._saved
            kept = self._write()
        except FileProblem as problem:
            with suppress(Exit, StartOver):
                self._announce(REQUIRED, f"{problem}.", LIGHT_RED, 2.5)
            raise FileProblem(f"{REQUIRED}: {problem}") from None
        if kept:
            self._announce(
                "Bad file - restarting", f"The old file is kept as {kept.name}.", WHITE, 3
            )
        elif is_missing:
            self._announce("Writing score file", "", WHITE, 1.5)

    def _announce(self, headline: str, detail: str, ink: int, seconds: float) -> None:
        self.console.fill()
        self.console.centre(11, headline, Style(ink))
        for row, line in enumerate(popup.wrap(detail, 76)[:8], 13):
            self.console.centre(row, line)
        self.linger(seconds, hurry=())

    def _write(self) -> Path | None:
        kept = score_file.save(self._folder, self.progress, self.settings)
        self._saved = self.progress, self.settings
        return kept

    def save(self) -> None:
        while True:
            try:
                if kept := self._write():
                    popup.message(self.console, f"A bad score file is kept as {kept.name}.")
                return
            except FileProblem as problem:
                choice = "Press Esc to give up and leave, or another key to retry ..."
                with self.console.hot_keys({}):
                    key = popup.message(self.console, f"{REQUIRED}\n\n{problem}.", choice)
                if key == keys.ESCAPE:
                    raise FileProblem(f"{REQUIRED}: {problem}") from None

    def save_settings(self) -> None:
        """If they changed, and beside the place that is on disk: another copy may have moved on."""
        if self.settings != self._saved[1]:
            self.progress = (score_file.load(self._folder) or self._saved)[0]
            self.save()
