"""Says which machine, and which bet, an answer is for."""

from fractions import Fraction

from proker.poker.casino import CasinoMachine
from proker.words import pays as words
from proker.words.figures import money
from proker.words.patterns import filled, joined, uncapitalised
from proker.words.phrase import Phrase

COMMA = Phrase(", ", ", ")


def meter_words(machine: CasinoMachine) -> list[Phrase]:
    """Such as "royal flush at $1,170.75"."""
    hands = machine.variant.categories
    return [
        filled(words.METER_ON, uncapitalised(hands[place].words), money(Fraction(cents, 100)))
        for place, cents in machine.metered.items()
    ]


def game_words(machine: CasinoMachine) -> Phrase:
    """Such as "Bar: Jacks or Better 8/5, royal flush at $1,170.75"."""
    table = machine._replace(meters=()).table.name
    parts = [Phrase(table, table), *meter_words(machine)]
    if machine.super_times_pay:
        parts.append(words.SUPER_TIMES_PAY)
    game = joined(parts, COMMA)
    return filled(words.NAMED, machine.name, game) if machine.name else game


def bet_words(machine: CasinoMachine, in_dollars: bool = True, in_coins: bool = True) -> Phrase:
    """Such as "5 coins of $0.25 ($1.25 a deal)"."""
    coins = machine.coins + 1 if machine.super_times_pay else machine.coins
    bet = words.ONE_COIN if coins == 1 else filled(words.COINS, coins)
    if not in_coins:
        bet = words.AT_FULL_BET
    if in_dollars:
        bet = filled(words.COINS_OF, bet, money(Fraction(machine.denomination, 100)))
    if machine.lines > 1:
        bet = filled(words.ON_LINES, bet, machine.lines)
    return filled(words.A_DEAL, bet, money(machine.stake)) if in_dollars else bet
