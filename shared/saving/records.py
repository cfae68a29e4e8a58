"""Each small game's rounds played, rounds won, and best score, for this user."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

from shared.money import dollars
from shared.saving.saved_file import SavedFile
from shared.saving.user import json_file, user_folder


class Measure(NamedTuple):
    words: Callable[[int], str]
    better: Callable[[int, int], int] = max


def _counted(one: str, many: str = "") -> Callable[[int], str]:
    return lambda number: f"{number:,} {one if number == 1 else many or one + 's'}"


_PURSE = Measure(lambda cents: f"purse {dollars(cents)}")
MEASURES = {
    "artillry": Measure(_counted("shell"), min),
    "baccarat": _PURSE,
    "bjgame": _PURSE,
    "blackbox": Measure("score {}".format, min),
    "boggle": Measure(_counted("guess", "guesses"), min),
    "chucklck": _PURSE,
    "dodge": Measure("level {}".format),
    "guessit": Measure(_counted("try", "tries"), min),
    "hangman": Measure(_counted("word in a row", "words in a row")),
    "horserac": Measure(_counted("roll"), min),
    "keno": Measure(_counted("hit")),
    "kismet": Measure(_counted("point")),
    "lander": Measure(_counted("unit to spare", "units to spare")),
    "numcnvrt": Measure("{} right".format),
    "overundr": _PURSE,
    "snake": Measure(lambda cents: f"loot {dollars(cents)}"),
    "wumpus": Measure(_counted("turn"), min),
}


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best: int | None = None

    def after(self, name: str, is_won: bool, score: int | None) -> "Record":
        best = self.best if score is None else score
        if score is not None and self.best is not None:
            best = MEASURES[name].better(score, self.best)
        return Record(self.played + 1, self.won + is_won, best)

    def words(self, name: str) -> str:
        measure = MEASURES.get(name, Measure(str))
        best = "" if self.best is None else f"  Best {measure.words(self.best)}"
        return f"Played {self.played:,}  Won {self.won:,}{best}"


Records = dict[str, Record]


def _record(members: dict[str, Any]) -> Record:
    record = Record(*(members[name] for name in Record._fields))
    numbers = (record.played, record.won, record.best or 0)
    if not all(type(number) is int and 0 <= number < 10**18 for number in numbers):
        raise ValueError
    return record


def as_json(records: Records) -> dict[str, Any]:
    return {name: record._asdict() for name, record in sorted(records.items())}


def records_file() -> SavedFile[Records]:
    return json_file(
        user_folder() / "records.json",
        lambda members: {name: _record(it) for name, it in members["games"].items()},
        lambda records: {"games": as_json(records)},
    )


def are_kept(options: Namespace) -> bool:
    """A game that can be dealt again proves nothing. A replay has a seed too."""
    return options.seed is None
