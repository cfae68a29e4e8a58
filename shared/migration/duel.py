"""A game for two in version 1: the names, the running score, and the swap after each round."""

from collections.abc import Iterator
from unicodedata import normalize

from shared.errors import Refused
from shared.migration import keys
from shared.migration.field import Field
from shared.migration.log import Log
from shared.saving.positions import Pair

_LONGEST_NAME = 16


class Duel:
    """Reads the two names, and keeps `log.pair` up to date. Sides are numbered 0 and 1."""

    def __init__(self, log: Log) -> None:
        self._log, log.position = log, None
        usual = log.fact("first name", "Blue")
        first = log.ask("first name", _parse_name, _LONGEST_NAME, _take_plain) or usual
        second = log.ask("second name", _parse_name, _LONGEST_NAME, _take_plain) or "Orange"
        self._pair = log.pair = Pair((first, second), (0, 0), 0)

    def turns(self) -> Iterator[tuple[int, int]]:
        """The first side and the second, of each round."""
        while True:
            yield self._pair.rounds % 2, 1 - self._pair.rounds % 2
            self._log.again()

    def hand_over(self) -> None:
        self._log.one_of([keys.ENTER, keys.SPACE])

    def finish(self, scorer: int | None = None, points: int = 1) -> None:
        names, (first, second), rounds = self._pair
        scores = first + (points if scorer == 0 else 0), second + (points if scorer == 1 else 0)
        self._pair = self._log.pair = Pair(names, scores, rounds + 1)
        self._log.position = None
        self._log.drop_paste()


def _parse_name(text: str) -> str:
    name = " ".join(normalize("NFC", text).split())
    if len(name) > _LONGEST_NAME or not name.isprintable():
        raise Refused
    return keys.in_dos_letters(name)


def _take_plain(key: str, field: Field) -> bool:
    """Types a letter without an accent that DOS lacks."""
    if len(key) == 1:
        field.press(keys.in_dos_letters(key))
    return len(key) == 1
