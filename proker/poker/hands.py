"""Pays, straights and holds: what every game has in common."""

from collections.abc import Sequence
from typing import TypeVar

from shared.cards import ACE

T = TypeVar("T")

Pays = tuple[int, ...]  # for each category of a game, from the top down
FULL_PAY: Pays = (800, 50, 25, 9, 6, 4, 3, 2, 1)
HIGHEST_PAY = 1_000_000  # a coin

DEUCES = 2  # as the rank that is wild
ROYAL = frozenset(range(10, ACE + 1))
STRAIGHTS = (
    frozenset((ACE, 2, 3, 4, 5)),
    *(frozenset(range(low, low + 5)) for low in range(2, 11)),
)


def kept(hand: Sequence[T], hold: int) -> list[T]:
    """A hold has bit 0 set to keep the first card, bit 1 for the second, and so on."""
    return [card for place, card in enumerate(hand) if hold >> place & 1]
