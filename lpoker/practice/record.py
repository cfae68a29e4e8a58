"""Each player's lasting record of practice, for each kind of table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from lpoker.practice.features import MOST_PLAYERS
from lpoker.practice.review import Remark, Verdict
from shared.saving import plain_data
from shared.saving.json_file import json_file
from shared.saving.players import Player
from shared.saving.saved_file import SavedFile

_Count = Annotated[int, range(10**15)]


class Tally(NamedTuple):
    hands: _Count
    won: _Count
    stakes: int  # won, less lost
    calls: _Count
    mistakes: dict[str, _Count]  # by the name of the Verdict

    @classmethod
    def of_hand(cls, stakes: int, remarks: Sequence[Remark]) -> "Tally":
        mistakes = Counter(remark.verdict.name for remark in remarks if remark.better)
        return cls(1, 1 if stakes > 0 else 0, stakes, len(remarks), dict(mistakes))

    @property
    def sound_calls(self) -> int:
        return self.calls - sum(self.mistakes.values())

    def is_sound(self) -> bool:
        """Whether a stored tally is possible."""
        is_named = self.mistakes.keys() <= Verdict.__members__.keys()
        return is_named and self.hands >= max(1, self.won) and self.sound_calls >= 0


def total(tallies: Iterable[Tally]) -> Tally:
    """There must be at least one."""
    hands, won, stakes, calls, mistakes = zip(*tallies, strict=True)
    every = sum(map(Counter, mistakes), Counter[str]())
    return Tally(sum(hands), sum(won), sum(stakes), sum(calls), dict(every))


class Entry(NamedTuple):
    liars: Annotated[int, range(1, MOST_PLAYERS)]
    is_easy: bool
    tally: Tally


def record_file(player: Player) -> SavedFile[list[Entry]]:
    return json_file(
        player.folder / "lpoker-practice.json",
        lambda stored: plain_data.read(stored["tables"], list[Entry]),
        lambda record: {"tables": plain_data.as_json(record)},
    )


def added(record: Sequence[Entry], new: Entry) -> list[Entry]:
    """The record, with the new tally added to that of the same kind of table."""
    same = [it for it in record if (it.liars, it.is_easy) == (new.liars, new.is_easy)]
    merged = new._replace(tally=total(it.tally for it in [*same, new]))
    return sorted([*(it for it in record if it not in same), merged], key=lambda it: it.liars)
