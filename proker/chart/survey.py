"""Every deal, grouped by the patterns that it offers, with what each pattern would lose there."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache, partial
from math import comb
from operator import add, itemgetter
from typing import Any

from proker.chart.patterns import Patterns, patterns_of
from proker.poker.pay_table import PayTable
from proker.poker.variants import Variant
from proker.solver.deals import Shape
from proker.solver.returns import ShapeHolds, valued_shapes
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS
from shared.cards import Card

SHARE = 0.5  # of the time that a chart takes
_RANKS = {key: rank for rank, key in KEYS.items()}


class Group:
    __slots__ = ("deals", "example", "losses", "patterns", "worth")

    def __init__(self, patterns: tuple[int, ...], example: tuple[Any, ...]) -> None:
        self.patterns, self.example = patterns, example
        self.deals = self.worth = 0  # their number, and the sum of their best holds' scores
        self.losses = [0] * len(patterns)  # in the same units

    def offers(self) -> Iterator[tuple[int, int]]:
        return zip(self.patterns, self.losses, strict=True)

    def hand(self, variant: Variant) -> tuple[Card, ...]:
        shape, suits, choice = self.example
        cards = []
        for place, keys in enumerate(shape.ranks):
            suit = next((3 - n for n, it in enumerate(suits) if it >> place & 1), 4 - place)
            card = Card(_RANKS[keys[choice]], suit)
            cards.append(variant.deck[variant.deck.index(card)])  # the joker knows its name
        return tuple(cards)


def survey(table: PayTable) -> Generator[float, None, list[Group]]:
    """Yields how much of the chart is done, every few milliseconds."""
    variant = table.variant
    groups: dict[tuple[int, ...], Group] = {}
    done, all_deals = 0, comb(len(variant.deck), 5)
    for holds in valued_shapes(variant, table.pays, max(table.pays) * variant.common_draws):
        shape = holds.shape
        for suits, deals, rows in _deals(holds, patterns_of(variant)):
            for choice, (fits, scores) in enumerate(rows):
                best, offers = max(scores), {}
                # Of the holds that fit one pattern, the last in this order is the one taken.
                for (_, patterns), score in sorted(
                    filter(itemgetter(0), zip(fits, scores, strict=True))
                ):
                    offers.update(dict.fromkeys(patterns, deals * (best - score)))
                offered = tuple(sorted(offers))
                if not (group := groups.get(offered)):
                    group = groups[offered] = Group(offered, (shape, suits, choice))
                group.deals += deals
                group.worth += deals * best
                group.losses = list(map(add, group.losses, map(offers.__getitem__, offered)))
                done += deals
                if not choice % 250:
                    yield SHARE * done / all_deals
    return list(groups.values())


def _deals(
    holds: ShapeHolds, patterns: Patterns
) -> Iterator[tuple[Sequence[int], int, Iterator[Any]]]:
    """For each pattern of suits, and each choice of ranks: the 32 holds' patterns and scores."""
    shape: Shape = holds.shape
    keys = subset_sums(shape.ranks, [0] * shape.choices, lambda a, b: list(map(add, a, b)))

    @cache
    def fits(hold: int, suited: bool) -> list[object]:
        return list(map(partial(patterns.fitting, shape.wilds.bit_count(), suited), keys[hold]))

    @cache
    def scores(hold: int, suits: tuple[int, ...]) -> list[int]:
        worth = holds.plain[hold] + sum(flushes(suit)[hold] for suit in suits)
        return holds.lanes.numbers(worth * holds.scales[hold])

    flushes = cache(holds.flushes)
    for suits, deals in shape.patterns:
        within = [tuple(it for it in suits if not hold & ~(it | shape.wilds)) for hold in range(32)]
        fit_rows = zip(*(fits(hold, bool(it)) for hold, it in enumerate(within)), strict=True)
        score_rows = zip(*map(scores, range(32), within), strict=True)
        yield suits, deals, zip(fit_rows, score_rows, strict=True)
