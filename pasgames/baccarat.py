"""BACCARAT: get closer to nine than the computer does."""

from collections.abc import Sequence
from random import Random

from pasgames.kit.cards import THEIR_ROW, YOUR_ROW, draw_hand
from pasgames.kit.felt import GOLD_ON_FELT, ON_FELT, again, choose, lay_table
from pasgames.kit.program import program
from pasgames.kit.purse import Purse, largest_purse
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art.casino import card_printing
from shared.art.controls import label
from shared.cards import ACE, DECK, Card
from shared.money import dollars
from shared.screen.cells import Area
from shared.screen.colours import YELLOW

INSTRUCTIONS = """
You and the computer start with $10,000 each. For every hand you choose a side. As Player you \
name the bet; as Banker the computer names it.

Each side gets two cards. An ace counts 1, tens and court cards 0, and only the last digit of \
the total matters: 5 and 8 make 3. The higher total wins even money, and a tie moves nothing.

8 or 9 on two cards is a natural, and ends the hand at once. Otherwise Player, and then Banker, \
may draw one more card.

The computer goes by the casino's table. When it is your choice, Enter follows the same table.
"""
DECKS, LAST_CARD, STAKE = 8, 409, 1_000_000
# By the value of Player's third card, the highest total on which Banker draws.
_BANKER_DRAWS_ON = (3, 3, 4, 4, 5, 5, 6, 6, 2, 3)


def total(cards: Sequence[Card]) -> int:
    return sum(1 if card.rank == ACE else card.rank if card.rank < 10 else 0 for card in cards) % 10


def table_says_draw(own: Sequence[Card], players_third: Sequence[Card] = ()) -> bool:
    return total(own) <= (_BANKER_DRAWS_ON[total(players_third)] if players_third else 5)


def computer_bet(chance: Random, most: int) -> int:
    return 1000 * chance.randint(1, most // 1000) if most >= 1000 else most


class Shoe:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._cards: list[Card] = []

    def deal(self) -> tuple[list[Card], list[Card]]:
        if DECKS * len(DECK) - len(self._cards) > LAST_CARD:
            self._cards = list(DECK * DECKS)
            self._chance.shuffle(self._cards)
        return [self.card(), self.card()], [self.card(), self.card()]

    def card(self) -> Card:
        return self._cards.pop()


_HOUSE = ("Nearest to 9 wins", "A counts 1", "10 J Q K count 0")
_THEIR_MONEY = Area(9, 2, 1, 22)


def _draw_their_money(ui: UI, cents: int) -> None:
    words = f"Computer {dollars(cents)}"
    ui.console.write(_THEIR_MONEY.top, 3, words.ljust(20), GOLD_ON_FELT)
    ui.scenery.place("money", [sprite_on(_THEIR_MONEY, "money", label, words, YELLOW)])


def _draw(ui: UI, yours: list[Card], theirs: list[Card], banking: bool, is_over: bool) -> None:
    sides = ("Banker", "Player") if banking else ("Player", "Banker")
    shown = theirs if is_over else [None, None, *theirs[2:]]
    draw_hand(ui, THEIR_ROW, f"Computer, as {sides[1]}", shown, str(total(theirs)) * is_over)
    draw_hand(ui, YOUR_ROW, f"You, as {sides[0]}", yours, str(total(yours)))


def _play_hand(ui: UI, shoe: Shoe, purse: Purse) -> None:
    cover = 2 * STAKE - purse.cents
    banking = choose(ui, "Banker or Player?", {"B": "Banker", "P": "Player"}) == "B"
    bet = computer_bet(ui.chance, min(purse.cents, cover)) if banking else purse.ask_bet(cover)
    purse.stake(bet)
    ui.say(f"{'The computer bets' if banking else 'You bet'} {dollars(bet)}.")
    player, banker = shoe.deal()
    yours, theirs = (banker, player) if banking else (player, banker)
    is_natural = max(total(player), total(banker)) >= 8
    for hand in () if is_natural else (player, banker):
        _draw(ui, yours, theirs, banking, is_over=False)
        draws = table_says_draw(hand, player[2:])
        if hand is yours:
            question = f"Draw a card? The table says {'draw' if draws else 'stand'}."
            draws = choose(ui, question, {"Y": "Draw", "N": "Stand"}, "NY"[draws]) == "Y"
        else:
            ui.beat(0.4)
        if draws:
            hand.append(shoe.card())
    _draw(ui, yours, theirs, banking, is_over=True)
    lead = total(yours) - total(theirs)
    why = f"{'A natural! ' * is_natural}Your {total(yours)} against {total(theirs)}."
    purse.settle(bet * ((lead > 0) - (lead < 0)), why)


def play(ui: UI) -> None:
    while True:
        shoe, purse = Shoe(ui.chance), Purse(ui, STAKE)
        lay_table(ui, card_printing, "9", "Baccarat", *_HOUSE)
        ui.console.write_lines(5, 3, _HOUSE, ON_FELT)
        draw_hand(ui, THEIR_ROW, "Computer", [None, None], "")
        draw_hand(ui, YOUR_ROW, "You", [None, None], "")
        purse.draw()
        while True:
            _draw_their_money(ui, 2 * STAKE - purse.cents)
            if not 0 < purse.cents < 2 * STAKE:
                break
            if purse.sum_up():
                shoe = Shoe(ui.chance)
            _play_hand(ui, shoe, purse)
        again(ui, f"{'You are' if purse.is_empty else 'The computer is'} broke. Play again?")


RECORD = largest_purse(STAKE)
PROGRAM = program("baccarat", play, INSTRUCTIONS)
