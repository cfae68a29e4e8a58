"""Speaks the player's language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from proker.poker.hands import kept
from proker.words import figures
from proker.words.file_trouble import worded
from proker.words.hands import NO_CARDS
from proker.words.phrase import Complaint, Phrase
from shared.cards import Card
from shared.errors import FileProblem


class Voice(ABC):
    @property
    @abstractmethod
    def french(self) -> bool:
        """Whether the player's language is French, which may change at any key."""

    def say(self, phrase: Phrase, *values: object) -> str:
        return phrase.said(self.french, *values)

    def count(self, number: int) -> str:
        return f"{number:,}".replace(",", ", "[self.french])

    def money(self, dollars: int | Fraction, signed: bool = False) -> Phrase:
        return figures.money(dollars, signed)

    def percent(self, share: Fraction, places: int) -> str:
        return figures.percent(share, places, self.french)

    def spell(self, cards: Sequence[Card], hold: int = 31) -> str:
        return " ".join(card.label for card in kept(cards, hold)) or self.say(NO_CARDS)

    def explain(self, trouble: Complaint | FileProblem) -> str:
        if isinstance(trouble, Complaint):
            return self.say(trouble.phrase, *trouble.values)
        return f"{worded(trouble, self.french)}."
