"""The chance of being left, at any point, without the price of the next deal.

Each function gives it for every bankroll, from no bets upwards, as far as it is not nil.
"""

from cmath import log
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate, repeat, zip_longest
from math import ceil, expm1, floor, lcm
from operator import mul
from random import Random

from proker.bankroll.columns import CERTAIN, WIDTH, chances_in, fixed, repeated, rescaled
from proker.bankroll.deal import Odds, WholeOdds, least_paid
from proker.bankroll.fourier import Circle
from proker.work import Steps, stage

_CLOSE_ENOUGH = 1e-4
_FINEST = 10  # parts of a bet


def on_one_line(odds: Odds, hands: int, cash_back: Fraction) -> Steps[list[float]]:
    def rounded(how: Callable[[Fraction], int], parts: int = 1) -> WholeOdds:
        whole = dict.fromkeys((how(pay * parts) for pay in odds), 0.0)
        for pay, chance in odds.items():
            whole[how(pay * parts)] += chance
        return whole

    def in_whole_bets(how: Callable[[Fraction], int]) -> Steps[list[float]]:
        whole = rounded(how)
        if cash_back or whole.get(0, 0) > 0.9:  # where hardly anything pays, stepping is quicker
            return by_stepping(whole, hands, cash_back)
        return by_hitting_time(whole, hands)

    parts = lcm(*(pay.denominator for pay in odds))
    if parts == 1:
        return (yield from in_whole_bets(floor))
    # The truth lies between the pays rounded down and up. For a meter these seldom differ.
    most = yield from stage(0, 0.4, in_whole_bets(floor))
    least = yield from stage(0.4, 0.8, in_whole_bets(ceil))
    pairs = list(zip_longest(most, least, fillvalue=0.0))
    if all(upper - lower < _CLOSE_ENOUGH for upper, lower in pairs):
        return [(upper + lower) / 2 for upper, lower in pairs]
    parts = min(parts, _FINEST)
    return (yield from stage(0.8, 1, by_stepping(rounded(round, parts), hands, cash_back, parts)))


def by_hitting_time(odds: WholeOdds, hands: int) -> Steps[list[float]]:
    """Money that falls by at most a bet a hand first runs out at hand n, from b bets, b/n times as
    often as n hands lose just b. So sum the series for n hands, over n, and read its terms."""
    checkpoints = {ceil(hands * step / 20) for step in range(1, 21)}
    deepest = max(1, *(ceil(it - least_paid(odds, it)) for it in checkpoints))
    circle, sums = Circle(2 * deepest + 2), []
    shares = [1 / hand for hand in range(1, hands + 1)]
    values = circle.values({pay - 1: chance for pay, chance in odds.items()})
    for done, value in enumerate(values):
        if abs(value) < 1e-12 ** (1 / hands):  # later hands add nothing, so the sum may be endless
            sums.append(-log(1 - value))
        else:
            sums.append(sum(map(mul, accumulate(repeat(value, hands), mul), shares)))
            yield done / len(values)
    terms = circle.terms(sums, range(-1, -deepest - 1, -1))
    return [1, *(max(0, min(bets * term, 1)) for bets, term in enumerate(terms, 1))]


def by_stepping(
    odds: WholeOdds, hands: int, cash_back: Fraction, parts: int = 1
) -> Steps[list[float]]:
    """From the last hand back to the first. The pays are in so many parts of a bet."""
    moves = [(WIDTH * pay, fixed(chance)) for pay, chance in odds.items()]
    risks = broke = repeated(CERTAIN, parts)
    earned, over = (cash_back * parts).as_integer_ratio()
    for hand in range(hands, 0, -1):
        after = risks >> WIDTH * (hand * earned // over - (hand - 1) * earned // over)
        risks = rescaled(sum((after >> shift) * chance for shift, chance in moves))
        risks = risks << WIDTH * parts | broke
        if not hand % 20:
            yield (1 - hand / hands) ** 1.5
    return chances_in(risks)[::parts]


def by_simulation(
    odds: WholeOdds, hands: int, lines: int, cash_back: Fraction, sessions: int
) -> Steps[list[float]]:
    """Seeded, so that the same question always gets the same answer."""
    chance = Random(hands)
    likeliest = sorted(odds, key=lambda pay: -odds[pay])
    cost = float(lines * (1 - cash_back))
    gains = [pay - cost for pay in likeliest]
    bounds, needs = list(accumulate(odds[pay] for pay in likeliest)), Counter[int]()
    for done in range(sessions):
        course = accumulate(chance.choices(gains, cum_weights=bounds, k=hands), initial=0.0)
        needs[ceil(round(lines - min(course), 6))] += 1
        if not done % (1 + 20_000 // hands):
            yield done / sessions
    enough = accumulate(needs[bets] for bets in range(max(needs)))
    return [1 - count / sessions for count in enough]


def lifetime_decay(odds: Odds, cost: Fraction) -> float:
    """Playing for ever, the risk from b bets is exp(-decay * b). It is 0 without an edge."""
    gains = [(float(pay - cost), chance) for pay, chance in odds.items()]
    low, high = 0.0, 700 / max(1, float(cost))
    if sum(gain * chance for gain, chance in gains) < 1e-12:
        return 0
    for _ in range(100):
        middle = (low + high) / 2
        if sum(chance * expm1(-middle * gain) for gain, chance in gains) < 0:
            low = middle
        else:
            high = middle
    return low
