"""The games by the plainest means: a wild card is tried as every card that it could be.

It reads the words of each hand for itself.
"""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement

RUNS = [set(range(low, low + 5)) for low in range(2, 11)] + [{14, 2, 3, 4, 5}]
LETTERS = ["A", *"23456789", "10", *"JQKA"]
DEUCES = {"one deuce": 1, "two deuces": 2, "three deuces": 3}


@cache
def among(spelt):
    ranks = set()
    for part in spelt.split("/"):
        low, high = part.split("-") if "-" in part else (part, part)
        start = 13 if part == "A" else LETTERS.index(low)
        ranks |= {*range(start + 1, LETTERS.index(high, start) + 2)}
    return {14 if it == 1 else it for it in ranks}


@cache
def words_in(line):
    return re.fullmatch(r"(\w+) (.*?)(?: with (.*))?", line).groups()


@lru_cache(4096)
def described(ranks, is_flush, wilds):
    """How many there are of each rank, the most, and which of the plain hands they are."""
    sizes, is_run = Counter(ranks), set(ranks) in RUNS
    most, second, *_ = *sorted(sizes.values(), reverse=True), 0
    is_royal = is_run and is_flush and min(ranks) == 10
    plain = {
        "royal flush": is_royal and not wilds,
        "wild royal": is_royal and wilds,
        "straight flush": is_run and is_flush,
        "full house": (most, second) == (3, 2),
        "flush": is_flush,
        "straight": is_run,
        "two pair": second >= 2,
    }
    return sizes, most, plain


def is_a(line, ranks, is_flush, wilds):
    """Whether five ranks, of which so many were wild cards, are or contain that hand."""
    sizes, most, plain = described(ranks, is_flush, wilds)
    if line in plain:
        return plain[line]
    size, of, kicker = words_in(line)
    if of == "deuces":
        return wilds == 4 and ranks[0] in among(kicker or "2-A")
    if kicker in DEUCES:
        return most == 5 and wilds == DEUCES[kicker]
    return any(
        count >= {"pair": 2, "three": 3, "four": 4, "five": 5}[size]
        and rank in among("2-A" if of == "of a kind" else of)
        and (not kicker or any(it != rank and it in among(kicker) for it in ranks))
        for rank, count in sizes.items()
    )


@cache
def category(lines, naturals, is_flush):
    """The first line that the hand fits."""
    wilds = 5 - len(naturals)
    hands = [naturals + more for more in combinations_with_replacement(range(2, 15), wilds)]
    fitting = (n for n, it in enumerate(lines) if any(is_a(it, h, is_flush, wilds) for h in hands))
    return next(fitting, len(lines))


def counts(game, hand, held, lines=None):
    lines = lines or tuple(it.line for it in game.categories)
    rest, tally = [card for card in game.deck if card not in hand], [0] * (len(lines) + 1)
    for drawn in combinations(rest, 5 - len(held)):
        ranks, suits = zip(
            *sorted(it for it in (*held, *drawn) if it.rank != game.wild), strict=True
        )
        tally[category(lines, ranks, len(set(suits)) == 1)] += 1
    return tuple(tally)
