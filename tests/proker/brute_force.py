"""The games by the plainest means: a wild card is tried as every card it could be."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

RUNS = [set(range(low, low + 5)) for low in range(2, 11)] + [{14, 2, 3, 4, 5}]


def names_of(ranks, is_flush):
    """Every name that five ranks answer to."""
    (rank, most), *others = Counter(ranks).most_common()
    kicker, second = others[0] if others else (0, 0)
    is_run, is_low = set(ranks) in RUNS, rank in (2, 3, 4)
    best_pair = max((it for it in ranks if ranks.count(it) > 1), default=0)
    facts = {
        "royal": is_run and is_flush and min(ranks) == 10,
        "straight_flush": is_run and is_flush,
        "five_of_a_kind": most == 5,
        "five_aces": most == 5 and rank == 14,
        "five_3_5": most == 5 and rank in (3, 4, 5),
        "five_6_K": most == 5 and 6 <= rank <= 13,
        "four_of_a_kind": most == 4,
        "four_aces": most == 4 and rank == 14,
        "four_2_4": most == 4 and is_low,
        "four_J_K": most == 4 and 11 <= rank <= 13,
        "four_2_10": most == 4 and rank <= 10,
        "four_5_10": most == 4 and 5 <= rank <= 10,
        "four_5_K": most == 4 and 5 <= rank <= 13,
        "four_aces_with_2_4": most == 4 and rank == 14 and kicker in (2, 3, 4),
        "four_2_4_with_A_4": most == 4 and is_low and kicker in (14, 2, 3, 4),
        "full_house": (most, second) == (3, 2),
        "flush": is_flush,
        "straight": is_run,
        "three_of_a_kind": most == 3,
        "two_pair": (most, second) == (2, 2),
        "tens_or_better": best_pair >= 10,
        "jacks_or_better": best_pair >= 11,
        "kings_or_better": best_pair >= 13,
    }
    return {name for name, is_so in facts.items() if is_so}


@cache
def category(order, naturals, is_flush):
    wilds = 5 - len(naturals)
    fillings = combinations_with_replacement(range(2, 15), wilds)
    names = set().union(*(names_of(naturals + more, is_flush) for more in fillings))
    if "royal" in names:
        names |= {"wild_royal"} if wilds else {"royal_flush", "natural_royal"}
    if wilds == 4:
        names |= {"four_deuces", "four_deuces_with_ace" * (naturals == (14,))}
    return next((n for n, name in enumerate(order) if name in names), len(order))


def counts(game, hand, held):
    order = tuple(it.name for it in game.categories)
    rest, tally = [card for card in game.deck if card not in hand], [0] * (len(order) + 1)
    for drawn in combinations(rest, 5 - len(held)):
        ranks, suits = zip(
            *sorted(it for it in (*held, *drawn) if it.rank != game.wild), strict=True
        )
        tally[category(order, ranks, len(set(suits)) == 1)] += 1
    return tuple(tally)
