"""Every possible deal, sorted into six shapes. None of this depends on the pay table.

A shape is the sizes of a deal's rank groups, such as (2, 1, 1, 1) for one pair. Its deals are
every choice of ranks for those groups, each in every pattern of suits.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, product
from operator import add
from typing import Any, NamedTuple

from proker.solver.counting import RANK_KEYS, flush_correction, ignoring_suits, subset_sums

_GROUP_SIZES = ((1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1))
_BATCH = 1000  # choices of ranks at a time: more would be no faster, and would take more memory


class Shape(NamedTuple):
    """A batch of one shape. Each byte, one for a choice of ranks, indexes the Catalogue's lists."""

    choices: int  # of ranks
    twins: list[int]  # for each subset of the five places, the first with the same ranks
    tallies: dict[int, bytes]  # for each such first subset S, its N(S) ignoring suits
    corrections: dict[int, bytes]  # and where its ranks all differ, its flush correction
    patterns: list[tuple[tuple[int, ...], int]]  # each suit's places, and how many deals are so


class Catalogue(NamedTuple):
    shapes: list[Shape]
    tallies: list[int]  # the few different ones that there are
    corrections: list[tuple[int, int]]


class _Numbering(dict[int, int]):
    """From a key to the number of its result among the different results so far."""

    def __init__(self, result: Callable[[int], Any]) -> None:
        self.results: dict[Any, int] = {}
        self._result = result

    def __missing__(self, key: int) -> int:
        self[key] = number = self.results.setdefault(self._result(key), len(self.results))
        return number

    def numbers(self, keys: list[int]) -> bytes:
        return bytes(map(self.__getitem__, keys))


@cache
def all_deals() -> Catalogue:
    tallies, corrections = _Numbering(ignoring_suits), _Numbering(flush_correction)
    shapes = [shape for sizes in _GROUP_SIZES for shape in _batches(sizes, tallies, corrections)]
    ignoring_suits.cache_clear()
    return Catalogue(shapes, list(tallies.results), list(corrections.results))


def _batches(
    sizes: tuple[int, ...], tallies: _Numbering, corrections: _Numbering
) -> Iterator[Shape]:
    groups = [group for group, size in enumerate(sizes) for _ in range(size)]  # by place
    contents = subset_sums([8**group for group in groups], 0, add)
    twins = [contents.index(content) for content in contents]
    subsets = sorted(set(twins))
    distinct = [subset for subset in subsets if contents[subset].bit_count() == subset.bit_count()]
    choices, patterns = _rank_choices(sizes), _suit_patterns(sizes, twins)
    for first in range(0, len(choices), _BATCH):
        ranks = list(zip(*choices[first : first + _BATCH], strict=True))  # by group, then choice
        keys = {0: [0] * len(ranks[0])}
        for subset in subsets[1:]:
            last = subset.bit_length() - 1
            keys[subset] = list(map(add, keys[twins[subset ^ 1 << last]], ranks[groups[last]]))
        yield Shape(
            len(ranks[0]),
            twins,
            {subset: tallies.numbers(keys[subset]) for subset in subsets},
            {subset: corrections.numbers(keys[subset]) for subset in distinct},
            patterns,
        )


def _rank_choices(sizes: tuple[int, ...]) -> list[tuple[int, ...]]:
    choices: list[tuple[int, ...]] = [()]
    for groups_of_this_size in Counter(sizes).values():
        choices = [
            taken + more
            for taken in choices
            for more in combinations(
                [key for key in RANK_KEYS.values() if key not in taken], groups_of_this_size
            )
        ]
    return choices


def _suit_patterns(sizes: tuple[int, ...], twins: list[int]) -> list[tuple[tuple[int, ...], int]]:
    """Deals that differ only by a swap of suits play alike, so one stands for them all."""
    examples, deals = {}, Counter[tuple[int, ...]]()
    for suits_by_group in product(*(combinations(range(4), size) for size in sizes)):
        places = [0] * 4
        for place, suit in enumerate(sum(suits_by_group, ())):
            places[suit] |= 1 << place
        pattern = tuple(sorted([twins[subset] for subset in places]))
        examples[pattern] = tuple(places)
        deals[pattern] += 1
    return [(examples[pattern], count) for pattern, count in deals.items()]
