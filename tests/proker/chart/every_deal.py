"""The return of a way of playing, from its answer to every deal. It knows nothing of charts."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from proker.solver.one_hand import solve


def return_of_playing(answers, table):
    """`answers` turns hands into lines such as "7 Js Jd". Deals alike but for suits go as one."""
    hands, deals = {}, Counter()
    for hand in combinations(table.variant.deck, 5):
        suits = [0] * 4
        for rank, suit in hand:
            suits[suit] |= 1 << rank
        kind = tuple(sorted(suits))
        hands[kind] = hand
        deals[kind] += 1
    total = Fraction()
    lines = answers([" ".join(map(str, hand)) for hand in hands.values()])
    for (kind, hand), line in zip(hands.items(), lines, strict=True):
        mask = sum(1 << place for place, card in enumerate(hand) if str(card) in line.split())
        total += deals[kind] * solve(hand, table)[mask].expected
    return total / deals.total()
