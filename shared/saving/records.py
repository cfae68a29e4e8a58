"""Each game's rounds played, rounds won, and best score, for one player."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from shared.saving.json_file import Value, json_file
from shared.saving.players import FIRST, Player
from shared.saving.saved_file import SavedFile
from shared.wording import counted

_HIGHEST = 10**18


class Measure(NamedTuple):
    """What "best" means in one game. The game's module has it, as RECORD."""

    words: Callable[[int], str] = str
    better: Callable[[int, int], int] = max
    worthy: Callable[[int], bool] | None = None  # a best to be proud of; if None, any that wins

    def is_proud(self, is_won: bool, score: int) -> bool:
        return self.worthy(score) if self.worthy else is_won


def in_units(one: str, many: str = "") -> Callable[[int], str]:
    return lambda number: counted(number, one, many)


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best: int | None = None

    def after(self, measure: Measure, is_won: bool, score: int | None) -> "Record":
        best = self.best if score is None else score
        if score is not None and self.best is not None:
            best = measure.better(score, self.best)
        return Record(self.played + 1, self.won + is_won, best)

    def words(self, measure: Measure) -> str:
        best = "" if self.best is None else f"  Best {measure.words(self.best)}"
        return f"Played {self.played:,}  Won {self.won:,}{best}"


Records = dict[str, Record]


class Counted(NamedTuple):
    record: Record
    is_best: bool
    kept: Path | None  # the new name of damaged records that were in the way


def _record(stored: Value) -> Record:
    played, best = stored["played"].whole(0, _HIGHEST), stored["best"]
    won = stored["won"].whole(0, played)
    return Record(played, won, None if best.is_null else best.whole(0, _HIGHEST))


def as_json(records: Records) -> dict[str, object]:
    return {name: record._asdict() for name, record in sorted(records.items())}


def count_round(
    player: Player, game: str, measure: Measure, is_won: bool, score: int | None
) -> Counted:
    before = Record()

    def with_this_round(stored: Records | None) -> Records:
        nonlocal before
        before = (stored or {}).get(game, Record())
        return {**(stored or {}), game: before.after(measure, is_won, score)}

    saved, kept = records_file(player).update(with_this_round)
    return Counted(saved[game], saved[game].best != before.best, kept)


def records_file(player: Player = FIRST) -> SavedFile[Records]:
    return json_file(
        player.folder / "records.json",
        lambda stored: {name: _record(it) for name, it in stored["games"].members().items()},
        lambda records: {"games": as_json(records)},
    )
