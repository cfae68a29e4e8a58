"""What one deal pays under perfect play, on one line or on many."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import exp, log

from proker.bankroll.columns import CERTAIN, WIDTH, chances_in, fixed, rescaled
from proker.poker.pay_table import PayTable
from proker.solver.returns import chances, valued_shapes
from proker.work import Steps

Odds = Mapping[Fraction, float]  # the chance of each pay
WholeOdds = Mapping[int, float]
_NEVER = 1e-15


def one_line(table: PayTable) -> Odds:
    odds = defaultdict[Fraction, float](float)
    for pay, chance in zip((*table.per_coin, Fraction()), chances(table), strict=True):
        odds[pay] += float(chance)
    return odds


def in_whole_bets(odds: Odds) -> WholeOdds:
    """A meter's 936.6 becomes 937 six times in ten, and otherwise 936."""
    whole = defaultdict[int, float](float)
    for pay, chance in odds.items():
        below, part = divmod(pay, 1)
        whole[below] += chance * float(1 - part)
        whole[below + 1] += chance * float(part)
    return {pay: chance for pay, chance in whole.items() if chance}


def least_paid(odds: WholeOdds, hands: int) -> float:
    """To get less from so many hands is as good as impossible, by Chernoff's bound."""

    def bound(tilt: float) -> float:
        mean = sum(chance * exp(-tilt * (pay - lowest)) for pay, chance in odds.items())
        return (log(_NEVER) - hands * log(mean)) / tilt

    lowest = min(odds)
    return hands * lowest + max(0, *(bound(1.5**-step) for step in range(30)))


@lru_cache(2)
def best_holds(table: PayTable) -> Mapping[tuple[int, ...], int]:
    """How many deals have a best hold with these counts, by category, out of the common draws.

    The counts ride below the score, and so come out of the search for the best one with it.
    """
    draws, count = table.variant.common_draws, len(table.pays) + 1
    steady = [max(table.pays) ** 2 - pay**2 for pay in (*table.pays, 0)]  # breaks ties
    base, above = draws + 1, max(steady) * draws + 1
    packed = [
        (pay * above + steady[place]) * base**count + base**place
        for place, pay in enumerate((*table.pays, 0))
    ]
    deals = Counter[int]()
    for holds in valued_shapes(table.variant, packed, max(packed) * draws):
        for weight, column in holds.best_by_suits():
            for score, times in Counter(holds.lanes.numbers(column)).items():
                deals[score] += weight * times
    return {
        tuple(score // base**place % base for place in range(count)): weight
        for score, weight in deals.items()
    }


def covariance(table: PayTable) -> Fraction:
    """Of two lines of one deal. It is the variance, over the deals, of what the hold is worth."""
    holds = best_holds(table)
    deals, unit = sum(holds.values()), table.variant.common_draws * table.coins
    total = squares = 0
    for counts, weight in holds.items():
        score = sum(count * pay for count, pay in zip(counts, table.pays, strict=False))
        total, squares = total + weight * score, squares + weight * score**2
    return (Fraction(squares, deals) - Fraction(total, deals) ** 2) / unit**2


def many_lines(table: PayTable, lines: int) -> Steps[WholeOdds]:
    """The lines share a hold, and given the hold they are independent."""
    holds, draws, total = best_holds(table), table.variant.common_draws, 0
    deals = sum(holds.values())
    for done, (counts, weight) in enumerate(holds.items()):
        odds = defaultdict[Fraction, float](float)
        for pay, count in zip((*table.per_coin, Fraction()), counts, strict=True):
            odds[pay] += count / draws
        moves = [(WIDTH * pay, fixed(chance)) for pay, chance in in_whole_bets(odds).items()]
        paid = CERTAIN * weight // deals
        for _ in range(lines):
            paid = rescaled(sum(paid * chance << shift for shift, chance in moves))
        total += paid
        yield done / len(holds)
    listed = chances_in(total)
    all_of_them = sum(listed)  # a hair under 1, since chances were rounded down
    return {pay: chance / all_of_them for pay, chance in enumerate(listed) if chance}
