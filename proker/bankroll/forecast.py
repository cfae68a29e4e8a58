"""A session, and what it holds: the risk with so much, and how much for such a risk."""

from fractions import Fraction
from math import exp, log, sqrt
from typing import NamedTuple

from proker.bankroll import deal, ruin
from proker.bankroll.spread import Spread, spread_of
from proker.poker.pay_table import PayTable
from proker.work import Steps, stage

_SIMULATED_DEALS, _FEWEST_SESSIONS, _MOST_SESSIONS = 10_000_000, 400, 20_000


class Plan(NamedTuple):
    table: PayTable
    hands: int | None  # deals, however many lines each has; None to play for ever
    lines: int = 1
    cash_back: Fraction = Fraction()  # of every bet, and there to play with at once


class Lifetime(NamedTuple):
    decay: float

    def risk(self, bets: int) -> float:
        return exp(-self.decay * bets)

    def bets_for(self, risk: float) -> int | None:
        """To the nearest bet. None where no bankroll lasts."""
        return max(1, round(-log(risk) / self.decay)) if self.decay else None


class Session(NamedTuple):
    spread: Spread
    risks: list[float]  # by bankroll
    simulated: int  # how many sessions the risks come from; 0 if they are exact

    def risk(self, bets: int) -> float:
        return self.risks[bets] if bets < len(self.risks) else 0

    def bets_for(self, risk: float) -> int:
        return next((bets for bets, it in enumerate(self.risks) if it <= risk), len(self.risks))

    def margin(self, risk: float) -> float:
        """A simulated risk is this near the truth 19 times in 20 (Agresti and Coull)."""
        count = self.simulated + 4
        middle = (risk * self.simulated + 2) / count
        return 2 * sqrt(middle * (1 - middle) / count) if self.simulated else 0

    def range_for(self, risk: float) -> tuple[int, int]:
        """The bankrolls that the margin leaves open."""
        return self.bets_for(risk + self.margin(risk)), self.bets_for(risk - self.margin(risk))


class Forecast(NamedTuple):
    plan: Plan
    edge: float  # what one bet gains on average, with its cash back
    deviation: float  # of one line in one hand
    lifetime: Lifetime
    session: Session | None

    @property
    def average(self) -> float:
        return self.edge * self.plan.lines * (self.plan.hands or 0)

    def risk(self, bets: int) -> float:
        return (self.session or self.lifetime).risk(bets)

    def bets_for(self, risk: float) -> int | None:
        return (self.session or self.lifetime).bets_for(risk)


def forecast(plan: Plan) -> Steps[Forecast]:
    table, hands, lines, cash_back = plan
    yield 0
    odds, cost = deal.one_line(table), lines * (1 - cash_back)
    mean = sum(pay * chance for pay, chance in odds.items())
    variance = sum((pay - mean) ** 2 * chance for pay, chance in odds.items())
    whole = deal.in_whole_bets(odds)
    if lines > 1:
        whole = yield from stage(0, 0.3, deal.many_lines(table, lines))
        odds = {Fraction(pay): chance for pay, chance in whole.items()}
        variance += (lines - 1) * float(deal.covariance(table))
    lifetime, session = Lifetime(ruin.lifetime_decay(odds, cost)), None
    if hands:
        start, count = 0.3 * (lines > 1), 0
        spread = yield from stage(start, start + 0.1, spread_of(whole, hands, float(hands * cost)))
        steps = ruin.on_one_line(odds, hands, cash_back)
        if lines > 1:
            count = max(_FEWEST_SESSIONS, min(_SIMULATED_DEALS // hands, _MOST_SESSIONS))
            steps = ruin.by_simulation(whole, hands, lines, cash_back, count)
        session = Session(spread, (yield from stage(start + 0.1, 1, steps)), count)
    return Forecast(plan, float(mean - 1 + cash_back), sqrt(variance), lifetime, session)
