"""BACCARAT's shoe, its order of play, and the table by which the computer draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal

from pasgames.kit.purse import Cents, Purse
from shared.cards import ACE, DECK, Card
from shared.money import dollars

DECKS, LAST_CARD, STAKE = 8, 409, 1_000_000
_SHOE_SIZE = DECKS * len(DECK)
# By the value of Player's third card, the highest total on which Banker draws.
_BANKER_DRAWS_ON = (3, 3, 4, 4, 5, 5, 6, 6, 2, 3)

_Hand = Annotated[list[Card], range(4)]
_Shoe = Annotated[list[Annotated[int, range(len(DECK))]], range(_SHOE_SIZE + 1)]


def total(cards: Sequence[Card]) -> int:
    return sum(1 if card.rank == ACE else card.rank if card.rank < 10 else 0 for card in cards) % 10


def table_says_draw(own: Sequence[Card], players_third: Sequence[Card] = ()) -> bool:
    return total(own) <= (_BANKER_DRAWS_ON[total(players_third)] if players_third else 5)


def computer_bet(chance: Random, most: int) -> int:
    """A multiple of $10, or all that is left if that is less."""
    return 1000 * chance.randint(1, most // 1000) if most >= 1000 else most


@dataclass
class Table:
    """A move that brings `step` back to "side" has settled the hand, which stays on the table."""

    purse: Purse = field(default_factory=lambda: Purse(STAKE))
    step: Literal["side", "bet", "draw"] = "side"  # what you are to choose next
    is_banker: bool | None = None  # None until you have taken a side
    bet: Cents = 0
    yours: _Hand = field(default_factory=list)
    theirs: _Hand = field(default_factory=list)
    shoe: _Shoe = field(default_factory=list)  # places in DECK, dealt from the end

    def is_sound(self) -> bool:
        can_go_on = self.step != "draw" or (
            self.bet in self.bets and len(self.yours) == 2 <= min(len(self.theirs), len(self.shoe))
        )
        return can_go_on and self.their_cents >= 0 and {*self.yours, *self.theirs} <= set(DECK)

    @property
    def summary(self) -> str:
        return f"{self.purse}, against the computer's {dollars(self.their_cents)}"

    @property
    def is_under_way(self) -> bool:
        return self.step == "draw"

    @property
    def is_over(self) -> bool:
        return not self.bets

    @property
    def their_cents(self) -> int:
        return 2 * STAKE - self.purse.cents

    @property
    def bets(self) -> range:
        """Those that both sides can cover."""
        return self.purse.bets(most=self.their_cents)

    @property
    def is_natural(self) -> bool:
        return max(total(self.yours[:2]), total(self.theirs[:2])) >= 8

    @property
    def is_draw_advised(self) -> bool:
        return table_says_draw(self.yours, self.theirs[2:])

    @property
    def gain(self) -> int:
        """The cents that you gain with the cards as they lie."""
        lead = total(self.yours) - total(self.theirs)
        return self.bet if lead > 0 else -self.bet if lead < 0 else 0

    def take_side(self, is_banker: bool, chance: Random) -> None:
        self.is_banker, self.step, self.yours, self.theirs = is_banker, "bet", [], []
        if is_banker:
            self._deal(computer_bet(chance, self.bets[-1]), chance)

    def place_bet(self, bet: int, chance: Random) -> None:
        self.purse.last_bet = bet
        self._deal(bet, chance)

    def decide(self, draws: bool) -> None:
        """Take a third card or stand. The computer, if it is Banker, then has its turn."""
        if draws:
            self.yours.append(self._card())
        if not self.is_banker:
            self._play_computer()
        self._settle()

    def _deal(self, bet: int, chance: Random) -> None:
        if _SHOE_SIZE - len(self.shoe) > LAST_CARD:
            self.shoe = DECKS * list(range(len(DECK)))
            chance.shuffle(self.shoe)
        player, banker = [self._card(), self._card()], [self._card(), self._card()]
        self.yours, self.theirs = (banker, player) if self.is_banker else (player, banker)
        self.bet, self.step = bet, "draw"
        if self.is_natural:
            self._settle()
        elif self.is_banker:
            self._play_computer()

    def _play_computer(self) -> None:
        if table_says_draw(self.theirs[:2], self.yours[2:]):
            self.theirs[2:] = [self._card()]

    def _card(self) -> Card:
        return DECK[self.shoe.pop()]

    def _settle(self) -> None:
        self.purse.cents += self.gain
        self.step = "side"
