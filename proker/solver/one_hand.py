"""All 32 holds of one hand."""

from collections.abc import Sequence
from fractions import Fraction
from operator import add, attrgetter, mul, or_
from typing import NamedTuple

from proker.poker.pay_table import PayTable
from proker.solver.subsets import exclusion_steps, subset_sums
from proker.solver.tallies import KEYS, tallies_of
from shared.cards import Card

# By the suits of S, one bit each: in how many suits S can be part of a flush.
_FLUSH_SUITS = {0: 4, 1: 1, 2: 1, 4: 1, 8: 1}


class Hold(NamedTuple):
    mask: int
    counts: tuple[int, ...]  # the draws that end in each category
    score: int  # the expected payoff as a whole number, to compare the holds of one table by
    table: PayTable

    @property
    def draws(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> Fraction:
        """In bets."""
        return Fraction(self.score, self.table.variant.common_draws * self.table.coins)

    @property
    def chance(self) -> Fraction:
        """Of a hand that pays anything."""
        return Fraction(sum(map(mul, self.counts, map(bool, self.table.pays))), self.draws)


def solve(hand: Sequence[Card], table: PayTable) -> list[Hold]:
    """The holds in the order of their masks."""
    variant, pays = table.variant, table.pays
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
    scales = counter.scales
    return [
        Hold(mask, counts, sum(map(mul, counts, pays)) * scales[mask], table)
        for mask, counts in enumerate(map(counter.unpack, tallies))
    ]


def ranked(holds: Sequence[Hold], for_chance: bool = False) -> list[Hold]:
    """Best first: by expected payoff, or by the chance of winning and then by that."""
    by_payoff = sorted(holds, key=attrgetter("score"), reverse=True)
    return sorted(by_payoff, key=lambda hold: -hold.chance) if for_chance else by_payoff


def shortfall(hold: Hold, best: Hold, for_chance: bool = False) -> Fraction:
    """What the hold gives up, in coins or in chance. Tied holds give up nothing."""
    return best.chance - hold.chance if for_chance else best.expected - hold.expected
