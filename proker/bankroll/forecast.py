"""A session, and what it holds: the risk with so much, and how much for such a risk."""

from fractions import Fraction
from math import floor, sqrt
from typing import NamedTuple

from proker.bankroll import deal, long_session, ruin
from proker.bankroll.ruin import Lifetime, Risks
from proker.bankroll.spread import LEAST_REACH, WIDEST, Spread, spread_of
from proker.bankroll.walk import Walk
from proker.poker.pay_table import PayTable
from proker.words.bankroll import TOO_ODD, TOO_WIDE
from proker.words.phrase import Complaint
from proker.work import Steps, stage


class Plan(NamedTuple):
    table: PayTable
    hands: int | None  # deals, however many lines each has; None to play for ever
    lines: int = 1
    cash_back: Fraction = Fraction()  # of every bet, and there to play with at once


class Session(NamedTuple):
    spread: Spread
    risks: Risks

    def risk(self, bets: int) -> float:
        return self.risks.likely(bets)

    def bets_for(self, risk: float) -> int:
        return self.risks.bets_for(risk)


class Forecast(NamedTuple):
    plan: Plan
    edge: float  # what one bet gains on average, with its cash back
    deviation: float  # of one line in one hand
    lifetime: Lifetime
    session: Session | None

    @property
    def average(self) -> float:
        return self.edge * self.plan.lines * (self.plan.hands or 0)

    @property
    def risks(self) -> Risks | Lifetime:
        return self.session.risks if self.session else self.lifetime


def forecast(plan: Plan) -> Steps[Forecast]:
    """Raises a Complaint where the pays are so large that the results cannot be worked out."""
    table, hands, lines, cash_back = plan
    yield 0
    if lines == 1:
        walk = deal.walk_of_one_line(deal.one_line(table), cash_back)
    else:
        walk = yield from stage(0, 0.2, deal.walk_of_many_lines(table, lines, cash_back))
    session = (yield from stage(0.2, 1, _session(plan, hands, walk))) if hands else None
    is_exact = lines == 1 and not cash_back and table.coins == 1
    lifetime = Lifetime(walk.decay, lines, is_exact)
    return Forecast(plan, walk.mean / lines, sqrt(walk.variance / lines), lifetime, session)


def _session(plan: Plan, hands: int, walk: Walk) -> Steps[Session]:
    table, _, lines, cash_back = plan
    in_reach = sum(it for pay, it in zip(walk.pays, walk.chances, strict=True) if pay < WIDEST)
    if in_reach ** (hands * lines) < LEAST_REACH:
        raise Complaint(TOO_WIDE)
    is_long = long_session.is_long(walk, hands)
    if not is_long and hands * walk.mean - walk.least_gain(hands) > WIDEST:
        raise Complaint(TOO_WIDE)
    is_simulated = lines > 1 and not ruin.may_be_estimated(walk, hands)
    if is_simulated and walk.hands_at_risk(hands) > ruin.LONGEST_SIMULATION:
        raise Complaint(TOO_ODD)
    whole: deal.WholeOdds = {}
    if is_simulated or not is_long:
        whole = yield from stage(0, 0.3, deal.whole_deal(table, lines))
    if is_simulated:
        steps = ruin.by_simulation(whole, walk.hands_at_risk(hands), lines, cash_back)
    elif lines > 1:
        steps = ruin.on_many_lines(walk, hands)
    else:
        steps = ruin.on_one_line(deal.one_line(table), hands, cash_back)
    risks, cost = (yield from stage(0.3, 0.8, steps)), hands * walk.cost
    if is_long:
        spreading = long_session.spread_of(walk, hands)
    else:
        spreading = spread_of(whole, hands, cost, floor(walk.least_gain(hands) + cost))
    return Session((yield from stage(0.8, 1, spreading)), risks)
