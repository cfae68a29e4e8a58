"""BJGAME: blackjack. Doubling and splitting are an option."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pasgames.kit.cards import THEIR_ROW, YOUR_ROW, draw_hand, draw_split
from pasgames.kit.felt import ON_FELT, choose, lay_table
from pasgames.kit.program import program
from pasgames.kit.purse import Purse, gamble, largest_purse
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.art.casino import card_printing
from shared.art.controls import label
from shared.cards import ACE, DECK, Card
from shared.screen.cells import Area
from shared.screen.colours import YELLOW

INSTRUCTIONS = """
Get closer to 21 than the dealer without going over. Court cards count 10, and an ace 11 or 1.

You start with $100 and bet from $2 to $200. H takes another card and S stays. A hand stops by \
itself at 21 or at five cards.

The dealer always plays, even after you bust, and stands on any 17 or at five cards. If you \
both bust, nobody pays.

Blackjack, which is 21 on two cards, pays even money. The dealer's blackjack beats everything, \
even yours.

Tab, before a bet, allows doubling and splitting. On your first two cards, D doubles the bet for \
exactly one more card. P splits two cards of one value into two hands, each with its own bet. \
You may split once, and double afterwards; 21 after a split is no blackjack.
"""
PURSE, LEAST_BET, MOST_BET, MOST_CARDS = 10_000, 200, 20_000, 5


def total(cards: Sequence[Card]) -> int:
    hard = sum(1 if card.rank == ACE else min(card.rank, 10) for card in cards)
    return hard + 10 if hard <= 11 and any(card.rank == ACE for card in cards) else hard


def may_draw(cards: Sequence[Card], stop: int) -> bool:
    return total(cards) < stop and len(cards) < MOST_CARDS


def verdict(
    yours: Sequence[Card], dealers: Sequence[Card], was_split: bool = False
) -> tuple[int, str]:
    """The bets that you gain, and why."""
    mine, theirs = total(yours), total(dealers)
    if (theirs, len(dealers)) == (21, 2):
        return -1, "The dealer has blackjack."
    if (mine, len(yours)) == (21, 2) and not was_split:
        return 1, "Blackjack!"
    if mine > 21:
        return (0, "You both bust.") if theirs > 21 else (-1, "You bust.")
    if theirs > 21:
        return 1, "The dealer busts."
    return (mine > theirs) - (mine < theirs), f"Your {mine} against {theirs}."


class Deck:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._cards: list[Card] = []

    def card(self, on_table: Sequence[Card]) -> Card:
        if len(self._cards) < 5:
            self._cards = [card for card in DECK if card not in on_table]
            self._chance.shuffle(self._cards)
        return self._cards.pop()


@dataclass
class _Hand:
    cards: list[Card]
    bet: int


_HOUSE = ("Nearest to 21 wins", "Dealer stands on 17", "Bets $2 to $200")
_OPTION = Area(9, 3, 1, 20)
_PLAIN_CHOICES, _MORE_CHOICES = {"H": "Hit", "S": "Stay"}, {"D": "Double", "P": "Split"}
_OUTCOMES = {1: "wins", 0: "ties", -1: "loses"}


def _both_verdicts(left: str, right: str) -> str:
    return left if left == right else f"Left: {left.lower()} Right: {right.lower()}"


class _Table:
    def __init__(self, ui: UI) -> None:
        self._ui, self._deck = ui, Deck(ui.chance)
        self._may_double = ui.options.double_split
        self._hands: list[_Hand] = []
        self._dealers: list[Card] = []

    def welcome(self) -> None:
        lay_table(self._ui, card_printing, "21", "Blackjack", *_HOUSE)
        self._ui.console.write_lines(5, 3, _HOUSE, ON_FELT)
        self._draw_rules()
        draw_hand(self._ui, THEIR_ROW, "Dealer", [None, None], "")
        draw_hand(self._ui, YOUR_ROW, "You", [None, None], "")

    def _draw_rules(self) -> None:
        option = "Double and split" if self._may_double else ""
        self._ui.console.write(_OPTION.top, _OPTION.left, option.ljust(_OPTION.width), ON_FELT)
        self._ui.scenery.place("option", [sprite_on(_OPTION, "option", label, option, YELLOW)])

    def _switch_rules(self) -> None:
        self._may_double = not self._may_double
        self._draw_rules()
        self._ui.say(f"Doubling and splitting are {'on' if self._may_double else 'off'}.")

    def _deal(self, cards: list[Card]) -> None:
        on_table = [card for hand in self._hands for card in hand.cards]
        cards.append(self._deck.card(on_table + self._dealers))
        self._ui.console.play(tunes.DEAL[:1])

    def _draw(self, dealers_open: int = 0, in_play: _Hand | None = None) -> None:
        turned = self._dealers[:dealers_open]
        worth = str(total(turned)) if turned else ""
        draw_hand(self._ui, THEIR_ROW, "Dealer", turned or [self._dealers[0], None], worth)
        hands = [(hand.cards, str(total(hand.cards)), hand is in_play) for hand in self._hands]
        if len(hands) == 1:
            draw_hand(self._ui, YOUR_ROW, "You", *hands[0][:2])
        else:
            draw_split(self._ui, hands)

    def _barred(self, hand: _Hand, cents: int) -> list[str]:
        if len(hand.cards) > 2 or cents - sum(it.bet for it in self._hands) < hand.bet:
            return ["D", "P"]
        may_split = len(self._hands) == 1 and total(hand.cards[:1]) == total(hand.cards[1:])
        return [] if may_split else ["P"]

    def _play_out(self, hand: _Hand, purse: Purse) -> None:
        choices = _PLAIN_CHOICES | _MORE_CHOICES if self._may_double else _PLAIN_CHOICES
        while may_draw(hand.cards, 21):
            self._draw(in_play=hand)
            barred = self._barred(hand, purse.cents)
            choice = choose(self._ui, "Hit or stay?", choices, barred=barred)
            if choice == "S":
                return
            if choice == "P":
                self._hands.append(other := _Hand([hand.cards.pop()], hand.bet))
                self._deal(other.cards)
            self._deal(hand.cards)
            hand.bet *= 2 if choice == "D" else 1
            purse.stake(sum(it.bet for it in self._hands))
            if choice == "D":
                return

    def play_round(self, purse: Purse) -> None:
        if purse.sum_up(double_split=self._may_double):
            self._deck = Deck(self._ui.chance)
        purse.on_tab = ("Double/split", self._switch_rules)
        self._hands, self._dealers = [_Hand([], purse.ask_bet(MOST_BET))], []
        self._ui.say("")
        for cards in (self._hands[0].cards, self._dealers) * 2:
            self._deal(cards)
        for hand in self._hands:  # a split adds one
            self._play_out(hand, purse)
        while may_draw(self._dealers, 17):
            self._deal(self._dealers)
        for count in self._ui.frames(range(2, len(self._dealers) + 1), 0.45):
            self._draw(count)
        self._settle(purse)

    def _settle(self, purse: Purse) -> None:
        was_split = len(self._hands) > 1
        results = [(hand, *verdict(hand.cards, self._dealers, was_split)) for hand in self._hands]
        if was_split:
            hands = [
                (it.cards, f"{total(it.cards)} {_OUTCOMES[bets]}", False) for it, bets, _ in results
            ]
            draw_split(self._ui, hands)
        gain = sum(bets * hand.bet for hand, bets, _ in results)
        purse.settle(gain, _both_verdicts(results[0][2], results[-1][2]))


def play(ui: UI) -> None:
    table = _Table(ui)
    gamble(ui, lambda: Purse(ui, PURSE, LEAST_BET), table.play_round, table.welcome)


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--double-split", action="store_true", help="allow both from the start")


RECORD = largest_purse(PURSE)
PROGRAM = program("bjgame", play, INSTRUCTIONS, _arguments)
