"""What every DTQ screen shares: the player's place, the settings and this session's totals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from dtq import config, score_file
from dtq.config import Config
from dtq.faces import Kind
from dtq.match import SIDES, Match
from dtq.position import Position
from dtq.progress import Progress, Settings
from dtq.stages import Stage
from shared.errors import FileProblem
from shared.runner.game_options import GameOptions, Option
from shared.runner.program import Context
from shared.saving import files
from shared.saving.saved_file import LEFT_ALONE
from shared.screen import keys
from shared.screen.colours import LIGHT_RED, WHITE, Style
from shared.widgets import popup
from shared.widgets.retry import insist
from shared.widgets.two_players import Side

GAME = "dtq"
_PLAIN_SPOTS = Option("plain_spots", "Spots", {"With marks": False, "Plain": True})
_TICK = 0.1
REQUIRED = "Score file required"
_NOT_SAVING = "You can play, but your place will not be saved."


class Leaving(Exception):
    """The player is leaving whatever they were doing. A stage that is under way waits."""


class Exit(Leaving):
    """Esc, twice."""


class StartOver(Leaving):
    """Back to the first mini-menu."""


class SwitchPlayers(Leaving):
    """From one player to two, or back."""


class Session:
    def __init__(self, context: Context) -> None:
        self.context, self.console = context, context.console
        self._folder = context.player.place(context.folder)
        self.progress, self.settings = self._on_disk = Progress(), Settings()
        self.config = Config()
        self.practising = self._is_left_alone = False  # two people count as practising
        self._options = GameOptions(context, GAME, [_PLAIN_SPOTS])
        self.position: Position | None = None  # of the board in play, or just finished
        self.sides: Sequence[Side] = ()  # none against the computer
        self.choices_for_two: GameOptions | None = None
        self.practice_best: dict[Stage, tuple[int, int]] = {}
        self.games = 0
        self.points = [0, 0]

    @property
    def kind_of_face(self) -> Kind:
        if not self.settings.spots:
            return Kind.ICON
        return Kind.PLAIN if self._options[_PLAIN_SPOTS] else Kind.SPOT

    @property
    def matchmaker(self) -> bool:
        return not (self.practising and self.settings.alternate)

    @property
    def hides_moves(self) -> bool:
        return self.practising and self.settings.hidden_moves

    def add_to_totals(self, match: Match) -> None:
        self.games += 1
        for side in SIDES:
            self.points[side] += match.score(side)

    @contextmanager
    def reporting(self, outcome: str) -> Iterator[None]:
        """If a save in this block fails, the player is told, and play goes on."""
        try:
            yield
        except FileProblem as problem:
            with self.console.hot_keys({}):
                popup.message(self.console, f"{outcome}: {problem}.")

    def linger(self, seconds: float, hurry: tuple[str, ...] = (keys.SPACE, keys.ENTER)) -> None:
        """Leave something to be seen. Hot keys work, but a stray key does not wipe it away."""
        for _ in range(round(seconds / _TICK)):
            if self.console.key_within(self.paced(_TICK)) in hurry:
                return

    def paced(self, seconds: float) -> float:
        """The length of a wait at the chosen speed."""
        return seconds * config.SPEEDS[self.config.speed]

    def change_setting(self, name: str, value: bool) -> None:
        self.settings = self.settings._replace(**{name: value})
        if self.settings != self._on_disk[1]:
            self.save()

    def change_faces(self, kind: Kind) -> None:
        if kind != Kind.ICON and (kind == Kind.PLAIN) != self._options[_PLAIN_SPOTS]:
            self._options[_PLAIN_SPOTS] = kind == Kind.PLAIN
        self.change_setting("spots", kind != Kind.ICON)

    def change_config(self, **changes: str) -> None:
        before, self.config = self.config, self.config._replace(**changes)
        save = partial(config.save, self.context.folder, before, self.config)
        try:
            insist(self.console, save, hopeless=LEFT_ALONE)
        except LEFT_ALONE as reason:
            popup.message(self.console, f"{reason}.\nThis choice lasts until you leave.")
        except FileProblem:
            pass  # the user has been told, and has given up

    def open_config_file(self) -> None:
        try:
            self.config = config.load(self.context.folder)  # a keyboard's layout is everybody's
        except FileProblem as problem:
            self._announce(f"{problem}.", "The speed is normal, and the keyboard QWERTY.", WHITE, 3)

    def open_score_file(self) -> None:
        try:
            is_missing = not files.find(self._folder, score_file.NAME).exists()
            self.progress, self.settings = self._on_disk = (
                score_file.load(self._folder) or self._on_disk
            )
            kept = self._write()
        except LEFT_ALONE as reason:
            self._is_left_alone = True
            self._announce(f"{reason}.", _NOT_SAVING, WHITE, 4)
            return
        except FileProblem as problem:
            with suppress(Leaving):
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
        self.console.centre(11, headline[:80], Style(ink))
        for row, line in enumerate(popup.wrap(detail, 76)[:8], 13):
            self.console.centre(row, line)
        self.linger(seconds, hurry=())

    def _write(self) -> Path | None:
        if self._is_left_alone:
            return None
        merged, kept = score_file.merge(self._folder, self._on_disk, self.progress, self.settings)
        self.progress = merged[0]
        self._on_disk = self.progress, self.settings  # another copy's settings wait for next time
        return kept

    def save(self) -> None:
        explain = f"{REQUIRED}\n\n{{}}.".format
        choice = "Press Esc to give up and leave, or another key to retry ..."
        try:
            if kept := insist(self.console, self._write, explain, choice, LEFT_ALONE):
                popup.message(self.console, f"A bad score file is kept as {kept.name}.")
        except LEFT_ALONE as reason:
            self._is_left_alone = True
            popup.message(self.console, f"{reason}.\n{_NOT_SAVING}")
        except FileProblem as problem:
            raise FileProblem(f"{REQUIRED}: {problem}") from None
