"""Every deal, in batches that share a shape and a pattern of suits, with each hold's score.

A batch has a lane for every choice of ranks, as in the solver.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import comb
from operator import add
from typing import Generic, NamedTuple, TypeVar

from proker.poker.pay_table import PayTable
from proker.poker.variants import JOKER
from proker.solver.lanes import Lanes
from proker.solver.returns import ShapeHolds, valued_shapes
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS
from proker.work import Steps
from shared.cards import Card

T = TypeVar("T")

# Tells something of a hold, from the wild cards dealt, whether it is suited, and its key.
Marker = Callable[[int, bool, int], T]

_RANKS = {key: rank for rank, key in KEYS.items()}
_AT_A_TIME, _FEW = 180, 40  # holds: the most that are marked between pauses, and too few for one


class ShapeColumns:
    """What the layouts of one shape have in common."""

    def __init__(self, holds: ShapeHolds) -> None:
        self.shape, self.lanes = holds.shape, holds.lanes
        self._holds, self._flushes = holds, cache(holds.flushes)
        nothing = [0] * self.shape.choices
        self.keys = subset_sums(self.shape.ranks, nothing, lambda a, b: list(map(add, a, b)))
        self._scores: dict[tuple[int, tuple[int, ...]], int] = {}

    def scores(self, hold: int, suits: tuple[int, ...]) -> int:
        """A column, where the hold could make a flush in those suits."""
        if (hold, suits) not in self._scores:
            worth = self._holds.plain[hold] + sum(self._flushes(suit)[hold] for suit in suits)
            self._scores[hold, suits] = worth * self._holds.scales[hold]
        return self._scores[hold, suits]


class Layout(NamedTuple):
    columns: ShapeColumns
    suits: Sequence[int]  # the places of each
    deals: int  # that each choice of ranks stands for
    share: float  # of all deals, that came before

    @property
    def lanes(self) -> Lanes:
        return self.columns.lanes

    def _suits_of(self, hold: int) -> tuple[int, ...]:
        """Those in which the hold could make a flush."""
        wilds = self.columns.shape.wilds
        return tuple(suit for suit in self.suits if not hold & ~(suit | wilds))

    def kind(self, hold: int) -> tuple[int, bool]:
        """The first hold with the same ranks, and whether this one is suited."""
        return self.columns.shape.twins[hold], bool(self._suits_of(hold))

    def scores(self, hold: int) -> int:
        return self.columns.scores(hold, self._suits_of(hold))

    def marks(self, marker: Marker[T], hold: int, is_suited: bool) -> Steps[list[T]]:
        mark = partial(marker, self.columns.shape.wilds.bit_count(), is_suited)
        keys, marks = self.columns.keys[hold], list[T]()
        for first in range(0, len(keys), _AT_A_TIME):
            marks += map(mark, keys[first : first + _AT_A_TIME])
            if len(keys) > _FEW:
                yield self.share
        return marks

    def hand(self, choice: int) -> tuple[Card, ...]:
        cards: list[Card] = []
        for place, keys in enumerate(self.columns.shape.ranks):
            suit = next((3 - n for n, it in enumerate(self.suits) if it >> place & 1), 4 - place)
            rank = _RANKS[keys[choice]]
            cards.append(JOKER if rank == JOKER.rank else Card(rank, suit))
        return tuple(cards)


class Marks(Generic[T]):
    """The marks of one shape's holds, each worked out once."""

    def __init__(self, work_out: Callable[[Layout, int, bool], Steps[T]]) -> None:
        self._work_out = work_out
        self._columns: ShapeColumns | None = None
        self._known: dict[tuple[int, bool], T] = {}

    def of(self, layout: Layout, kind: tuple[int, bool]) -> Steps[T]:
        if layout.columns is not self._columns:
            self._columns, self._known = layout.columns, {}
        if kind not in self._known:
            self._known[kind] = yield from self._work_out(layout, *kind)
        return self._known[kind]


def highest_score(table: PayTable) -> int:
    return max(table.pays) * table.variant.common_draws


def layouts(table: PayTable, largest: int) -> Iterator[Layout]:
    """Their lanes have room for numbers up to `largest`."""
    variant, done = table.variant, 0
    for holds in valued_shapes(variant, table.pays, largest):
        columns = ShapeColumns(holds)
        for suits, deals in holds.shape.patterns:
            yield Layout(columns, suits, deals, done / comb(len(variant.deck), 5))
            done += deals * holds.shape.choices
