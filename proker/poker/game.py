"""A game: the money, the record, and the hand in play."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from proker.poker import risk
from proker.poker.pay_table import PayTable
from proker.poker.rules import LOSES, MOST_RISKS, NO_RISK, WINS, WITH_THE_8, Rules
from proker.poker.variants import JOKER
from shared.cards import DECK, Card

STARTING_MONEY = 1000
HIGHEST_BET = 100
MOST_MISTAKES = 100


class Mistake(NamedTuple):
    hand: tuple[Card, ...]
    hold: int
    bet: int


@dataclass
class Game:
    """All that there is to know between hands, and so all that is saved."""

    rules: Rules
    seed: int  # with the hand's number it fixes the cards, so a loaded game goes on unchanged
    money: int = STARTING_MONEY
    bet: int = 5
    risk_winnings: int = 0
    results: list[int] = field(default_factory=list)  # by category, with nothing last
    hands_won: int = 0
    graded: int = 0
    graded_right: int = 0
    mistakes: list[Mistake] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.results = self.results or [0] * (len(self.table.pays) + 1)

    @property
    def table(self) -> PayTable:
        return self.rules.table

    @property
    def hands(self) -> int:
        return sum(self.results)

    @property
    def highest_bet(self) -> int:
        return min(HIGHEST_BET, self.money + self.rules.credit)

    @property
    def is_over(self) -> bool:
        return self.highest_bet < 1 or 0 < self.rules.hands <= self.hands

    def change_bet(self, by: int) -> None:
        self.bet = max(1, min(self.bet + by, self.highest_bet))

    def grade(self, mistake: Mistake | None) -> None:
        self.graded += 1
        self.graded_right += mistake is None
        if mistake:
            self.mistakes = [*self.mistakes, mistake][-MOST_MISTAKES:]


class Hand:
    """From the deal until the winnings are kept or lost."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.number = game.hands + 1
        self._chance = Random(f"{game.seed}/{self.number}")
        self._deck = self._chance.sample(game.table.variant.deck, 10)
        self.cards = self._deck[:5]
        self.category = len(game.table.pays)
        self.winnings = 0
        self.to_beat = self.cards[-1]
        self.risks_won = 0
        game.money -= game.bet

    def draw(self, hold: int) -> None:
        game = self._game
        for place in range(5):
            if not hold >> place & 1:
                self.cards[place] = self.to_beat = self._deck.pop()
        if game.rules.risk == WITH_THE_8 or self.to_beat == JOKER:
            self.to_beat = Card(8, self.to_beat.suit)
        self.category = game.table.variant.category_of(self.cards)
        self.winnings = game.bet * (*game.table.pays, 0)[self.category]
        game.results[self.category] += 1
        game.hands_won += self.winnings > 0

    @property
    def may_risk(self) -> bool:
        allowed = self._game.rules.risk != NO_RISK and self.risks_won < MOST_RISKS
        return allowed and self.winnings > 0

    def risk(self, higher: bool) -> tuple[Card, str]:
        """The card that is turned, and what came of it."""
        rules = self._game.rules
        turned = self._chance.choice(
            [card for card in DECK if card != self.to_beat] + [self._twin()]
        )
        outcome = risk.outcome(self.to_beat, turned, higher, rules.equal_card)
        change = {WINS: self.winnings, LOSES: -self.winnings}.get(outcome, 0)
        self.winnings += change
        self._game.risk_winnings += change
        self.risks_won += outcome == WINS
        if rules.risk != WITH_THE_8:
            self.to_beat = turned
        return turned, outcome

    def _twin(self) -> Card:
        """Stands in for the card on the table, so that its rank is as likely as any other."""
        return self.to_beat._replace(suit=(self.to_beat.suit + 1) % 4)

    def keep(self) -> None:
        self._game.money += self.winnings
        self.winnings = 0
        self._game.change_bet(0)
