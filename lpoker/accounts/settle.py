"""The fewest payments that square a list of balances.

A group whose balances add up to nothing can settle among itself, in one payment fewer than it has
members. So the search is for as many such groups as there can be.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

_MOST_SEARCHED = 20  # people, once those who pair off are gone
_MOST_STEPS = 200_000  # counted and not timed, so that every machine finds the same list


class Payment(NamedTuple):
    payer: int
    payee: int
    cents: int


@lru_cache(256)
def settle(balances: tuple[int, ...]) -> tuple[Payment, ...]:
    """People are known by their places in the list. Only those who owe ever pay."""
    left = {place: cents for place, cents in enumerate(balances) if cents}
    groups = list(_take_groups(left, 2))  # a pair is always part of a best answer
    if len(left) > _MOST_SEARCHED:
        groups += _take_groups(left, 3, leave=_MOST_SEARCHED)
    places = list(left)
    is_searched = len(left) <= _MOST_SEARCHED
    for mask in _most_groups(list(left.values())) if is_searched else [-1]:
        groups.append([place for bit, place in enumerate(places) if mask >> bit & 1])
    payments = (it for group in groups for it in _within({at: balances[at] for at in group}))
    return tuple(sorted(payments, key=lambda it: (balances[it.payer], it.payer, -it.cents)))


def _take_groups(left: dict[int, int], size: int, leave: int = 0) -> Iterator[list[int]]:
    """Take out groups of this size that add up to nothing, while more than `leave` are left."""
    holders = defaultdict(list)
    for place, cents in left.items():
        holders[cents].append(place)
    for firsts in combinations(list(left), size - 1):
        if len(left) > leave and all(place in left for place in firsts):
            lasts = holders.get(-sum(left[place] for place in firsts), [])
            last = next((it for it in lasts if it in left and it not in firsts), None)
            if last is not None:
                for place in (*firsts, last):
                    del left[place]
                yield [*firsts, last]


def _most_groups(amounts: Sequence[int]) -> list[int]:
    """The groups, as masks of bits. They are tried from the smallest up."""
    everyone, steps = (1 << len(amounts)) - 1, 0
    best = [everyone]

    def search(found: list[int], left: int, candidates: list[int]) -> None:
        nonlocal best, steps
        if len(found) + 1 > len(best):
            best = [*found, left]
        for at, mask in enumerate(candidates):
            size = mask.bit_count()
            at_most = left.bit_count() // size
            if at_most < 2 or len(found) + at_most <= len(best) or steps > _MOST_STEPS:
                return
            steps += len(candidates) - at
            search([*found, mask], left ^ mask, [it for it in candidates[at:] if not it & mask])

    search([], everyone, _zero_sums(amounts))
    return best


def _zero_sums(amounts: Sequence[int]) -> list[int]:
    """Each set of up to half the amounts that adds up to nothing. It meets in the middle."""
    half = len(amounts) // 2
    lows = defaultdict(list)
    for low, total in enumerate(_subset_sums(amounts[:half])):
        lows[total].append(low)
    highs = enumerate(_subset_sums(amounts[half:]))
    masks = (high << half | low for high, total in highs for low in lows.get(-total, ()))
    return sorted((mask for mask in masks if 0 < mask.bit_count() <= half), key=int.bit_count)


def _subset_sums(amounts: Sequence[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _within(left: dict[int, int]) -> Iterator[Payment]:
    """Whoever owes most pays whoever is owed most, until all are square."""
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        yield Payment(payer, payee, cents)
