"""A game: the money, the record, and the hand in play."""

from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import NamedTuple

from proker.poker import risk
from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.poker.rules import LOSES, MOST_RISKS, NO_RISK, WINS, WITH_THE_8, GameRules
from proker.poker.variants import JOKER
from shared.cards import DECK, Card

STARTING_MONEY = 1000
HIGHEST_BET = 100

Money = int | Fraction  # dollars. Only a casino's machine or a meter brings cents.


class OldMistake(NamedTuple):
    """A mistake as games of earlier releases hold it, until it moves to the player's history."""

    hand: tuple[Card, ...]
    hold: int
    bet: Money  # on all the lines together


@dataclass
class Game:
    """All that is saved of a game."""

    rules: GameRules
    seed: int  # with the hand's number it fixes the cards, so a loaded game goes on unchanged
    money: Money = STARTING_MONEY
    bet: Money = 5  # on each line
    risk_winnings: Money = 0
    results: list[int] = field(default_factory=list)  # lines, by category, with nothing last
    hands_won: int = 0  # each line counts
    graded: int = 0
    graded_right: int = 0
    old_mistakes: list[OldMistake] = field(default_factory=list)
    lines: int = 1
    machine: CasinoMachine | None = None  # which has the same table, and fixes the bet
    is_dealt: bool = False  # the next hand's stake is paid and its cards are seen, but not drawn to
    hold: int = 0  # the cards of that hand that were held when it was saved

    def __post_init__(self) -> None:
        self.results = self.results or [0] * (len(self.table.pays) + 1)

    @property
    def table(self) -> PayTable:
        return self.rules.table

    @property
    def hands(self) -> int:
        return sum(self.results) // self.lines

    @property
    def has_begun(self) -> bool:
        return self.is_dealt or self.hands > 0

    @property
    def stake(self) -> Money:
        return self.bet * self.lines

    @property
    def lowest_bet(self) -> Money:
        return self.machine.bet if self.machine else 1

    @property
    def highest_bet(self) -> Money:
        if self.machine:
            return self.machine.bet
        return min(HIGHEST_BET, (self.money + self.rules.credit) // self.lines)

    @property
    def is_broke(self) -> bool:
        return self.money + self.rules.credit < self.lowest_bet * self.lines

    @property
    def is_over(self) -> bool:
        return not self.is_dealt and (self.is_broke or 0 < self.rules.hands <= self.hands)

    def change_bet(self, by: int) -> None:
        self.bet = max(self.lowest_bet, min(self.bet + by, self.highest_bet))

    def can_take(self, machine: CasinoMachine) -> bool:
        """Whether the game's record and stake would still hold on this machine."""
        own = self.machine
        return own is not None and (own.variant, own.bet) == (machine.variant, machine.bet)

    def move_to(self, machine: CasinoMachine) -> None:
        """Go on with this machine's pays, on the same number of lines."""
        self.machine = machine._replace(lines=self.lines)
        self.rules = self.rules._replace(table=machine.table)

    def pay_for(self, category: int) -> Money:
        """What the category pays on one line, rounded down to the cent."""
        table = self.table
        return from_cents(100 * self.bet * (*table.pays, 0)[category] // table.coins)

    def grade(self, is_right: bool) -> None:
        self.graded += 1
        if is_right:
            self.graded_right += 1


def game_on(machine: CasinoMachine, seed: int) -> Game:
    """A new game on the machine, with no Risk, and money for a hundred deals at least."""
    money = max(STARTING_MONEY, int(100 * machine.stake))
    rules = GameRules(machine.table)
    return Game(rules, seed, money, machine.bet, lines=machine.lines, machine=machine)


def from_cents(cents: int) -> Money:
    return Fraction(cents, 100) if cents % 100 else cents // 100


class Line(NamedTuple):
    cards: list[Card]
    category: int
    pay: Money


class Hand:
    """One hand of a game, from the deal until the winnings are kept or lost."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.number = game.hands + 1
        self._chance = Random(f"{game.seed}/{self.number}")
        self._deck = self._chance.sample(game.table.variant.deck, 10)
        self.cards = self._deck[:5]
        self.category = len(game.table.pays)
        self.lines: list[Line] = []  # once drawn. The first has the hand's own cards.
        self.winnings: Money = 0
        self.to_beat = self.cards[-1]
        self.risks_won = 0
        if not game.is_dealt:
            game.money -= game.stake
            game.is_dealt = True

    def draw(self, hold: int) -> None:
        game = self._game
        game.is_dealt, game.hold = False, 0
        others = [self._draw_again(hold, line) for line in range(1, game.lines)]
        for place in range(5):
            if not hold >> place & 1:
                self.cards[place] = self.to_beat = self._deck.pop()
        if game.rules.risk == WITH_THE_8 or self.to_beat == JOKER:
            self.to_beat = Card(8, self.to_beat.suit)
        for cards in (self.cards, *others):
            category = game.table.variant.category_of(cards)
            self.lines.append(Line(cards, category, game.pay_for(category)))
            game.results[category] += 1
        self.category = self.lines[0].category
        self.winnings = sum(line.pay for line in self.lines)
        game.hands_won += sum(line.pay > 0 for line in self.lines)

    def _draw_again(self, hold: int, line: int) -> list[Card]:
        """The cards of a further line, which draws from its own copy of the undealt cards."""
        rest = [card for card in self._game.table.variant.deck if card not in self.cards]
        drawn = Random(f"{self._game.seed}/{self.number}/{line}").sample(rest, 5)
        return [card if hold >> at & 1 else drawn[at] for at, card in enumerate(self.cards)]

    @property
    def may_risk(self) -> bool:
        allowed = self._game.rules.risk != NO_RISK and self.risks_won < MOST_RISKS
        return allowed and self.winnings > 0

    def risk(self, higher: bool) -> tuple[Card, str]:
        """Guess higher or lower. Returns the card that is turned, and what came of it."""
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
        """Another card of the rank to beat, which keeps that rank as likely as any other."""
        return self.to_beat._replace(suit=(self.to_beat.suit + 1) % 4)

    def keep(self) -> None:
        self._game.money += self.winnings
        self.winnings = 0
        self._game.change_bet(0)
