"""Playing cards."""

from typing import NamedTuple

from shared.screen.colours import BLACK, RED

JACK, QUEEN, KING, ACE = range(11, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS, SUIT_LETTERS, SUIT_GLYPHS = "23456789TJQKA", "cdhs", "♣♦♥♠"


class Card(NamedTuple):
    rank: int
    suit: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]

    @property
    def corner(self) -> str:
        """The rank as it is printed in a card's corner."""
        return "10" if self.rank == 10 else RANK_LETTERS[self.rank - 2]

    @property
    def glyph(self) -> str:
        return SUIT_GLYPHS[self.suit]

    @property
    def label(self) -> str:
        return self.corner + self.glyph

    @property
    def ink(self) -> int:
        return RED if self.glyph in "♦♥" else BLACK


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in range(4))
