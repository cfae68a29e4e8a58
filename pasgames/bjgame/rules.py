"""BJGAME's deck, its moves, and how a hand is settled."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Annotated, NamedTuple

from pasgames.kit.purse import Purse
from shared.cards import ACE, DECK, Card

PURSE, LEAST_BET, MOST_BET, MOST_CARDS = 10_000, 200, 20_000, 5
_FEWEST_IN_DECK = 5

_Cards = Annotated[list[Card], range(MOST_CARDS + 1)]
_Deck = Annotated[list[Annotated[int, range(len(DECK))]], range(len(DECK) + 1)]


class Move(Enum):
    HIT, STAY, DOUBLE, SPLIT = range(4)


class Verdict(NamedTuple):
    bets: int  # that you gain: 1, 0 or -1
    reason: str


def _hard_total(cards: Sequence[Card]) -> int:
    return sum(1 if card.rank == ACE else min(card.rank, 10) for card in cards)


def is_soft(cards: Sequence[Card]) -> bool:
    """True if an ace counts 11, so that one more card cannot bust the hand."""
    return _hard_total(cards) <= 11 and any(card.rank == ACE for card in cards)


def total(cards: Sequence[Card]) -> int:
    return _hard_total(cards) + (10 if is_soft(cards) else 0)


def may_draw(cards: Sequence[Card], stop: int) -> bool:
    return total(cards) < stop and len(cards) < MOST_CARDS


def verdict(yours: Sequence[Card], dealers: Sequence[Card], was_split: bool = False) -> Verdict:
    mine, theirs = total(yours), total(dealers)
    if (theirs, len(dealers)) == (21, 2):
        return Verdict(-1, "The dealer has blackjack.")
    if (mine, len(yours)) == (21, 2) and not was_split:
        return Verdict(1, "Blackjack!")
    if mine > 21:
        return Verdict(0, "You both bust.") if theirs > 21 else Verdict(-1, "You bust.")
    if theirs > 21:
        return Verdict(1, "The dealer busts.")
    bets = 1 if mine > theirs else -1 if mine < theirs else 0
    return Verdict(bets, f"Your {mine} against {theirs}.")


@dataclass
class Hand:
    cards: _Cards
    bet: Annotated[int, range(LEAST_BET, 2 * MOST_BET + 1)]


@dataclass
class Table:
    """A move that leaves `turn` at None has settled the round, which stays on the table."""

    purse: Purse = field(default_factory=lambda: Purse(PURSE))
    hands: Annotated[list[Hand], range(3)] = field(default_factory=list)  # two after a split
    dealer: _Cards = field(default_factory=list)
    turn: Annotated[int, range(2)] | None = None  # which of the hands is being played
    deck: _Deck = field(default_factory=list)  # places in DECK, dealt from the end

    def is_sound(self) -> bool:
        dealt = [self.dealer, *(hand.cards for hand in self.hands)]
        if not set(self._on_table) <= set(DECK) or (self.hands and min(map(len, dealt)) < 2):
            return False
        if self.turn is None:
            return True
        return (
            self.turn < len(self.hands)
            and may_draw(self.hands[self.turn].cards, 21)
            and self.stake <= self.purse.cents
            and all(hand.bet <= MOST_BET for hand in self.hands[self.turn :])
        )

    @property
    def summary(self) -> str:
        return f"{self.purse}, in the middle of a hand" if self.is_under_way else str(self.purse)

    @property
    def is_under_way(self) -> bool:
        return self.turn is not None

    @property
    def is_over(self) -> bool:
        return not self.bets

    @property
    def bets(self) -> range:
        return self.purse.bets(LEAST_BET, MOST_BET)

    @property
    def stake(self) -> int:
        return sum(hand.bet for hand in self.hands)

    @property
    def verdicts(self) -> list[Verdict]:
        return [verdict(hand.cards, self.dealer, len(self.hands) > 1) for hand in self.hands]

    @property
    def gain(self) -> int:
        """The cents that you gain with the cards as they lie."""
        return sum(it.bets * hand.bet for it, hand in zip(self.verdicts, self.hands, strict=True))

    def moves(self, may_double: bool) -> list[Move]:
        """Those open to the hand in play. `may_double` allows both doubling and splitting."""
        hand, moves = self._hand, [Move.HIT, Move.STAY]
        if may_double and len(hand.cards) == 2 and self.stake + hand.bet <= self.purse.cents:
            moves.append(Move.DOUBLE)
            if len(self.hands) == 1 and total(hand.cards[:1]) == total(hand.cards[1:]):
                moves.append(Move.SPLIT)
        return moves

    def deal(self, bet: int, chance: Random) -> None:
        self.purse.last_bet = bet
        self.hands, self.dealer = [Hand([], bet)], []
        for cards in 2 * (self.hands[0].cards, self.dealer):
            self._deal_to(cards, chance)
        self._go_on_from(0, chance)

    def play(self, move: Move, chance: Random) -> None:
        hand, turn = self._hand, self.turn or 0
        if move is Move.SPLIT:
            self.hands.append(other := Hand([hand.cards.pop()], hand.bet))
            self._deal_to(other.cards, chance)
        elif move is Move.DOUBLE:
            hand.bet *= 2
        if move is not Move.STAY:
            self._deal_to(hand.cards, chance)
        self._go_on_from(turn + 1 if move in (Move.STAY, Move.DOUBLE) else turn, chance)

    @property
    def _hand(self) -> Hand:
        return self.hands[self.turn or 0]

    @property
    def _on_table(self) -> list[Card]:
        return [*self.dealer, *(card for hand in self.hands for card in hand.cards)]

    def _deal_to(self, cards: list[Card], chance: Random) -> None:
        if len(self.deck) < _FEWEST_IN_DECK:
            on_table = self._on_table
            self.deck = [place for place, card in enumerate(DECK) if card not in on_table]
            chance.shuffle(self.deck)
        cards.append(DECK[self.deck.pop()])

    def _go_on_from(self, first: int, chance: Random) -> None:
        """Give the turn to the next hand that may draw. With none, the dealer plays and pays."""
        waiting = range(first, len(self.hands))
        self.turn = next((it for it in waiting if may_draw(self.hands[it].cards, 21)), None)
        if self.turn is None:
            while may_draw(self.dealer, 17):
                self._deal_to(self.dealer, chance)
            self.purse.cents += self.gain
