"""Jacks or Better's categories by number, and its pays as nine plain numbers."""

from collections.abc import Iterable, Sequence

from proker.poker.hands import Pays
from proker.poker.parsing import parse_table
from proker.poker.pay_table import PayTable
from proker.poker.rules import Rules
from proker.poker.variants import JACKS, Variant
from shared.cards import Card

ROYAL_FLUSH, STRAIGHT_FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, FLUSH = range(5)
STRAIGHT, THREE_OF_A_KIND, TWO_PAIR, JACKS_OR_BETTER, NOTHING = range(5, 10)
CATEGORIES = range(10)


def category_of_groups(sizes: Iterable[int], has_high_pair: bool) -> int:
    """The category of five cards with so many of each rank, straights and flushes aside."""
    match sorted(sizes, reverse=True):
        case [4, *_]:
            return FOUR_OF_A_KIND
        case [3, 2]:
            return FULL_HOUSE
        case [3, *_]:
            return THREE_OF_A_KIND
        case [2, 2, _]:
            return TWO_PAIR
    return JACKS_OR_BETTER if has_high_pair else NOTHING


def category_of(hand: Sequence[Card]) -> int:
    return JACKS.category_of(hand)


def parse_pays(typed: str, variant: Variant = JACKS, coins: int = 1) -> Pays | PayTable:
    return Rules().paying(parse_table(typed, variant, coins)).pays
