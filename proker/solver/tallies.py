"""N(S) for any game, as a part that ignores suits plus a correction for flushes.

A tally packs a count for each category into one integer, so that they all add and subtract at
once. A set of ranks, with repeats, is a key: an octal digit for each rank, counting its cards. A
wild card is a rank that belongs to every suit.
"""

import struct
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from proker.poker.hands import STRAIGHTS
from proker.poker.variants import JOKER, Variant
from shared.cards import RANKS

KEYS = {rank: 8 ** (rank - 2) for rank in range(2, JOKER.rank + 1)}
_DIGIT_VALUES = bytes.maketrans(b"1234567", bytes(range(1, 8)))
Sizes = tuple[tuple[int, ...], ...]  # for each class of ranks, the sizes of its groups


def key_of(ranks: Iterable[int]) -> int:
    return sum(map(KEYS.__getitem__, ranks))


@cache
def _group_sizes(key: int) -> tuple[int, ...]:
    return tuple(sorted((b"%o" % key).translate(_DIGIT_VALUES, b"0")))


class Tallies:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        draws = [comb(len(variant.deck) - 5, 5 - held) for held in range(6)]
        self.scales = [variant.common_draws // draws[hold.bit_count()] for hold in range(32)]
        self.naturals = [rank for rank in RANKS if rank != variant.wild]
        self._counts = struct.Struct(f"<{len(variant.categories) + 1}I")
        # Straights aside, ranks that no category tells apart are interchangeable.
        classes = defaultdict(list)
        for rank in self.naturals:
            classes[
                tuple((rank in it.ranks, rank in it.kickers) for it in variant.categories)
            ].append(rank)
        self._classes = list(classes.values())
        self._masks = [7 * key_of(ranks) for ranks in self._classes]
        self._wild_key = KEYS.get(variant.wild, 8 * KEYS[JOKER.rank])
        self._by_groups = cache(self._count_by_groups)
        self._runs = self._count_runs()
        self.ignoring_suits = cache(self.count_ignoring_suits)
        self.flush_correction = cache(self.count_flush_correction)

    def unpack(self, tally: int) -> tuple[int, ...]:
        return self._counts.unpack(tally.to_bytes(self._counts.size, "little"))

    def dealt(self) -> tuple[int, ...]:
        """Every hand of five cards, by category."""
        are, were = self.flush_correction(0)
        return self.unpack(self.ignoring_suits(0) + 4 * (are - were))

    def count_ignoring_suits(self, key: int) -> int:
        """N(S) as if there were no such thing as a flush."""
        sizes = tuple([_group_sizes(key & mask) for mask in self._masks])
        tally = self._by_groups(sizes, key // self._wild_key & 7, 4, False)
        return tally + self._runs[key][0] if key in self._runs else tally

    def count_flush_correction(self, key: int) -> tuple[int, int]:
        """The flushes in one suit that contain S: what they are, and what they were counted as."""
        sizes = tuple([(1,) * (key & mask).bit_count() for mask in self._masks])
        wilds, (_, are, were) = key // self._wild_key & 7, self._runs.get(key, (0, 0, 0))
        return are + self._by_groups(sizes, wilds, 1, True), were + self._by_groups(
            sizes, wilds, 1, False
        )

    def _one(self, groups: dict[int, int], wilds: int, suited: bool, run: bool) -> int:
        return 1 << 32 * self.variant.category(groups, wilds, suited, run)

    def _count_by_groups(self, sizes: Sizes, wilds: int, suits: int, suited: bool) -> int:
        """N(S) without straights, in a deck of so many suits."""
        missing = 5 - wilds - sum(map(sum, sizes))
        if not missing:
            pairs = (zip(*each, strict=False) for each in zip(self._classes, sizes, strict=True))
            return self._one(
                {rank: size for pair in pairs for rank, size in pair}, wilds, suited, False
            )
        total = 0
        if spare := self.variant.wild_cards - wilds:
            total = spare * self._by_groups(sizes, wilds + 1, suits, suited)
        for place, own in enumerate(sizes):
            for grown, ways in _one_more(own, len(self._classes[place]), suits):
                after = (*sizes[:place], grown, *sizes[place + 1 :])
                total += ways * self._by_groups(after, wilds, suits, suited)
        return total // missing  # each hand was reached once through each of its missing cards

    def _count_runs(self) -> dict[int, list[int]]:
        """What straights add to each key: in any suits; in one suit; and there, taken as mixed."""
        added: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
        in_deck = self.variant.wild_cards
        for wilds in range(in_deck + 1):
            runs = (combinations(sorted(run - {self.variant.wild}), 5 - wilds) for run in STRAIGHTS)
            for ranks in {ranks for each in runs for ranks in each}:
                groups = dict.fromkeys(ranks, 1)
                mixed, suited = (
                    self._one(groups, wilds, it, True) - self._one(groups, wilds, it, False)
                    for it in (False, True)
                )
                for held in range(wilds + 1):
                    ways = comb(in_deck - held, wilds - held)
                    for size in range(len(ranks) + 1):
                        in_any_suits = mixed * ways * 4 ** (len(ranks) - size)
                        for some in combinations(ranks, size):
                            sums = added[key_of(some) + held * self._wild_key]
                            sums[:] = (
                                sums[0] + in_any_suits,
                                sums[1] + ways * suited,
                                sums[2] + ways * mixed,
                            )
        return dict(added)


@cache
def _one_more(sizes: tuple[int, ...], ranks: int, suits: int) -> list[tuple[tuple[int, ...], int]]:
    """What the group sizes may become with another card, and how many cards do that."""
    grown = [((1, *sizes), suits * (ranks - len(sizes)))]
    for place, size in enumerate(sizes):
        grown.append((tuple(sorted((*sizes[:place], size + 1, *sizes[place + 1 :]))), suits - size))
    return [(after, ways) for after, ways in grown if ways]


@lru_cache(2)
def tallies_of(variant: Variant) -> Tallies:
    return Tallies(variant)
