"""What a menu knows of whoever is playing: their records, and the games that wait for them."""

from contextlib import suppress

from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.program import Context
from shared.saving import players
from shared.saving.records import Measure, Record, Records, records_file
from shared.saving.saved_game import games_waiting


def records_of(player: players.Player) -> Records:
    with suppress(FileProblem):  # a game says what is wrong
        return records_file(player).read() or {}
    return {}


class Standing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._at_first: dict[players.Player, Records] = {}
        self.refresh()

    def refresh(self) -> None:
        player, is_kept = self._context.player, self._context.is_kept
        is_alone = not player.has_name and len(players.everyone()) == 1
        self.who = (
            "Players" if is_alone or self._context.must_ask_who else f"Playing: {player.shown_name}"
        )
        self.waiting = games_waiting(player) if is_kept else set()
        self._records = records_of(player) if is_kept else {}
        self._before = self._at_first.setdefault(player, self._records)

    def has_new_record(self, game: str) -> bool:
        """Whether the player has set a record in this game since the menu opened."""
        now, before = self._records.get(game, Record()), self._before.get(game, Record())
        if now.best is None or now.best == before.best:
            return False
        return _measure(game).is_proud(now.won > before.won, now.best)

    def words(self, game: str) -> str:
        if not (record := self._records.get(game)):
            return ""
        return record.words(_measure(game)) + ("  * NEW" if self.has_new_record(game) else "")


def _measure(game: str) -> Measure:
    return catalogue.measure_of(game) or Measure()
