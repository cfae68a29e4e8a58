"""The rules of a game, and the player's preferences. Money is in whole dollars."""

from typing import NamedTuple

from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS

RISKS = WITH_THE_8, WITH_LAST_CARD, NO_RISK = ("eight", "last", "none")
EQUAL_CARDS = WINS, LOSES, RESTARTS = ("win", "lose", "restart")
VIEWS = VALUE, PROBABILITY, HISTORY, PAYOFFS = ("value", "probability", "wins", "payoffs")
NOTATIONS = PERCENT, TOTAL, EASY_TOTAL = ("percent", "total", "easy")

MOST_HANDS = MOST_CREDIT = 1_000_000
MOST_RISKS = 20  # in a row


class GameRules(NamedTuple):
    """What Change Rules sets."""

    table: PayTable = PayTable(JACKS)
    risk: str = NO_RISK
    equal_card: str = RESTARTS
    hands: int = 0  # 0 for no limit
    credit: int = 0  # how far below zero the money may go


PRESETS = (
    GameRules(),
    GameRules(PayTable(JACKS, (800, 50, 25, 8, 5, 4, 3, 2, 1)), WITH_THE_8),
    GameRules(PayTable(JACKS, (800, 50, 25, 6, 5, 4, 3, 2, 1)), WITH_LAST_CARD),
)


class Preferences(NamedTuple):
    computer: bool = False
    french: bool = False
    show_best: bool = False
    for_chance: bool = False  # Best Choice goes for any win, not the best expected payoff
    coach: bool = False
    last_card_percent: int = 62
    eight_count: int = 1
    view: str = PROBABILITY
    notation: str = PERCENT
