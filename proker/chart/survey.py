"""Every deal, grouped by the patterns that it offers, with what each pattern would lose there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from operator import add, itemgetter
from typing import Any

from proker.chart.layouts import Layout, Marks, highest_score, layouts
from proker.chart.patterns import patterns_of
from proker.poker.pay_table import PayTable
from proker.solver.deals import cataloguing
from proker.work import Steps

_MOST_DEALS = 4**5  # that one choice of ranks stands for


class Group:
    __slots__ = ("deals", "example", "losses", "patterns", "worth")

    def __init__(self, patterns: tuple[int, ...], example: tuple[Layout, int]) -> None:
        self.patterns, self.example = patterns, example
        self.deals = self.worth = 0  # their number, and the sum of their best holds' scores
        self.losses = [0] * len(patterns)  # in the same units

    def offers(self) -> Iterator[tuple[int, int]]:
        return zip(self.patterns, self.losses, strict=True)


class _Survey:
    def __init__(self, table: PayTable) -> None:
        self.groups: dict[tuple[int, ...], Group] = {}
        fitting = patterns_of(table).fitting
        numbers: dict[tuple[int, ...], int] = {(): 0}
        fits: list[tuple[int, ...]] = [()]  # each set of patterns that some hold fits
        self._fits = fits

        @cache
        def number_of_fit(wilds: int, is_suited: bool, key: int) -> int:
            _, patterns = fitting(wilds, is_suited, key) or (key, ())
            if patterns not in numbers:
                numbers[patterns] = len(fits)
                fits.append(patterns)
            return numbers[patterns]

        self._marks = Marks(lambda layout, *kind: layout.marks(number_of_fit, *kind))
        self._orders = Marks(_orders)

    def add(self, layout: Layout) -> Steps[None]:
        """Deals whose holds fit the same patterns, place for place, are summed first."""
        lanes, scores = layout.lanes, defaultdict[tuple[int, bool], list[int]](list)
        yield layout.share
        for hold in range(32):
            scores[layout.kind(hold)].append(layout.scores(hold))
        best_of = {kind: lanes.maximum(scores[kind]) for kind in sorted(scores)}
        best, marks = lanes.maximum(best_of.values()), {}
        yield layout.share
        for kind in best_of:
            if any(column := (yield from self._marks.of(layout, kind))):
                marks[kind] = column
        columns = [*(best - best_of[kind] for kind in marks), best]
        rows = list(zip(*(lanes.numbers(layout.deals * it) for it in columns), strict=True))
        yield layout.share
        alike = defaultdict[tuple[Any, ...], list[int]](list)
        orders = yield from self._orders.of(layout, (0, False))
        for choice, signature in enumerate(zip(orders, *marks.values(), strict=True)):
            alike[signature].append(choice)
        keys = [layout.columns.keys[hold] for hold, _ in marks]
        by_height: dict[tuple[int, ...], list[int]] = {}
        for done, ((order, *fits), choices) in enumerate(alike.items()):
            if order not in by_height:
                heights = [it[choices[0]] for it in keys]
                by_height[order] = sorted(range(len(keys)), key=heights.__getitem__)
            # Of the holds that fit one pattern, the one with the highest cards is taken.
            taken = {it: n for n in by_height[order] if fits[n] for it in self._fits[fits[n]]}
            sums: Sequence[int] = rows[choices[0]]
            if len(choices) > 1:
                sums = list(map(sum, zip(*itemgetter(*choices)(rows), strict=True)))
            self._count(taken, sums, layout, choices)
            if not done % 200:
                yield layout.share

    def _count(
        self, taken: dict[int, int], sums: Sequence[int], layout: Layout, choices: list[int]
    ) -> None:
        offered = tuple(sorted(taken))
        losses = map(sums.__getitem__, map(taken.__getitem__, offered))
        if not (group := self.groups.get(offered)):
            group = self.groups[offered] = Group(offered, (layout, choices[0]))
        group.deals += layout.deals * len(choices)
        group.worth += sums[-1]
        group.losses = list(map(add, group.losses, losses))


def _orders(layout: Layout, *_: int) -> Steps[list[tuple[int, ...]]]:
    yield layout.share
    return list(map(_order, *layout.columns.shape.ranks))


def _order(*ranks: int) -> tuple[int, ...]:
    """The places from the lowest rank up. It settles which of two holds has the higher cards."""
    return tuple(sorted(range(5), key=ranks.__getitem__))


def survey(table: PayTable) -> Steps[list[Group]]:
    found = _Survey(table)
    yield 0
    yield from cataloguing(table.variant)
    for layout in layouts(table, highest_score(table) * _MOST_DEALS):
        yield from found.add(layout)
    return list(found.groups.values())
