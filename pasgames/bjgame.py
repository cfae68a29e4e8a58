"""BJGAME: blackjack, with no splitting or doubling."""

from collections.abc import Sequence
from random import Random

from pasgames.kit.cards import THEIR_ROW, YOUR_ROW, draw_hand
from pasgames.kit.purse import FELT, ON_FELT, Purse, gamble
from pasgames.kit.stage import Stage, program
from shared.cards import ACE, DECK, Card

INSTRUCTIONS = """
Get closer to 21 than the dealer without going over. Court cards count 10, and an ace 11 or 1.

You start with $100 and bet from $2 to $200. H takes another card and S stays. A hand stops by \
itself at 21 or at five cards. There is no splitting or doubling.

The dealer always plays, even after you bust, and stands on any 17 or at five cards. If you \
both bust, nobody pays.

Blackjack, which is 21 on two cards, pays even money. The dealer's blackjack beats everything, \
even yours.
"""
PURSE, LEAST_BET, MOST_BET, MOST_CARDS = 10_000, 200, 20_000, 5


def total(cards: Sequence[Card]) -> int:
    hard = sum(1 if card.rank == ACE else min(card.rank, 10) for card in cards)
    return hard + 10 if hard <= 11 and any(card.rank == ACE for card in cards) else hard


def may_draw(cards: Sequence[Card], stop: int) -> bool:
    return total(cards) < stop and len(cards) < MOST_CARDS


def verdict(yours: Sequence[Card], dealers: Sequence[Card]) -> tuple[int, str]:
    """The bets that you gain, and why."""
    mine, theirs = total(yours), total(dealers)
    if (theirs, len(dealers)) == (21, 2):
        return -1, "The dealer has blackjack."
    if (mine, len(yours)) == (21, 2):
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


def _draw(stage: Stage, yours: list[Card], dealers: list[Card], is_open: bool) -> None:
    shown = dealers if is_open else [dealers[0], None]
    draw_hand(stage, THEIR_ROW, "Dealer", shown, str(total(dealers)) * is_open)
    draw_hand(stage, YOUR_ROW, "You", yours, str(total(yours)))


def _play_hand(stage: Stage, deck: Deck, purse: Purse) -> None:
    bet = purse.ask_bet(MOST_BET)
    stage.say("")
    yours: list[Card] = []
    dealers: list[Card] = []
    for hand in (yours, dealers) * 2:
        hand.append(deck.card(yours + dealers))
    _draw(stage, yours, dealers, is_open=False)
    while may_draw(yours, 21) and stage.choose("Hit or stay?", {"H": "Hit", "S": "Stay"}) == "H":
        yours.append(deck.card(yours + dealers))
        _draw(stage, yours, dealers, is_open=False)
    while may_draw(dealers, 17):
        dealers.append(deck.card(yours + dealers))
    for count in stage.frames(range(2, len(dealers) + 1), 0.45):
        _draw(stage, yours, dealers[:count], is_open=True)
    bets, why = verdict(yours, dealers)
    purse.settle(bets * bet, why)


def play(stage: Stage) -> None:
    def welcome() -> None:
        stage.clear(FELT)
        house = [
            "Nearest to 21 wins.",
            "",
            "The dealer stands",
            "on any 17.",
            "",
            "Bets $2 to $200.",
        ]
        stage.console.write_lines(4, 3, house, ON_FELT)
        draw_hand(stage, THEIR_ROW, "Dealer", [None, None], "")
        draw_hand(stage, YOUR_ROW, "You", [None, None], "")

    deck = Deck(stage.chance)
    gamble(
        stage,
        lambda: Purse(stage, PURSE, LEAST_BET),
        lambda purse: _play_hand(stage, deck, purse),
        welcome,
    )


PROGRAM = program("bjgame", play, INSTRUCTIONS)
