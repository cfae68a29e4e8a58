"""Sums over the subsets of a hand."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

T = TypeVar("T")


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
