"""The return of a pay table under perfect play.

Each shape of deal is solved once, with a lane for every choice of ranks, so every value here is
a column. Subsets of the five places are bit masks.
"""

from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from operator import itemgetter, mul, or_

from proker.hands import Pays
from proker.solver.counting import COMMON_DRAWS, SCALES, exclusion_steps, subset_sums, unpack
from proker.solver.lanes import Lanes
from proker.solver.shapes import Shape, all_deals

_ALL_DRAWS = comb(52, 5) * COMMON_DRAWS
_MOST_SUIT_CHOICES = 4**5
_PLACES = [1 << place for place in range(5)]


@lru_cache(64)
def expected_return(pays: Pays) -> Fraction:
    return Fraction(_total_of_best_holds(pays), _ALL_DRAWS)


def variance(pays: Pays) -> Fraction:
    """Of one hand's payoff. Where holds tie, the steadier is played.

    Each square rides far below its pay, where it can only break ties, and is read off after.
    """
    top = max(pays) ** 2
    shift = top * _ALL_DRAWS + 1
    payoffs, rest = divmod(
        _total_of_best_holds((*(pay * shift + top - pay**2 for pay in pays), top)), shift
    )
    return top - Fraction(rest, _ALL_DRAWS) - Fraction(payoffs, _ALL_DRAWS) ** 2


def _total_of_best_holds(pays: Pays) -> int:
    def worth(tally: int) -> int:
        return sum(map(mul, unpack(tally), pays))

    shapes, tallies, corrections = all_deals()
    largest = max(pays) * COMMON_DRAWS * _MOST_SUIT_CHOICES
    width = Lanes.width_for(largest)
    # A correction may be negative, and a lane cannot start out so. The bias is taken off again.
    bias = max(worth(were) for _, were in corrections)
    plain = [Lanes.lane(worth(tally), width) for tally in tallies]
    flush = [Lanes.lane(bias + worth(are) - worth(were), width) for are, were in corrections]
    total = 0
    for shape in shapes:
        lanes = Lanes(shape.choices, largest)
        biases = lanes.column([Lanes.lane(bias, width)] * shape.choices)
        values = {s: lanes.column(itemgetter(*ids)(plain)) for s, ids in shape.tallies.items()}
        extras = {
            s: lanes.column(itemgetter(*ids)(flush)) - biases
            for s, ids in shape.corrections.items()
        }
        total += sum(lanes.numbers(_best_holds(shape, lanes, values, extras)))
    return total


def _excluding_discards(containing: list[int]) -> list[int]:
    for without, with_card in exclusion_steps(len(containing).bit_length() - 1):
        containing[without] -= containing[with_card]
    return containing


def _best_holds(shape: Shape, lanes: Lanes, values: dict[int, int], extras: dict[int, int]) -> int:
    """The score of the best hold, summed over every pattern of suits."""
    twins = shape.twins
    plain = _excluding_discards([values[twin] for twin in twins])

    @cache
    def best_including(held: int) -> int:
        """Among the holds that contain these places, if no flush is possible."""
        larger = {twins[held | place] for place in _PLACES if not held & place}
        return lanes.maximum([plain[held] * SCALES[held], *map(best_including, larger)])

    @cache
    def best_with_suit(suit: int) -> tuple[int, int]:
        """Given the places of one suit: the best hold that keeps any of them, and what that
        suit's flushes add to holding nothing."""
        inside = [place for place in _PLACES if suit & place]
        holds = subset_sums(inside, 0, or_)
        flushes = _excluding_discards([extras[twins[hold]] for hold in holds])
        suited = [
            (plain[hold] + extra) * SCALES[hold]
            for hold, extra in zip(holds[1:], flushes[1:], strict=True)
        ]
        mixed = {twins[one | other] for one in inside for other in _PLACES if not suit & other}
        return lanes.maximum([*map(best_including, mixed), *suited] or [0]), flushes[0]

    total = 0
    for suits, deals in shape.patterns:
        bests, flushes = zip(*(best_with_suit(twins[suit]) for suit in suits), strict=True)
        nothing_held = (plain[0] + sum(flushes)) * SCALES[0]
        total += deals * lanes.maximum([*filter(None, bests), nothing_held])
    # A function that calls itself lingers, with all that it holds, until the next collection.
    best_including.cache_clear()
    plain.clear()
    return total
