"""The player's decisions over all games: how many were right, and what the others cost."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from proker import saves
from proker._chart.patterns import gaps
from proker._games import GAMES, Variant
from proker.hands import ROYAL, kept
from proker.text import Complaint, Phrase
from proker.typed import parse_hand
from shared.cards import Card
from shared.saving.saved_file import SavedFile
from shared.saving.user import json_file

FILE = "History.json"
STRETCH = 20  # hands to a point of the trend
MOST_STRETCHES, MOST_MISTAKES = 500, 200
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
    return "straight_flush" if gaps(ranks) + len(ranks) <= 5 else "flush"


class Tally(NamedTuple):
    hands: int = 0
    right: int = 0
    dollars: float = 0  # expected winnings that were given up
    bets: float = 0  # the same, in bets

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))  # type: ignore[arg-type]


@dataclass
class History:
    kinds: dict[str, Tally] = field(default_factory=dict)
    trend: list[Tally] = field(default_factory=list)
    mistakes: list[tuple[Variant, tuple[Card, ...]]] = field(default_factory=list)

    @property
    def total(self) -> Tally:
        return Tally(*map(sum, zip(*self.kinds.values(), strict=True)))

    def add(self, variant: Variant, hand: Sequence[Card], kind: str, one: Tally) -> "History":
        self.kinds[kind] = self.kinds.get(kind, Tally()).plus(one)
        last = self.trend.pop() if self.trend and self.trend[-1].hands < STRETCH else Tally()
        self.trend = [*self.trend, last.plus(one)][-MOST_STRETCHES:]
        if not one.right:
            self.mistakes = [*self.mistakes, (variant, tuple(hand))][-MOST_MISTAKES:]
        return self

    def learn(self, variant: Variant, hand: Sequence[Card]) -> "History":
        self.mistakes = [it for it in self.mistakes if it != (variant, tuple(hand))]
        return self

    def figures(self) -> dict[str, Any]:
        return {
            "kinds": {kind: tally._asdict() for kind, tally in self.kinds.items()},
            "trend": [tally._asdict() for tally in self.trend],
            "mistakes": [
                {"game": variant.name, "hand": " ".join(map(str, hand))}
                for variant, hand in self.mistakes
            ],
        }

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


def _tally(members: dict[str, Any]) -> Tally:
    hands, right, dollars, bets = (members[name] for name in Tally._fields)
    if not (0 <= right <= hands < 10**12 and hands >= 1 and 0 <= dollars + bets < 1e18):
        raise ValueError
    return Tally(int(hands), int(right), abs(float(dollars)), abs(float(bets)))


def _history(members: dict[str, Any]) -> History:
    if not members["kinds"].keys() <= KINDS.keys():
        raise ValueError
    games = [(GAMES[it["game"]], it["hand"]) for it in members["mistakes"]]
    try:
        mistakes = [(variant, parse_hand(hand, variant)) for variant, hand in games]
    except Complaint:
        raise ValueError from None
    kinds = {kind: _tally(members["kinds"][kind]) for kind in KINDS if kind in members["kinds"]}
    return History(kinds, list(map(_tally, members["trend"])), mistakes)


def history_file(folder: Path) -> SavedFile[History]:
    return json_file(saves.data_file(folder, FILE), _history, History.figures, 500_000)
