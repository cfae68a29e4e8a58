"""Sums over subsets, and Jacks or Better's counts. _tallies has those of any game."""

from collections.abc import Callable, Sequence
from functools import cache
from math import comb, lcm
from typing import TypeVar

from proker.poker import hands
from proker.poker.variants import JACKS
from proker.solver.tallies import KEYS, tallies_of
from shared.cards import RANKS

T = TypeVar("T")

DRAWS = tuple(comb(47, 5 - held) for held in range(6))  # by the number of cards held
COMMON_DRAWS = lcm(*DRAWS)  # expectations are whole numbers over this, so ties are exact
SCALES = [COMMON_DRAWS // DRAWS[hold.bit_count()] for hold in range(32)]  # up to that, by hold
ONE = tuple(1 << 32 * category for category in hands.CATEGORIES)
RANK_KEYS = {rank: KEYS[rank] for rank in RANKS}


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


def unpack(tally: int) -> tuple[int, ...]:
    return tallies_of(JACKS).unpack(tally)


def ignoring_suits(key: int) -> int:
    return tallies_of(JACKS).ignoring_suits(key)


def flush_correction(key: int) -> tuple[int, int]:
    return tallies_of(JACKS).flush_correction(key)


def dealt_counts() -> tuple[int, ...]:
    """All 2,598,960 hands, by category."""
    return tallies_of(JACKS).dealt()
