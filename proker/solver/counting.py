"""N(S), as a part that ignores suits plus a correction for when S is all of one suit.

A tally packs ten counts into one integer, so that they all add and subtract at once. A set of
ranks, with repeats, is a key: the sum of RANK_KEYS for its cards.
"""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import comb, lcm
from typing import TypeVar

from proker import hands
from proker.hands import FLUSH, NOTHING, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH
from shared.cards import JACK, RANKS

T = TypeVar("T")

DRAWS = tuple(comb(47, 5 - held) for held in range(6))  # by the number of cards held
COMMON_DRAWS = lcm(*DRAWS)  # expectations are whole numbers over this, so ties are exact
SCALES = [COMMON_DRAWS // DRAWS[hold.bit_count()] for hold in range(32)]  # up to that, by hold
ONE = tuple(1 << 32 * category for category in hands.CATEGORIES)

# An octal digit for each rank, counting its cards.
RANK_KEYS = {rank: 8 ** (rank - 2) for rank in RANKS}
_LOW_RANKS, _HIGH_RANKS = JACK - 2, len(RANKS) - (JACK - 2)
_HIGH_KEY = RANK_KEYS[JACK]
_COUNTS = struct.Struct("<10I")


def unpack(tally: int) -> tuple[int, ...]:
    return _COUNTS.unpack(tally.to_bytes(_COUNTS.size, "little"))


def subset_sums(parts: Sequence[T], nothing: T, add: Callable[[T, T], T]) -> list[T]:
    """For each subset of the parts, in the order of its bit mask, their sum."""
    sums = [nothing]
    for part in parts:
        sums += [add(total, part) for total in sums]
    return sums


@cache
def exclusion_steps(cards: int) -> list[tuple[int, int]]:
    """Subtracting the second entry from the first, in this order, turns N(S) into draws."""
    masks = range(1 << cards)
    bits = [1 << place for place in range(cards)]
    return [(mask, mask | bit) for bit in bits for mask in masks if not mask & bit]


def _count_open(straights: Sequence[frozenset[int]]) -> dict[int, int]:
    """For each key that leaves any of these straights open, how many."""
    found: dict[int, int] = {}
    for straight in straights:
        for size in range(6):
            for keys in combinations([RANK_KEYS[rank] for rank in straight], size):
                found[sum(keys)] = found.get(sum(keys), 0) + 1
    return found


_OPEN_STRAIGHTS, _OPEN_ROYALS = _count_open(hands.STRAIGHTS), _count_open([hands.ROYAL])


@cache
def _group_sizes(key: int) -> tuple[int, ...]:
    return tuple(sorted(map(int, f"{key:o}".replace("0", ""))))


@cache
def _by_groups(low: tuple[int, ...], high: tuple[int, ...]) -> int:
    """N(S) without straights or flushes, given S's group sizes below the jack and from it up."""
    missing = 5 - sum(low) - sum(high)
    if not missing:
        return ONE[hands.category_of_groups(low + high, 2 in high)]
    total = sum(ways * _by_groups(grown, high) for grown, ways in _one_more(low, _LOW_RANKS))
    total += sum(ways * _by_groups(low, grown) for grown, ways in _one_more(high, _HIGH_RANKS))
    return total // missing  # each hand was reached once through each of its missing cards


def _one_more(sizes: tuple[int, ...], ranks: int) -> list[tuple[tuple[int, ...], int]]:
    """What the group sizes may become with another card, and how many cards do that."""
    grown = [((1, *sizes), 4 * (ranks - len(sizes)))]
    for place, size in enumerate(sizes):
        grown.append((tuple(sorted((*sizes[:place], size + 1, *sizes[place + 1 :]))), 4 - size))
    return [(after, ways) for after, ways in grown if ways]


@cache
def ignoring_suits(key: int) -> int:
    """N(S) as if there were no such thing as a flush."""
    high, low = divmod(key, _HIGH_KEY)
    tally = _by_groups(_group_sizes(low), _group_sizes(high))
    if key in _OPEN_STRAIGHTS:
        straights = _OPEN_STRAIGHTS[key] << 2 * (5 - key.bit_count())  # any suit for each card
        tally += straights * (ONE[STRAIGHT] - ONE[NOTHING])
    return tally


@cache
def flush_correction(key: int) -> tuple[int, int]:
    """The flushes in one suit that contain S: what they are, and what they were counted as."""
    return _flushes(key.bit_count(), _OPEN_STRAIGHTS.get(key, 0), _OPEN_ROYALS.get(key, 0))


@cache
def _flushes(cards: int, straights: int, royals: int) -> tuple[int, int]:
    plain = comb(13 - cards, 5 - cards) - straights
    are = (
        royals * ONE[ROYAL_FLUSH] + (straights - royals) * ONE[STRAIGHT_FLUSH] + plain * ONE[FLUSH]
    )
    return are, straights * ONE[STRAIGHT] + plain * ONE[NOTHING]


def dealt_counts() -> tuple[int, ...]:
    """All 2,598,960 hands, by category."""
    are, were = flush_correction(0)
    return unpack(ignoring_suits(0) + 4 * (are - were))
