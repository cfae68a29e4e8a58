"""All 32 holds of one hand."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, lcm
from operator import add, mul, or_
from typing import NamedTuple

from proker.poker.hands import Pays
from proker.poker.variants import JOKER, variant_of
from proker.solver.subsets import COMMON_DRAWS, exclusion_steps, subset_sums
from proker.solver.tallies import KEYS, tallies_of
from shared.cards import Card

# By the suits of S, one bit each: in how many suits S can be part of a flush.
_FLUSH_SUITS = {0: 4, 1: 1, 2: 1, 4: 1, 8: 1}
_JOKER_DRAWS = lcm(*(comb(48, drawn) for drawn in range(6)))


class Hold(NamedTuple):
    mask: int
    counts: tuple[int, ...]  # the draws that end in each category
    score: int  # the expected payoff, times COMMON_DRAWS

    @property
    def draws(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> Fraction:
        return Fraction(self.score, COMMON_DRAWS)

    def chance(self, pays: Pays) -> Fraction:
        """Of a hand that pays anything."""
        return Fraction(sum(map(mul, self.counts, map(bool, pays))), self.draws)


class _HoldFrom53(Hold):
    """With a joker in the deck, scores are over another number."""

    @property
    def expected(self) -> Fraction:
        return Fraction(self.score, _JOKER_DRAWS)


def solve(hand: Sequence[Card], pays: Pays) -> list[Hold]:
    """The holds in the order of their masks."""
    variant = variant_of(pays)
    counter = tallies_of(variant)
    keys = subset_sums([KEYS[card.rank] for card in hand], 0, add)
    tallies = list(map(counter.ignoring_suits, keys))
    suit_bits = [(card.rank != variant.wild) << card.suit for card in hand]
    for mask, suits in enumerate(subset_sums(suit_bits, 0, or_)):
        if suits in _FLUSH_SUITS:
            are, were = counter.flush_correction(keys[mask])
            tallies[mask] += _FLUSH_SUITS[suits] * (are - were)
    for without, with_card in exclusion_steps(5):
        tallies[without] -= tallies[with_card]
    kind, scales = _HoldFrom53 if variant.wild == JOKER.rank else Hold, counter.scales
    return [
        kind(mask, counts, sum(map(mul, counts, pays)) * scales[mask])
        for mask, counts in enumerate(map(counter.unpack, tallies))
    ]


def ranked(holds: Sequence[Hold], pays: Pays, for_chance: bool = False) -> list[Hold]:
    """Best first: by expected payoff, or by the chance of winning and then by that."""
    by_payoff = sorted(holds, key=lambda hold: -hold.score)
    return sorted(by_payoff, key=lambda hold: -hold.chance(pays)) if for_chance else by_payoff


def shortfall(hold: Hold, best: Hold, pays: Pays, for_chance: bool) -> Fraction:
    """What the hold gives up, in coins or in chance. Tied holds give up nothing."""
    return best.chance(pays) - hold.chance(pays) if for_chance else best.expected - hold.expected
