"""The bankroll's figures, against arithmetic that shares nothing with it but one hand's chances."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import exp, log, prod

import pytest

from proker.bankroll import deal, ruin
from proker.bankroll.forecast import Plan, forecast
from proker.bankroll.walk import Walk
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.returns import chances, expected_return, variance
from proker.work import finish

NINE_SIX = PayTable(JACKS)
METER = PayTable(JACKS, (4683, 250, 125, 40, 25, 20, 15, 10, 5), 5)
ODD_PAYS = PayTable(JACKS, (4000, 239, 124, 45, 30, 20, 15, 10, 5), 5)
TOY = {0: 0.6, 1: 0.1, 2: 0.25, 9: 0.05}


def odds_of(table):
    return list(zip((*table.per_coin, 0), map(float, chances(table)), strict=True))


def ruin_by_dealing(odds, bets, hands, lines=1, cash_back=0):
    """Follows every sum of money that the player may have."""
    parts = prod({Fraction(it).denominator for it in (cash_back, *dict(odds))})
    gains = [(int((pay - lines + lines * cash_back) * parts), chance) for pay, chance in odds]
    playing, broke = {bets * parts: 1.0}, 0.0
    for left in range(hands, 0, -1):
        after = defaultdict(float)
        for (money, weight), (gain, chance) in product(playing.items(), gains):
            after[money + gain] += weight * chance
        broke += sum(weight for money, weight in after.items() if money < lines * parts)
        safe = (left + 1) * lines * parts
        playing = {m: w for m, w in after.items() if lines * parts <= m < safe and w > 1e-10}
    return broke


def figures(table, bets, hands, **more):
    session = finish(forecast(Plan(table, hands, **more))).session
    return session.risk(bets), [session.spread.percentile(it) for it in (0.05, 0.5, 0.95)]


SESSIONS = [
    ("jacks", 200, 1000, 0.00100847, [-120, -25, 100]),
    ("jacks", 200, 2500, 0.10500649, [-212, -56, 647]),
    ("jacks", 200, 10_000, 0.65508675, [-533, -176, 779]),
    ("double-double-bonus", 400, 5000, 0.35863179, [-663, -126, 811]),
    ("joker-kings", 100, 2000, 0.52636868, [-237, -32, 478]),
]


@pytest.mark.parametrize(("game", "bets", "hands", "risk", "results"), SESSIONS)
def test_known_sessions(game, bets, hands, risk, results):
    assert figures(PayTable(GAMES[game]), bets, hands) == (pytest.approx(risk, abs=1e-8), results)


@pytest.mark.parametrize(
    ("table", "cash_back"),
    [
        (NINE_SIX, 0),
        (NINE_SIX, Fraction(1, 20)),
        (METER, 0),
        (ODD_PAYS, 0),
        (METER, Fraction(1, 10)),
    ],
)
def test_ruin_with_cash_back_and_broken_pays(table, cash_back):
    session = finish(forecast(Plan(table, 90, cash_back=Fraction(cash_back)))).session
    for bets in (1, 14):
        expected = ruin_by_dealing(odds_of(table), bets, 90, 1, cash_back)
        assert session.risk(bets) == pytest.approx(expected, abs=session.risks.margin(bets) + 1e-7)
        assert session.risks.margin(bets) < 1e-4


@pytest.mark.parametrize("pay", [Fraction(12, 5), Fraction(7, 3)])
def test_pays_between_whole_bets_are_not_rounded_where_it_would_show(pay):
    odds = {Fraction(0): 0.6, pay: 0.4}
    risks = finish(ruin.on_one_line(odds, 40, Fraction()))
    assert risks.likely(6) == pytest.approx(ruin_by_dealing(odds.items(), 6, 40), abs=1e-7)


@pytest.mark.parametrize("hands", [1, 2, 7, 150])
def test_stepping_on_a_toy_game(hands):
    expected = [1, *(ruin_by_dealing(TOY.items(), bets, hands) for bets in range(1, 9))]
    risks = finish(ruin.by_stepping(TOY, hands, Fraction()))
    assert [*risks, *[0] * 9][:9] == pytest.approx(expected, abs=1e-6)


def test_a_meter_and_cash_back_move_the_percentiles_by_their_fractions():
    plain = figures(METER, 1, 2500)[1]
    assert figures(METER, 1, 2500, cash_back=Fraction(1, 1000))[1] == [it + 2.5 for it in plain]
    lower, upper = (
        figures(PayTable(JACKS, (royal, 50, 25, 8, 5, 4, 3, 2, 1)), 1, 2500)[1]
        for royal in (936, 937)
    )
    assert lower[2] <= plain[2] <= upper[2] <= lower[2] + 2


def test_a_simulation_is_within_its_margin_of_dealing_it_out():
    odds, cash_back = {0: 0.5, 2: 0.2, 5: 0.2, 14: 0.1}, Fraction(1, 20)
    risks = finish(ruin.by_simulation(odds, 25, 3, cash_back))
    assert risks.likely(2) == 1
    for bets in (3, 4, 10, 25):
        expected = ruin_by_dealing(odds.items(), bets, 25, 3, cash_back)
        assert abs(risks.likely(bets) - expected) < 1.5 * risks.margin(bets) < 0.011
    least, most = risks.range_for(0.05)
    assert least <= risks.bets_for(0.05) <= most <= least + 3


def test_the_least_bankroll_that_meets_a_risk():
    risks = ruin.simulated([1, 0.5, 0.25], 1000)
    assert [risks.bets_for(it) for it in (0.6, 0.5, 0.49, 0.1)] == [1, 1, 2, 3]


def test_playing_for_ever():
    found = finish(forecast(Plan(NINE_SIX, None, cash_back=Fraction(1, 100))))
    assert (found.risks.bets_for(0.5), found.risks.bets_for(0.01)) == (1092, 7256)
    root = 0.5
    for _ in range(40):  # Newton's method, for r = the mean of r to the power of what comes back
        miss = sum(chance * root ** float(pay + 0.01) for pay, chance in odds_of(NINE_SIX)) - root
        slope = sum(c * float(p + 0.01) * root ** float(p - 0.99) for p, c in odds_of(NINE_SIX)) - 1
        root -= miss / slope
    assert exp(-found.lifetime.decay) == pytest.approx(root, abs=1e-9)
    assert root**1092.5 < 0.5 < root**1091.5 and root**7256.5 < 0.01 < root**7255.5
    losing = finish(forecast(Plan(NINE_SIX, None, cash_back=Fraction(4, 1000))))
    assert (losing.risks.bets_for(0.5), losing.risks.likely(10**6)) == (None, 1)


@pytest.mark.parametrize("lines", [1, 100])
def test_for_ever_at_even_money_is_the_gamblers_ruin(lines):
    walk = Walk([0, 2], [[1, 0], [0, 1]], [0.4, 0.6], lines, 0)
    assert walk.decay == pytest.approx(log(0.6 / 0.4) / lines)
    lifetime = ruin.Lifetime(walk.decay, lines, lines == 1)
    for bets in (3 * lines, 4 * lines - 1):
        assert abs(lifetime.likely(bets) - (0.4 / 0.6) ** 3) <= lifetime.margin(bets) + 1e-9


@pytest.mark.parametrize("error", [0, 1e-15])
def test_no_bankroll_lasts_in_a_fair_game_however_its_chances_round(error):
    assert deal.walk_of_one_line({0: 0.5 - error, 2: 0.5 + error}, 0).decay == 0


def test_a_deal_on_three_lines_has_the_mean_and_variance_that_it_should():
    odds = finish(deal.whole_deal(NINE_SIX, 3))
    mean = sum(pay * chance for pay, chance in odds.items())
    assert mean == pytest.approx(3 * float(expected_return(NINE_SIX)), abs=1e-5)
    spread = sum((pay - mean) ** 2 * chance for pay, chance in odds.items())
    assert spread == pytest.approx(3 * (19.514676 + 2 * 1.966389), abs=0.01)
    assert odds[2400] > 4 / 2_598_960  # a royal that is dealt is paid on every line


def test_the_published_deviations_for_many_lines():
    found = [finish(forecast(Plan(NINE_SIX, None, lines))) for lines in (3, 5, 10, 50, 100)]
    assert [round(it.deviation, 2) for it in found] == [4.84, 5.23, 6.10, 10.76, 14.64]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "known"),
    [
        ("jacks", 1.966389),
        ("double-double-bonus", 4.809024),
        ("deuces-nsu", 3.043682),
        ("joker-kings", 2.812682),
        ("aces-and-faces", 2.124990),
        ("super-double-bonus", 4.182844),
    ],
)
def test_the_covariance_of_two_lines(game, known):
    table = PayTable(GAMES[game])
    of_two = finish(forecast(Plan(table, None, 2))).deviation ** 2
    assert of_two - float(variance(table)) == pytest.approx(known, abs=5e-7)
