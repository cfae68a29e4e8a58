"""The return of a way of playing, from its answer to every deal. It knows nothing of charts."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

from proker.solver.one_hand import solve


def kinds_of_deal(variant):
    """A hand of each kind, with how many there are. Deals alike but for suits go as one."""
    return _kinds(variant.deck)


@cache
def _kinds(deck):
    hands, deals = {}, Counter()
    for hand in combinations(deck, 5):
        suits = [0] * 4
        for rank, suit in hand:
            if rank < 15:  # the joker has no suit
                suits[suit] |= 1 << rank
        kind = tuple(sorted(suits))
        hands[kind] = hand
        deals[kind] += 1
    return [(hand, deals[kind]) for kind, hand in hands.items()]


def return_of_playing(answers, table):
    """`answers` turns hands into lines such as "7 Js Jd"."""
    kinds, total = kinds_of_deal(table.variant), Fraction()
    lines = answers([" ".join(map(str, hand)) for hand, _ in kinds])
    for (hand, deals), line in zip(kinds, lines, strict=True):
        mask = sum(1 << place for place, card in enumerate(hand) if str(card) in line.split())
        total += deals * solve(hand, table)[mask].expected
    return total / sum(deals for _, deals in kinds)
