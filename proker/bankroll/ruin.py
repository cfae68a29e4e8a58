"""The chance of being left, at any point, without the price of the next deal."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, exp, floor, lcm, log, sqrt
from random import Random
from typing import NamedTuple

from proker.bankroll.columns import CERTAIN, WIDTH, chances_in, fixed, repeated, rescaled
from proker.bankroll.deal import Odds, WholeOdds, walk_of_one_line
from proker.bankroll.long_session import chance_of_falling, is_long
from proker.bankroll.walk import Walk
from proker.words.bankroll import TOO_ODD
from proker.words.phrase import Complaint
from proker.work import Steps, stage

_FINEST = 10  # parts of a bet
_COMMON = 0.005  # a pay that comes more often is not rounded to whole bets
_QUICK_STEPPING = 10_000_000  # hands times sums of money
_SLOWEST_STEPPING = 300_000_000
_STEEP = 0.02  # where the risk falls faster with each bet, half a bet matters
_SIMULATED_DEALS, _MOST_SESSIONS = 10_000_000, 20_000
LONGEST_SIMULATION = 25_000  # hands

Curve = Callable[[int], float]  # by bankroll


class Risks(NamedTuple):
    likely: Curve
    low: Curve
    high: Curve
    deepest: int  # a bankroll beyond which there is no risk
    sessions: int = 0  # how many were simulated. The truth is then within bounds 19 times in 20.

    @property
    def is_exact(self) -> bool:
        return self.low is self.high

    def margin(self, bets: int) -> float:
        return max(self.high(bets) - self.likely(bets), self.likely(bets) - self.low(bets))

    def bets_for(self, risk: float) -> int:
        return self._least_bankroll(self.likely, risk)

    def range_for(self, risk: float) -> tuple[int, int]:
        """The bankrolls that the margin leaves open."""
        return self._least_bankroll(self.low, risk), self._least_bankroll(self.high, risk)

    def _least_bankroll(self, curve: Curve, risk: float) -> int:
        return bisect_left(range(self.deepest), True, key=lambda bets: curve(bets) <= risk)


def _exactly(curve: Curve, deepest: int) -> Risks:
    return Risks(curve, curve, curve, deepest)


def _listed(risks: Sequence[float]) -> Curve:
    return lambda bets: risks[bets] if bets < len(risks) else 0


class Lifetime(NamedTuple):
    """Playing for ever."""

    decay: float
    lines: int = 1
    is_exact: bool = True  # as it is where a player who runs out has just nothing left

    def _chance_of_falling(self, bets: float) -> float:
        return exp(-self.decay * max(0, bets))

    def likely(self, bets: int) -> float:
        return self._chance_of_falling(bets - (self.lines - 1) / 2) if bets >= self.lines else 1

    def margin(self, bets: int) -> float:
        """The truth is between the chances of losing all, and all but the price of a deal."""
        return (
            0 if self.is_exact else self._chance_of_falling(bets - self.lines) - self.likely(bets)
        )

    def bets_for(self, risk: float) -> int | None:
        """To the nearest bet. None where no bankroll lasts."""
        if not self.decay:
            return None
        return max(self.lines, round((self.lines - 1) / 2 - log(risk) / self.decay))


def on_one_line(odds: Odds, hands: int, cash_back: Fraction) -> Steps[Risks]:
    """The truth lies between the risks with the pays rounded down and up, as for a meter."""
    common = (pay.denominator for pay, chance in odds.items() if chance > _COMMON)
    parts = min(lcm(*common), _FINEST)

    def rounded(how: Callable[[Fraction], int]) -> Odds:
        found = defaultdict[Fraction, float](float)
        for pay, chance in odds.items():
            found[Fraction(how(pay * parts), parts)] += chance
        return found

    if (less := rounded(floor)) == (more := rounded(ceil)):
        return (yield from _in_parts(less, parts, hands, cash_back))
    worse = yield from stage(0, 0.5, _in_parts(less, parts, hands, cash_back))
    better = yield from stage(0.5, 1, _in_parts(more, parts, hands, cash_back))
    return Risks(
        lambda bets: (worse.likely(bets) + better.likely(bets)) / 2,
        better.low,
        worse.high,
        worse.deepest,
    )


def _in_parts(odds: Odds, parts: int, hands: int, cash_back: Fraction) -> Steps[Risks]:
    walk = walk_of_one_line(odds, cash_back)
    hands = walk.hands_at_risk(hands)
    deepest = walk.deepest(hands)
    if is_long(walk, hands):
        if parts == 1 and not cash_back:
            return _exactly((yield from chance_of_falling(walk, hands)), deepest)
        if hands * deepest * parts > _QUICK_STEPPING and walk.decay < _STEEP:
            return (yield from _estimated(walk, hands, 0.5, 0.5))
    if hands * deepest * parts > _SLOWEST_STEPPING:
        raise Complaint(TOO_ODD)
    whole = {int(pay * parts): chance for pay, chance in odds.items()}
    return _exactly(_listed((yield from by_stepping(whole, hands, cash_back, parts))), deepest)


def on_many_lines(walk: Walk, hands: int) -> Steps[Risks]:
    """For a session that `may_be_estimated`."""
    # Cash back leaves the player half a bet over a whole number, on average.
    shortfall = walk.shortfall - 0.5 if walk.cost % 1 else walk.shortfall
    return _estimated(walk, walk.hands_at_risk(hands), shortfall, 0.5 + walk.lines / 8)


def may_be_estimated(walk: Walk, hands: int) -> bool:
    return is_long(walk, walk.hands_at_risk(hands)) and walk.decay * walk.lines < 10 * _STEEP


def _estimated(walk: Walk, hands: int, shortfall: float, doubt: float) -> Steps[Risks]:
    """A player who runs out is `shortfall` below the price of a deal, give or take `doubt`."""
    falling = yield from chance_of_falling(walk, hands)

    def curve(below: float) -> Curve:
        return lambda bets: falling(bets - walk.lines + below) if bets >= walk.lines else 1

    deepest = walk.deepest(hands) + walk.lines
    return Risks(curve(shortfall), curve(shortfall + doubt), curve(shortfall - doubt), deepest)


def by_stepping(
    odds: WholeOdds, hands: int, cash_back: Fraction, parts: int = 1
) -> Steps[list[float]]:
    """By bankroll, from the last hand back to the first. The pays are in so many parts of a bet."""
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


def by_simulation(odds: WholeOdds, hands: int, lines: int, cash_back: Fraction) -> Steps[Risks]:
    """Seeded, so that the same question always gets the same answer."""
    chance = Random(hands)
    sessions = min(_SIMULATED_DEALS // hands, _MOST_SESSIONS)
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
    return simulated([1 - count / sessions for count in enough], sessions)


def simulated(risks: Sequence[float], sessions: int) -> Risks:
    """With the bounds of Agresti and Coull, who add two sessions of each outcome."""
    likely = _listed(risks)

    def bound(deviations: int) -> Curve:
        def curve(bets: int) -> float:
            middle = (likely(bets) * sessions + 2) / (sessions + 4)
            return middle + deviations * sqrt(middle * (1 - middle) / (sessions + 4))

        return curve

    return Risks(likely, bound(-2), bound(2), len(risks), sessions)
