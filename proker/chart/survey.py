"""Every deal, grouped by the patterns that it offers, with what each pattern would lose there."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import comb
from operator import add, itemgetter
from typing import Generic, NamedTuple, TypeVar

from proker.chart.patterns import patterns_of
from proker.poker.pay_table import PayTable
from proker.poker.variants import Variant
from proker.solver.deals import Shape
from proker.solver.returns import ShapeHolds, valued_shapes
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS
from proker.work import Steps
from shared.cards import Card

T = TypeVar("T")

_RANKS = {key: rank for rank, key in KEYS.items()}


class Layout(NamedTuple):
    """Deals of one shape and one pattern of suits. Each choice of ranks stands for `deals`."""

    variant: Variant
    shape: Shape
    suits: Sequence[int]  # the places of each
    deals: int

    def hand(self, choice: int) -> tuple[Card, ...]:
        cards, deck = [], self.variant.deck
        for place, keys in enumerate(self.shape.ranks):
            suit = next((3 - n for n, it in enumerate(self.suits) if it >> place & 1), 4 - place)
            card = Card(_RANKS[keys[choice]], suit)
            cards.append(deck[deck.index(card)])  # the joker knows its name
        return tuple(cards)


class Batch(NamedTuple, Generic[T]):
    layout: Layout
    rows: Iterator[tuple[Sequence[T], Sequence[int]]]  # by choice: the 32 holds' marks and scores
    share: float  # of all deals, that came before


def batches(table: PayTable, mark: Callable[[int, bool, int], T]) -> Iterator[Batch[T]]:
    """A hold is marked from the number of wild cards dealt, whether it is suited, and its key."""
    variant, done = table.variant, 0
    for holds in valued_shapes(variant, table.pays, max(table.pays) * variant.common_draws):
        for suits, deals, rows in _rows(holds, mark):
            layout = Layout(variant, holds.shape, suits, deals)
            yield Batch(layout, rows, done / comb(len(variant.deck), 5))
            done += deals * holds.shape.choices


def _rows(
    holds: ShapeHolds, mark: Callable[[int, bool, int], T]
) -> Iterator[tuple[Sequence[int], int, Iterator[tuple[Sequence[T], Sequence[int]]]]]:
    shape = holds.shape
    keys = subset_sums(shape.ranks, [0] * shape.choices, lambda a, b: list(map(add, a, b)))

    @cache
    def marks(hold: int, suited: bool) -> list[T]:
        return list(map(partial(mark, shape.wilds.bit_count(), suited), keys[hold]))

    @cache
    def scores(hold: int, suits: tuple[int, ...]) -> list[int]:
        worth = holds.plain[hold] + sum(flushes(suit)[hold] for suit in suits)
        return holds.lanes.numbers(worth * holds.scales[hold])

    flushes = cache(holds.flushes)
    for suits, deals in shape.patterns:
        within = [tuple(it for it in suits if not hold & ~(it | shape.wilds)) for hold in range(32)]
        mark_rows = zip(*(marks(hold, bool(it)) for hold, it in enumerate(within)), strict=True)
        score_rows = zip(*map(scores, range(32), within), strict=True)
        yield suits, deals, zip(mark_rows, score_rows, strict=True)


class Group:
    __slots__ = ("deals", "example", "losses", "patterns", "worth")

    def __init__(self, patterns: tuple[int, ...], example: tuple[Layout, int]) -> None:
        self.patterns, self.example = patterns, example
        self.deals = self.worth = 0  # their number, and the sum of their best holds' scores
        self.losses = [0] * len(patterns)  # in the same units

    def offers(self) -> Iterator[tuple[int, int]]:
        return zip(self.patterns, self.losses, strict=True)


def survey(table: PayTable) -> Steps[list[Group]]:
    groups: dict[tuple[int, ...], Group] = {}
    for layout, rows, share in batches(table, patterns_of(table.variant).fitting):
        deals = layout.deals
        for choice, (fits, scores) in enumerate(rows):
            best, offers = max(scores), {}
            # Of the holds that fit one pattern, the one with the highest cards is taken.
            fitting = filter(itemgetter(0), zip(fits, scores, strict=True))
            for (_, patterns), score in sorted(fitting):  # type: ignore[misc]
                offers.update(dict.fromkeys(patterns, deals * (best - score)))
            offered = tuple(sorted(offers))
            if not (group := groups.get(offered)):
                group = groups[offered] = Group(offered, (layout, choice))
            group.deals += deals
            group.worth += deals * best
            group.losses = list(map(add, group.losses, map(offers.__getitem__, offered)))
            if not choice % 250:
                yield share
    return list(groups.values())
