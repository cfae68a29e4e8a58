"""Forecasts for random machines, against the whole distribution stepped deal by deal."""

from fractions import Fraction
from math import ceil, floor, lcm
from random import Random

import numpy
import pytest

from proker.bankroll import deal
from proker.bankroll.forecast import Plan, forecast
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver.returns import expected_return
from proker.work import finish

SHARES = (0.05, 0.5, 0.95)
POOREST = (800, 10, 5, 3, 2, 2, 1, 1, 0)  # about 35%
HALF = (250, 20, 10, 4, 3, 2, 1, 1, 1)  # about 63%
RICHEST = (800, 100, 50, 12, 9, 6, 4, 3, 2)  # about 160%


def random_table(chance):
    """It returns from 50% to 150%, and one in two has a meter."""
    while True:
        mix = chance.random()
        pays = [
            5 * round(low + (high - low) * (mix + chance.uniform(-0.1, 0.1)) ** 2)
            for low, high in zip(POOREST, RICHEST, strict=True)
        ]
        if chance.random() < 0.5:
            pays[chance.choice([0, 2])] += chance.randrange(1, 400)
        if 0.5 <= expected_return(table := PayTable(JACKS, pays, 5)) <= 1.5:
            return table


def one_deal(plan):
    """The chance of each pay, in so many parts of a bet."""
    if plan.lines > 1:
        odds, parts = finish(deal.whole_deal(plan.table, plan.lines)), 1
    else:
        odds = deal.one_line(plan.table)
        parts = lcm(*(pay.denominator for pay in odds))
    chances = numpy.zeros(int(max(odds) * parts) + 1)
    for pay, chance in odds.items():
        chances[int(pay * parts)] += chance
    return chances, parts


def after_a_deal(values, chances):
    if len(pays := chances.nonzero()[0]) > 20:
        size = 1 << (len(values) + len(chances)).bit_length()
        return numpy.fft.irfft(numpy.fft.rfft(values, size) * numpy.fft.rfft(chances, size))
    after = numpy.zeros(len(values) + len(chances))
    for pay in pays:
        after[pay : pay + len(values)] += chances[pay] * values
    return after


def stepped_risk(plan, bets, safe):
    """Forwards, deal by deal. Whoever gets `safe` bets ahead of the start is let go."""
    chances, parts = one_deal(plan)
    price, size = plan.lines * parts, (bets + safe) * parts
    chances, money, broke = chances[:size], numpy.zeros(size), 0.0
    money[bets * parts] = 1
    for hand in range(plan.hands):
        earned = floor((hand + 1) * price * plan.cash_back) - floor(hand * price * plan.cash_back)
        money = after_a_deal(money, chances)[price - earned :][:size]
        broke += money[:price].sum()
        money[:price] = 0
    return broke


def summed_percentiles(plan, span):
    """By adding up hands in twos, fours and so on. Sums above `span` are dropped."""
    chances, parts = one_deal(plan)
    total, size = numpy.ones(1), span * parts
    for bit in f"{plan.hands:b}":
        total = after_a_deal(total, total)[:size]
        if bit == "1":
            total = after_a_deal(total, chances[:size])[:size]
    cost = plan.hands * plan.lines * (1 - plan.cash_back)
    return [float(numpy.searchsorted(total.cumsum(), it) / parts - cost) for it in SHARES]


def check(plan, risks):
    session = finish(forecast(plan)).session
    found = [session.spread.percentile(it) for it in SHARES]
    span = ceil(found[-1]) + plan.hands * plan.lines + 100
    is_whole = plan.table.coins == 1
    assert found == pytest.approx(summed_percentiles(plan, span), abs=0.01 if is_whole else 1)
    for risk in risks:
        bets, margin = session.bets_for(risk), session.risks.margin(session.bets_for(risk))
        room = 1.6 * margin if session.risks.sessions else margin
        truth = stepped_risk(plan, bets, session.risks.deepest)
        assert session.risk(bets) == pytest.approx(truth, abs=room + 1e-6)
        assert margin < (0.04 if bets < 3 * plan.lines else 0.02)


def random_plan(seed, hands, lines):
    chance = Random(seed)
    cash_back = Fraction(chance.choice([0, 0, 100, chance.randrange(100)]), 1000)
    return Plan(random_table(chance), chance.choice(hands), chance.choice(lines), cash_back)


@pytest.mark.parametrize("seed", range(12))
def test_one_line(seed):
    check(random_plan(seed, [1, 7, 299, 300, 1000, 2500], [1]), [0.9, 0.05])


@pytest.mark.parametrize(
    ("seed", "hands"), [(20, 10), (21, 400), pytest.param(22, 400, marks=pytest.mark.slow)]
)
def test_a_few_lines(seed, hands):
    check(random_plan(seed, [hands], [2, 3, 5]), [0.5])


def test_an_estimate_on_ten_lines_is_closer_than_a_simulation_would_be():
    plan = Plan(PayTable(JACKS), 500, 10)
    check(plan, [0.97, 0.3])
    risks = finish(forecast(plan)).session.risks
    assert not risks.sessions and risks.margin(risks.bets_for(0.5)) < 0.007


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 112))
def test_longer_sessions_on_up_to_ten_lines(seed):
    check(random_plan(seed, [300, 1000, 3000], [1, 3, 10]), [0.95, 0.3, 0.01])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pays", "hands", "lines", "cash_back"),
    [
        (JACKS.usual_pays, 100_000, 1, "0.01"),
        (JACKS.usual_pays, 100_000, 1, "0.1"),
        ((800, 50, 25, 9, 6, 4, 3, 3, 2), 100_000, 1, "0"),
        (HALF, 20_000, 1, "0.005"),
        (JACKS.usual_pays, 300, 100, "0.0025"),
        ((800, 50, 25, 9, 6, 4, 3, 3, 2), 1000, 100, "0.1"),
    ],
)
def test_the_far_ends(pays, hands, lines, cash_back):
    check(Plan(PayTable(JACKS, pays), hands, lines, Fraction(cash_back)), [0.3])


@pytest.mark.slow
@pytest.mark.parametrize("pays", [HALF, JACKS.usual_pays, RICHEST])
def test_both_far_ends_at_once(pays):
    """This is too far to step. One transform of the whole deal gives the sum's distribution."""
    plan = Plan(PayTable(JACKS, pays), 100_000, 100)
    found, size = finish(forecast(plan)), 1 << 21
    start = round(found.average + 10**7) - size // 2
    sums = numpy.fft.irfft(numpy.fft.rfft(one_deal(plan)[0], size) ** plan.hands)
    expected = numpy.searchsorted(numpy.roll(sums, -start).cumsum(), SHARES) + start - 10**7
    spread = found.session.spread
    assert [spread.percentile(it) for it in SHARES] == pytest.approx(expected, abs=200)
    # Whoever ends a sum down has run out with that sum.
    assert found.session.bets_for(0.05) > -spread.percentile(0.05)
