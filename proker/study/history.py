"""The player's decisions over all games: how many were right, and the list of mistakes."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from proker.poker.hands import ROYAL, STRAIGHTS, kept
from proker.poker.variants import Variant
from proker.words.phrase import Phrase
from shared.cards import Card

STRETCH = 20  # hands to a point of the trend
MOST_STRETCHES, MOST_MISTAKES = 500, 300
KINDS = {
    "made": Phrase("Made hands", "Mains faites"),
    "pair": Phrase("One pair", "Une paire"),
    "royal": Phrase("Royal draws", "Tirages royale"),
    "straight_flush": Phrase("Straight flush draws", "Tirages quinte flush"),
    "flush": Phrase("Flush draws", "Tirages couleur"),
    "straight": Phrase("Straight draws", "Tirages suite"),
    "high_cards": Phrase("High cards", "Cartes hautes"),
    "fresh": Phrase("Nothing to hold", "Rien à garder"),
}


def kind_of(hand: Sequence[Card], best_hold: int, variant: Variant) -> str:
    held = kept(hand, best_hold)
    naturals = [card for card in held if card.rank != variant.wild]
    ranks = tuple({card.rank for card in naturals})
    if len(held) == 5 or len(ranks) < len(naturals):
        return "pair" if len(held) == 2 else "made"
    if len(ranks) < 2:
        return "high_cards" if ranks else "fresh"
    if len({card.suit for card in naturals}) > 1:
        return "high_cards" if len(held) < 4 and ROYAL.issuperset(ranks) else "straight"
    if ROYAL.issuperset(ranks):
        return "royal"
    return "straight_flush" if any(run.issuperset(ranks) for run in STRAIGHTS) else "flush"


class Tally(NamedTuple):
    hands: int = 0
    right: int = 0
    dollars: float = 0  # expected winnings that were given up
    bets: float = 0  # the same, in bets

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))  # type: ignore[arg-type]


class Mistake(NamedTuple):
    variant: Variant
    hand: tuple[Card, ...]
    hold: int | None  # version 1 did not keep it


@dataclass
class History:
    kinds: dict[str, Tally] = field(default_factory=dict)
    trend: list[Tally] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def total(self) -> Tally:
        return Tally(*map(sum, zip(*self.kinds.values(), strict=True)))

    def count(self, kind: str, one: Tally) -> "History":
        self.kinds[kind] = self.kinds.get(kind, Tally()).plus(one)
        last = self.trend.pop() if self.trend and self.trend[-1].hands < STRETCH else Tally()
        self.trend = [*self.trend, last.plus(one)][-MOST_STRETCHES:]
        return self

    def note(self, *mistakes: Mistake) -> "History":
        """Add to the list of mistakes, in which each hand stands once."""
        for mistake in mistakes:
            self.learn(mistake.variant, mistake.hand)
            self.mistakes = [*self.mistakes, mistake][-MOST_MISTAKES:]
        return self

    def learn(self, variant: Variant, hand: Sequence[Card]) -> "History":
        """Take a hand off the list of mistakes."""
        self.mistakes = [it for it in self.mistakes if it[:2] != (variant, tuple(hand))]
        return self

    def as_csv(self) -> str:
        named = [*self.kinds.items(), ("all", self.total)]
        named += [(f"stretch {number}", tally) for number, tally in enumerate(self.trend, 1)]
        table = io.StringIO()
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["decisions", "hands", "right", "dollars_lost", "return_lost_percent"])
        for name, (hands, right, dollars, bets) in named:
            over = self.total.hands if name in KINDS else hands
            writer.writerow(
                [name, hands, right, f"{dollars:.2f}", f"{100 * bets / (over or 1):.4f}"]
            )
        return table.getvalue()
