"""Rules like Life's, on an endless plane."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from shared.errors import Refused

Place = tuple[int, int]  # row and column
_AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_SPELLINGS = (
    "B(?P<born>[0-8]*)(?:[/_]?S(?P<stay>[0-8]*))?",
    "S(?P<stay>[0-8]*)(?:/?B(?P<born>[0-8]*))?",
    "(?P<stay>[0-8]*)/(?P<born>[0-8]*)",
)
HISTORY = "HISTORY"  # after a rule's name: the same rule, with more states to mark cells
_NAMES = {"LIFE": "23/3", "CONWAY'SLIFE": "23/3", "HIGHLIFE": "23/36"}


class Rule(NamedTuple):
    born: frozenset[int] = frozenset({3})
    stay: frozenset[int] = frozenset({2, 3})

    def __str__(self) -> str:
        return "B{}/S{}".format(*("".join(map(str, sorted(counts))) for counts in self))

    def step(self, cells: set[Place]) -> set[Place]:
        near = Counter(
            [(row + down, column + across) for row, column in cells for down, across in _AROUND]
        )
        born, stay = self
        after = {at for at, n in near.items() if n in (stay if at in cells else born)}
        return after | (cells - near.keys()) if 0 in stay else after


LIFE = Rule()


def parse_rule(name: str) -> Rule:
    plain = "".join(name.upper().split()).removesuffix(HISTORY)
    for spelling in _SPELLINGS:
        found = re.fullmatch(spelling, _NAMES.get(plain, plain))
        counts = found and found.groupdict("")
        if counts and "0" not in counts["born"]:  # B0 would fill the plane
            return Rule(frozenset(map(int, counts["born"])), frozenset(map(int, counts["stay"])))
    raise Refused(f"the rule {name[:40]} cannot be run: only rules like B3/S23 can, without B0")


def bounds(cells: Collection[Place]) -> tuple[range, range]:
    """The rows and the columns of the least box that holds them."""
    if not cells:
        return range(0), range(0)
    rows, columns = (range(min(it), max(it) + 1) for it in zip(*cells, strict=True))
    return rows, columns
