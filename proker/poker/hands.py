"""Jacks or Better: what five cards are worth."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from shared.cards import ACE, Card

T = TypeVar("T")

ROYAL_FLUSH, STRAIGHT_FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, FLUSH = range(5)
STRAIGHT, THREE_OF_A_KIND, TWO_PAIR, JACKS_OR_BETTER, NOTHING = range(5, 10)
CATEGORIES = range(10)

Pays = tuple[int, ...]  # per coin, for each category but NOTHING
FULL_PAY: Pays = (800, 50, 25, 9, 6, 4, 3, 2, 1)
HIGHEST_PAY = 1_000_000

ROYAL = frozenset(range(10, ACE + 1))
STRAIGHTS = (
    frozenset((ACE, 2, 3, 4, 5)),
    *(frozenset(range(low, low + 5)) for low in range(2, 11)),
)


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
    from proker.poker.variants import JACKS

    return JACKS.category_of(hand)


def kept(hand: Sequence[T], hold: int) -> list[T]:
    """A hold has bit 0 set to keep the first card, bit 1 for the second, and so on."""
    return [card for place, card in enumerate(hand) if hold >> place & 1]
