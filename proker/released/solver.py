"""The solver for pays as rules hold them, where nine plain numbers are Jacks or Better."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from operator import mul
from typing import NamedTuple

from proker.poker.hands import Pays
from proker.poker.pay_table import PayTable, as_table
from proker.poker.variants import JACKS, Variant
from proker.solver import deals, one_hand, returns
from proker.solver.tallies import KEYS, tallies_of
from shared.cards import RANKS, Card

DRAWS = tuple(comb(47, 5 - held) for held in range(6))  # by the number of cards held
COMMON_DRAWS = JACKS.common_draws
SCALES = [COMMON_DRAWS // DRAWS[hold.bit_count()] for hold in range(32)]
ONE = tuple(1 << 32 * category for category in range(10))
RANK_KEYS = {rank: KEYS[rank] for rank in RANKS}


def unpack(tally: int) -> tuple[int, ...]:
    return tallies_of(JACKS).unpack(tally)


def ignoring_suits(key: int) -> int:
    return tallies_of(JACKS).ignoring_suits(key)


def flush_correction(key: int) -> tuple[int, int]:
    return tallies_of(JACKS).flush_correction(key)


def dealt_counts() -> tuple[int, ...]:
    return tallies_of(JACKS).dealt()


class Hold(NamedTuple):
    mask: int
    counts: tuple[int, ...]
    score: int | Fraction  # the expected payoff, times COMMON_DRAWS: whole, with 52 cards

    @property
    def draws(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> Fraction:
        return Fraction(self.score, COMMON_DRAWS)

    def chance(self, pays: Pays | PayTable) -> Fraction:
        return Fraction(sum(map(mul, self.counts, map(bool, as_table(pays).pays))), self.draws)


def solve(hand: Sequence[Card], pays: Pays | PayTable) -> list[Hold]:
    scored = ((it, it.expected * COMMON_DRAWS) for it in one_hand.solve(hand, as_table(pays)))
    return [Hold(it.mask, it.counts, score if score % 1 else int(score)) for it, score in scored]


def ranked(holds: Sequence[Hold], pays: Pays | PayTable, for_chance: bool = False) -> list[Hold]:
    by_payoff = sorted(holds, key=lambda hold: -hold.score)
    return sorted(by_payoff, key=lambda hold: -hold.chance(pays)) if for_chance else by_payoff


def shortfall(hold: Hold, best: Hold, pays: Pays | PayTable, for_chance: bool) -> Fraction:
    return best.chance(pays) - hold.chance(pays) if for_chance else best.expected - hold.expected


def expected_return(pays: Pays | PayTable) -> Fraction:
    return returns.expected_return(as_table(pays))


def variance(pays: Pays | PayTable) -> Fraction:
    return returns.variance(as_table(pays))


class Shape(NamedTuple):
    choices: int
    twins: list[int]
    tallies: dict[int, Sequence[int]]
    corrections: dict[int, Sequence[int]]
    patterns: list[tuple[tuple[int, ...], int]]


class Catalogue(NamedTuple):
    shapes: list[Shape]
    tallies: list[int]
    corrections: list[tuple[int, int]]


def all_deals(variant: Variant = JACKS) -> Catalogue:
    shapes, tallies, corrections = deals.all_deals(variant)
    return Catalogue([Shape(*shape[:5]) for shape in shapes], tallies, corrections)
