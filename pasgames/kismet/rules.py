"""KISMET's dice, and what they score."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from shared.errors import Refused

TURNS, ROLLS, DICE = 6, 4, 5
COLOURS = ("red", "green", "black")
CATEGORIES = (
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Two pairs", "3 of a kind"),
    *("Straight", "Flush", "Full house", "Colour house", "4 of a kind", "Yarborough", "Kismet"),
)
Card = dict[int, int]  # points, by the number of the category


class Die(NamedTuple):
    value: int
    colour: str


def throw(chance: Random) -> Die:
    return Die(chance.randint(1, 6), chance.choice(COLOURS))


def points(category: int, dice: Sequence[Die]) -> int:
    values = [die.value for die in dice]
    if category <= 6:
        return category * values.count(category)
    total, groups = sum(values), sorted(Counter(values).values())
    is_flush = len({die.colour for die in dice}) == 1
    is_made, worth = {
        7: (sum(alike // 2 for alike in Counter(dice).values()) == 2, total),
        8: (groups[-1] >= 3, total),
        9: (len(groups) == 5 and max(values) - min(values) == 4, 30),
        10: (is_flush, 35),
        11: (groups == [2, 3], total + 15),
        12: (groups == [2, 3] and is_flush, total + 20),
        13: (groups[-1] >= 4, total + 25),
        14: (True, total),
        15: (groups == [5], total + 50),
    }[category]
    return worth if is_made else 0


def bonus(card: Card) -> int:
    upper = sum(worth for category, worth in card.items() if category <= 6)
    return 75 if upper >= 78 else 55 if upper >= 71 else 35 if upper >= 63 else 0


def grand_total(card: Card) -> int:
    return sum(card.values()) + bonus(card)


def parse_places(text: str) -> set[int]:
    digits = set(text) - set(" ,")
    if not digits <= set("12345"):
        raise Refused("Name dice by their places, 1 to 5: 135 rolls the first, third and fifth.")
    return {int(digit) - 1 for digit in digits}
