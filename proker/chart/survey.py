"""Every deal, grouped by the patterns that it offers, with what each pattern would lose there."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import Any

from proker.chart.layouts import Layout, Marks, layouts
from proker.chart.patterns import patterns_of
from proker.poker.pay_table import PayTable
from proker.solver.deals import cataloguing
from proker.solver.lanes import Lanes
from proker.solver.returns import all_draws
from proker.work import Steps


class Group:
    __slots__ = ("deals", "example", "losses", "patterns", "worth")

    def __init__(self, patterns: tuple[int, ...], example: tuple[Layout, int]) -> None:
        self.patterns, self.example = patterns, example
        self.deals = self.worth = 0  # their number, and the sum of their best holds' scores
        self.losses = [0] * len(patterns)  # in the same units

    def offers(self) -> Iterator[tuple[int, int]]:
        return zip(self.patterns, self.losses, strict=True)


class _Sums:
    __slots__ = ("column", "example")

    def __init__(self, example: tuple[Layout, int]) -> None:
        self.example = example
        self.column = 0  # a group's worth, its deals and its losses, each in a lane


class _Survey:
    def __init__(self, table: PayTable) -> None:
        self.sums: dict[tuple[int, ...], _Sums] = {}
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
        """Deals whose holds fit the same patterns, place for place, are dealt with together."""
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
        columns = [*(best - best_of[kind] for kind in marks), lanes.ones, best]
        rows = list(zip(*(lanes.split(layout.deals * it) for it in columns), strict=True))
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
            offered = tuple(sorted(taken))
            pick = itemgetter(-1, -2, *map(taken.__getitem__, offered))
            if not (found := self.sums.get(offered)):
                found = self.sums[offered] = _Sums((layout, choices[0]))
            for choice in choices:  # joined, a deal's figures are added in one operation
                found.column += int.from_bytes(b"".join(pick(rows[choice])))
            if not done % 150:
                yield layout.share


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
    largest = all_draws(table.variant) * max(1, *table.pays)
    for layout in layouts(table, largest):
        yield from found.add(layout)
        yield layout.share  # its rows have just been freed
    groups, lanes = list[Group](), cache(lambda count: Lanes(count + 2, largest))
    for offered in list(found.sums):
        sums = found.sums.pop(offered)  # so that they are freed one by one
        groups.append(group := Group(offered, sums.example))
        group.worth, group.deals, *group.losses = lanes(len(offered)).numbers(sums.column)
        if not len(groups) % 500:
            yield 1
    return groups
