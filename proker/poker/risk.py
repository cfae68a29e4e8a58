"""Risk: will the next card be higher or lower? The ace is low, and every rank equally likely."""

from fractions import Fraction

from proker.poker.rules import LOSES, WINS, WITH_THE_8, GameRules, Preferences
from shared.cards import ACE, Card


def height(card: Card) -> int:
    return 1 if card.rank == ACE else card.rank


def outcome(to_beat: Card, turned: Card, higher: bool, equal_card: str) -> str:
    if height(turned) == height(to_beat):
        return equal_card
    return WINS if (height(turned) > height(to_beat)) == higher else LOSES


def chance(to_beat: Card, higher: bool, equal_card: str) -> Fraction:
    """The chance that the next card wins."""
    ranks = 13 - height(to_beat) if higher else height(to_beat) - 1
    return Fraction(ranks + (equal_card == WINS), 13)


def computer_guess(
    to_beat: Card, won: int, rules: GameRules, preferences: Preferences
) -> bool | None:
    """True for higher, False for lower, None to keep. `won` counts this hand's Risks."""
    higher = height(to_beat) <= 7
    if rules.risk == WITH_THE_8:
        return higher if won < preferences.eight_count else None
    good_enough = 100 * chance(to_beat, higher, rules.equal_card) >= preferences.last_card_percent
    return higher if good_enough else None
