"""Which programs a menu lists, in two columns, and which of them is chosen."""

from collections.abc import Sequence

from shared.runner.catalogue import PROGRAMS, Kind
from shared.screen import keys

MOST_ROWS = 13
FOR_TWO = keys.F2
# By their keys.
FILTERS = {
    "0": ("All", ~Kind(0)),
    "1": ("Cards", Kind.CARDS),
    "2": ("Dice & luck", Kind.DICE),
    "3": ("Puzzles", Kind.PUZZLES),
    "4": ("Action", Kind.ACTION),
    "5": ("Toys", Kind.TOYS),
    FOR_TWO: ("For two", Kind.FOR_TWO),
}


class Listing:
    def __init__(self, names: Sequence[str]) -> None:
        self._all = self.names = names
        self.filter, self.chosen = "0", names[0]
        self.first_row = 0

    @property
    def rows(self) -> int:
        return -(-len(self.names) // 2)

    @property
    def wheel(self) -> tuple[str, str]:
        """The keys that the wheel gives. It stops at the ends, where the arrows go round."""
        return keys.wheel(self.chosen != self.names[0], self.chosen != self.names[-1])

    def point_at(self, name: str | None) -> bool:
        """Chooses the program of this name. False if none is listed."""
        if name and name in self.names:
            self.chosen = name
        return self.chosen == name

    def press(self, key: str) -> None:
        if key in FILTERS:
            self._narrow("0" if key == self.filter == FOR_TWO else key)
        else:
            self.chosen = self.names[self._moved(self.names.index(self.chosen), key)]
        row = self.names.index(self.chosen) % self.rows
        self.first_row = max(min(self.first_row, row), row - MOST_ROWS + 1)

    def _narrow(self, key: str) -> None:
        if names := [name for name in self._all if PROGRAMS[name].kind & FILTERS[key][1]]:
            self.filter, self.names, self.first_row = key, names, 0
            self.chosen = self.chosen if self.chosen in names else names[0]

    def _moved(self, index: int, key: str) -> int:
        count = len(self.names)
        if key in (keys.LEFT, keys.RIGHT):
            return min((index + self.rows) % (2 * self.rows), count - 1)
        if key in (keys.HOME, keys.END):
            return 0 if key == keys.HOME else count - 1
        if key in (keys.UP, keys.DOWN):
            return (index + keys.STEPS[key][0]) % count
        if key in (keys.PAGE_UP, keys.PAGE_DOWN) and self.rows > MOST_ROWS:
            top = index - index % self.rows
            return top if key == keys.PAGE_UP else min(top + self.rows, count) - 1
        onward = ((index + step) % count for step in range(1, count))
        return next((it for it in onward if self.names[it][0] == key.lower()), index)
