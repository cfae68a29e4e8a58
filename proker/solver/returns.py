"""The return of a pay table under perfect play.

Each shape of deal is solved once, with a lane for every choice of ranks, so every value here is
a column. Subsets of the five places are bit masks.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from operator import itemgetter, mul, or_

from proker.poker.pay_table import PayTable
from proker.poker.variants import Variant
from proker.solver.deals import Shape, all_deals
from proker.solver.lanes import Lanes
from proker.solver.subsets import exclusion_steps, subset_sums
from proker.solver.tallies import tallies_of

_MOST_SUIT_CHOICES = 4**5
_PLACES = [1 << place for place in range(5)]


def all_draws(variant: Variant) -> int:
    return comb(len(variant.deck), 5) * variant.common_draws


@lru_cache(64)
def expected_return(table: PayTable) -> Fraction:
    total = _total_of_best_holds(table.variant, table.pays)
    return Fraction(total, all_draws(table.variant) * table.coins)


def variance(table: PayTable) -> Fraction:
    """Of one hand's payoff. Where holds tie, the steadier is played."""
    payoff, steady = _totals_in_turn(table, [steadiness(table)])
    return (max(table.pays) ** 2 - steady - payoff**2) / table.coins**2


@lru_cache(64)
def chances(table: PayTable) -> list[Fraction]:
    """Of ending with each category, and last with nothing. Ties go as for the variance."""
    count = len(table.pays)
    each = [[category == one for category in range(count + 1)] for one in range(count)]
    _, _, *paying = _totals_in_turn(table, [steadiness(table), *each])
    return [*paying, 1 - sum(paying, Fraction())]


def steadiness(table: PayTable) -> list[int]:
    """By category. Of two holds with one mean, that with more of this has the lesser variance."""
    return [max(table.pays) ** 2 - pay**2 for pay in (*table.pays, 0)]


def _totals_in_turn(table: PayTable, others: list[Sequence[int]]) -> list[Fraction]:
    """The mean pay under the best play, and the means of other values by category.

    Each rides far below the one before it, where it can only break ties, and is read off after.
    """
    variant = table.variant
    draws, packed = all_draws(variant), [*table.pays, 0]
    shifts = [max(values) * draws + 1 for values in others]
    for values, shift in zip(others, shifts, strict=True):
        packed = [high * shift + low for high, low in zip(packed, values, strict=True)]
    total, means = _total_of_best_holds(variant, packed), []
    for shift in reversed(shifts):
        total, part = divmod(total, shift)
        means.append(Fraction(part, draws))
    return [Fraction(total, draws), *reversed(means)]


def _total_of_best_holds(variant: Variant, pays: Sequence[int]) -> int:
    largest = max(pays) * variant.common_draws * _MOST_SUIT_CHOICES
    return sum(
        sum(it.lanes.numbers(it.best_holds())) for it in valued_shapes(variant, pays, largest)
    )


def valued_shapes(variant: Variant, pays: Sequence[int], largest: int) -> Iterator["ShapeHolds"]:
    counter = tallies_of(variant)

    def worth(tally: int) -> int:
        return sum(map(mul, counter.unpack(tally), pays))

    shapes, tallies, corrections = all_deals(variant)
    width = Lanes.width_for(largest)
    # A correction may be negative, and a lane cannot start out so. The bias is taken off again.
    bias = max(worth(were) for _, were in corrections)
    plain = [Lanes.lane(worth(tally), width) for tally in tallies]
    flush = [Lanes.lane(bias + worth(are) - worth(were), width) for are, were in corrections]
    for shape in shapes:
        lanes = Lanes(shape.choices, largest)
        biases = bias * lanes.ones
        values, extras = {}, {}
        for subset, numbers in shape.tallies.items():
            pick = itemgetter(*numbers)
            values[subset] = lanes.column(pick(plain))
            if subset in shape.corrections:
                extras[subset] = lanes.column(pick(flush)) - biases
        yield ShapeHolds(shape, lanes, counter.scales, values, extras)


def _excluding_discards(containing: list[int]) -> list[int]:
    for without, with_card in exclusion_steps(len(containing).bit_length() - 1):
        containing[without] -= containing[with_card]
    return containing


class ShapeHolds:
    """What each hold of one shape is worth."""

    def __init__(
        self,
        shape: Shape,
        lanes: Lanes,
        scales: list[int],
        values: dict[int, int],
        extras: dict[int, int],
    ) -> None:
        self.shape, self.lanes, self.scales, self._extras = shape, lanes, scales, extras
        self.plain = _excluding_discards([values[twin] for twin in shape.twins])

    def flushes(self, suit: int) -> dict[int, int]:
        """Given the places of one suit: what its flushes add to each hold that allows them."""
        holds = subset_sums(
            [place for place in _PLACES if (suit | self.shape.wilds) & place], 0, or_
        )
        added = _excluding_discards([self._extras[self.shape.twins[hold]] for hold in holds])
        return dict(zip(holds, added, strict=True))

    def best_holds(self) -> int:
        """The score of the best hold, summed over every pattern of suits."""
        return sum(deals * best for deals, best in self.best_by_suits())

    def best_by_suits(self) -> Iterator[tuple[int, int]]:
        """For each pattern of suits: how many deals are so, and the score of the best hold."""
        plain, scales, maximum = self.plain, self.scales, self.lanes.maximum
        twins, wilds = self.shape.twins, self.shape.wilds
        suitless = [hold for hold in range(32) if not hold & ~wilds and twins[hold] == hold]

        @cache
        def best_including(held: int) -> int:
            """Among the holds that contain these places, if no flush is possible."""
            larger = {twins[held | place] for place in _PLACES if not held & place}
            return maximum([plain[held] * scales[held], *map(best_including, larger)])

        @cache
        def best_with_suit(suit: int) -> tuple[int, ...]:
            """The best hold that keeps any of the suit, and what it adds to each suitless hold."""
            flushes = self.flushes(suit)
            suited = [(plain[it] + more) * scales[it] for it, more in flushes.items() if it & suit]
            inside = [place for place in _PLACES if suit & place]
            outside = [place for place in _PLACES if not (suit | wilds) & place]
            mixed = {twins[one | other] for one in inside for other in outside}
            best = maximum([*map(best_including, mixed), *suited] or [0])
            return best, *(flushes[hold] for hold in suitless)

        for suits, deals in self.shape.patterns:
            bests, *added = zip(*(best_with_suit(twins[suit]) for suit in suits), strict=True)
            bare = [
                (plain[it] + sum(more)) * scales[it]
                for it, more in zip(suitless, added, strict=True)
            ]
            yield deals, maximum([*filter(None, bests), *bare])
        # A function that calls itself lingers, with all that it holds, until the next collection.
        best_including.cache_clear()
        plain.clear()
