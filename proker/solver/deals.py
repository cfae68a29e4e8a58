"""Every possible deal, sorted into shapes. None of this depends on the pay table.

A shape is the sizes of a deal's rank groups, such as (2, 1, 1, 1) for one pair. Its deals are
every choice of ranks for those groups, each in every pattern of suits. Wild cards take the last
places, and are in no suit.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb
from operator import add
from typing import NamedTuple

from proker.poker.variants import Variant
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS, key_of, tallies_of
from proker.work import Steps, finish

# By the number of cards that are not wild.
GROUP_SIZES = {
    5: ((1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1)),
    4: ((1, 1, 1, 1), (2, 1, 1), (2, 2), (3, 1), (4,)),
    3: ((1, 1, 1), (2, 1), (3,)),
    2: ((1, 1), (2,)),
    1: ((1,),),
}
_BATCH = 1000  # choices of ranks at a time: more would be no faster, and would take more memory


class Shape(NamedTuple):
    """A batch of one shape. It numbers the Catalogue's results, for each choice of ranks."""

    choices: int  # of ranks
    twins: list[int]  # for each subset of the five places, the first with the same ranks
    tallies: dict[int, Sequence[int]]  # for each such first subset S, its N(S) ignoring suits
    corrections: dict[int, Sequence[int]]  # and where its ranks all differ, its flush correction
    patterns: list[tuple[tuple[int, ...], int]]  # each suit's places, and how many deals are so
    wilds: int  # their places
    ranks: Sequence[Sequence[int]]  # the keys, by place and then by choice


class Catalogue(NamedTuple):
    shapes: list[Shape]
    tallies: list[int]  # the few different ones that there are
    corrections: list[tuple[int, int]]  # each goes with the tally of the same number


def all_deals(variant: Variant) -> Catalogue:
    return finish(cataloguing(variant))


def cataloguing(variant: Variant) -> Steps[Catalogue]:
    if not (kept := _kept(variant)):
        kept.append((yield from new_catalogue(variant)))
    return kept[0]


@lru_cache(2)
def _kept(variant: Variant) -> list[Catalogue]:
    """Holds the game's catalogue, once it is whole."""
    return []


def new_catalogue(variant: Variant) -> Steps[Catalogue]:
    counter = tallies_of(variant)
    yield 0
    repeats = 6 * key_of(counter.naturals)  # the bits that show two or more of a rank
    results: dict[tuple[int, tuple[int, int]], int] = {}

    @cache
    def number_of(key: int) -> int:
        correction = (0, 0) if key & repeats else counter.count_flush_correction(key)
        return results.setdefault((counter.count_ignoring_suits(key), correction), len(results))

    shapes: list[Shape] = []
    for wilds in range(variant.wild_cards + 1):
        for sizes in GROUP_SIZES[5 - wilds]:
            shapes += yield from _batches(variant, sizes, number_of)
    tallies, corrections = zip(*results, strict=True)
    return Catalogue(shapes, list(tallies), list(corrections))


def _batches(
    variant: Variant, sizes: tuple[int, ...], number_of: Callable[[int], int]
) -> Steps[list[Shape]]:
    wilds = 5 - sum(sizes)
    groups = [group for group, size in enumerate((*sizes, wilds)) for _ in range(size)]  # by place
    contents = subset_sums([8**group for group in groups], 0, add)
    twins = [contents.index(content) for content in contents]
    subsets, naturals = sorted(set(twins)), (1 << 5 - wilds) - 1
    distinct = [
        it for it in subsets if contents[it & naturals].bit_count() == (it & naturals).bit_count()
    ]
    choices = rank_choices(sizes, [KEYS[rank] for rank in tallies_of(variant).naturals])
    ways = comb(variant.wild_cards, wilds)
    patterns = [(suits, ways * deals) for suits, deals in _suit_patterns(sizes, twins)]
    shapes = []
    for first in range(0, len(choices), _BATCH):
        ranks = list(zip(*choices[first : first + _BATCH], strict=True))  # by group, then choice
        ranks.append((KEYS.get(variant.wild, 0),) * len(ranks[0]))
        keys: dict[int, Sequence[int]] = {0: [0] * len(ranks[0])}
        for subset in subsets[1:]:
            last = subset.bit_length() - 1
            rest, added = twins[subset ^ 1 << last], ranks[groups[last]]
            keys[subset] = list(map(add, keys[rest], added)) if rest else added
        numbers: dict[int, Sequence[int]] = {}
        for subset in subsets:
            numbers[subset] = tuple(map(number_of, keys[subset]))
            yield 0
        suited = {subset: numbers[subset] for subset in distinct}
        by_place = [ranks[group] for group in groups]
        shapes.append(
            Shape(len(ranks[0]), twins, numbers, suited, patterns, 31 - naturals, by_place)
        )
    return shapes


def rank_choices(sizes: tuple[int, ...], keys: list[int]) -> list[tuple[int, ...]]:
    choices: list[tuple[int, ...]] = [()]
    for groups_of_this_size in Counter(sizes).values():
        choices = [
            taken + more
            for taken in choices
            for more in combinations([key for key in keys if key not in taken], groups_of_this_size)
        ]
    return choices


def _suit_patterns(sizes: tuple[int, ...], twins: list[int]) -> list[tuple[tuple[int, ...], int]]:
    """Deals that differ only by a swap of suits play alike, so one stands for them all."""
    examples, deals = {}, Counter[tuple[int, ...]]()
    first, *others = (list(combinations(range(4), size)) for size in sizes)
    for suits_by_group in product(first[-1:], *others):  # any suits will do for the first group
        places = [0] * 4
        for place, suit in enumerate(sum(suits_by_group, ())):
            places[suit] |= 1 << place
        pattern = tuple(sorted([twins[subset] for subset in places]))
        examples[pattern] = tuple(places)
        deals[pattern] += len(first)
    return [(examples[pattern], count) for pattern, count in deals.items()]
