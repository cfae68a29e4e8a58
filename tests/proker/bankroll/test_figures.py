"""The bankroll's figures, against arithmetic that shares nothing with it but one hand's chances."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate, product
from math import exp, log, prod

import pytest

from proker.bankroll import deal, ruin
from proker.bankroll.forecast import Plan, Session, forecast
from proker.bankroll.spread import Spread
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.one_hand import solve
from proker.solver.returns import chances, expected_return, variance
from proker.work import finish
from tests.proker.chart.every_deal import kinds_of_deal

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


def stepped(odds, hands, start, floor):
    """The chance of each sum from 0 to 6,000 bets, hand by hand; and of having run out."""
    import numpy

    money, broke = numpy.zeros(6001), 0.0
    money[start] = 1
    for _ in range(hands):
        after = numpy.zeros(7000)
        for pay, chance in odds:
            after[int(pay) : int(pay) + 6001] += chance * money
        money = after[1:6002]
        if floor:
            broke, money[0] = broke + money[0], 0.0
    return money, broke


def percentiles(chances, lowest):
    sums = list(accumulate(chances))
    return [
        lowest + next(n for n, it in enumerate(sums) if it >= share) for share in (0.05, 0.5, 0.95)
    ]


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


@pytest.mark.slow
@pytest.mark.parametrize(("game", "bets", "hands", "risk", "results"), SESSIONS)
def test_known_sessions_are_what_stepping_hand_by_hand_gives(game, bets, hands, risk, results):
    odds = odds_of(PayTable(GAMES[game]))
    assert stepped(odds, hands, bets, floor=True)[1] == pytest.approx(risk, abs=1e-6)
    assert percentiles(stepped(odds, hands, 2500, floor=False)[0], -2500) == results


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
        assert session.risk(bets) == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize("pay", [Fraction(12, 5), Fraction(7, 3)])
def test_pays_between_whole_bets_are_not_rounded_where_it_would_show(pay):
    odds = {Fraction(0): 0.6, pay: 0.4}
    risks = finish(ruin.on_one_line(odds, 40, Fraction()))
    assert risks[6] == pytest.approx(ruin_by_dealing(odds.items(), 6, 40), abs=1e-7)
    shares = list(ruin.on_one_line(odds, 40, Fraction()))
    assert shares == sorted(shares) and shares[-1] == 1


def test_a_rare_pay_of_half_a_bet_is_next_to_no_risk():
    risks = finish(ruin.on_one_line({Fraction(1, 2): 1e-6, Fraction(2): 1 - 1e-6}, 9, Fraction()))
    assert risks[0] == 1 and max(risks[1:]) < 1e-4


@pytest.mark.parametrize("losing", [0.85, 1])
def test_as_many_bets_as_hands_are_lost_only_by_losing_every_hand(losing):
    risks = finish(ruin.by_hitting_time({0: losing, 2: 1 - losing}, 42))
    assert risks[42] == pytest.approx(losing**42, abs=1e-7) and max(risks) == 1


@pytest.mark.parametrize("hands", [1, 2, 7, 150])
def test_both_exact_methods_on_a_toy_game(hands):
    expected = [1, *(ruin_by_dealing(TOY.items(), bets, hands) for bets in range(1, 9))]
    for steps in (ruin.by_hitting_time(TOY, hands), ruin.by_stepping(TOY, hands, Fraction())):
        assert [*finish(steps), *[0] * 9][:9] == pytest.approx(expected, abs=1e-6)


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
    risks = finish(ruin.by_simulation(odds, 25, 3, cash_back, 8000))
    session = Session(Spread(0, [1]), risks, 8000)
    assert risks[:3] == [1, 1, 1]
    for bets in (3, 4, 10, 25):
        expected = ruin_by_dealing(odds.items(), bets, 25, 3, cash_back)
        assert abs(session.risk(bets) - expected) < 1.5 * session.margin(expected) < 0.017
    assert session.margin(0.5) == pytest.approx(8004**-0.5)
    least, most = session.range_for(0.05)
    assert least <= session.bets_for(0.05) <= most <= least + 3


def test_a_simulation_of_long_sessions_can_be_stopped_between_them():
    shares = list(ruin.by_simulation({0: 0.5, 4: 0.5}, 20_000, 2, Fraction(), 3))
    assert shares[0] == 0 < shares[-1] < 1


def test_the_least_bankroll_that_meets_a_risk():
    session = Session(Spread(0, [1]), [1, 0.5, 0.25], 0)
    assert [session.bets_for(it) for it in (0.6, 0.5, 0.49, 0.1)] == [1, 1, 2, 3]
    assert (session.risk(2), session.risk(3), session.margin(0.5)) == (0.25, 0, 0)


def test_playing_for_ever():
    found = finish(forecast(Plan(NINE_SIX, None, cash_back=Fraction(1, 100))))
    assert (found.bets_for(0.5), found.bets_for(0.01)) == (1092, 7256)
    root = 0.5
    for _ in range(40):  # Newton's method, for r = the mean of r to the power of what comes back
        miss = sum(chance * root ** float(pay + 0.01) for pay, chance in odds_of(NINE_SIX)) - root
        slope = sum(c * float(p + 0.01) * root ** float(p - 0.99) for p, c in odds_of(NINE_SIX)) - 1
        root -= miss / slope
    assert exp(-found.lifetime.decay) == pytest.approx(root, abs=1e-9)
    assert root**1092.5 < 0.5 < root**1091.5 and root**7256.5 < 0.01 < root**7255.5
    losing = finish(forecast(Plan(NINE_SIX, None, cash_back=Fraction(4, 1000))))
    assert (losing.bets_for(0.5), losing.risk(10**6)) == (None, 1)


@pytest.mark.parametrize("stake", [1, 100])
def test_for_ever_at_even_money_is_the_gamblers_ruin(stake):
    decay = ruin.lifetime_decay({0: 0.4, 2 * stake: 0.6}, Fraction(stake))
    assert decay == pytest.approx(log(0.6 / 0.4) / stake)


@pytest.mark.parametrize("error", [0, 1e-15])
def test_no_bankroll_lasts_in_a_fair_game_however_its_chances_round(error):
    assert ruin.lifetime_decay({0: 0.5 - error, 2: 0.5 + error}, Fraction(1)) == 0


def test_a_deal_on_three_lines_has_the_mean_and_variance_that_it_should():
    odds = finish(deal.many_lines(NINE_SIX, 3))
    mean = sum(pay * chance for pay, chance in odds.items())
    assert mean == pytest.approx(3 * float(expected_return(NINE_SIX)), abs=1e-5)
    spread = sum((pay - mean) ** 2 * chance for pay, chance in odds.items())
    assert spread == pytest.approx(3 * (19.514676 + 2 * 1.966389), abs=0.01)
    assert odds[2400] > 4 / 2_598_960  # a royal that is dealt is paid on every line


def test_the_published_deviations_for_many_lines():
    own, shared = variance(NINE_SIX), deal.covariance(NINE_SIX)
    deviations = [round((own + (lines - 1) * shared) ** 0.5, 2) for lines in (3, 5, 10, 50, 100)]
    assert deviations == [4.84, 5.23, 6.10, 10.76, 14.64]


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
def test_the_covariance_is_that_of_solving_each_deal_alone(game, known):
    table = PayTable(GAMES[game])
    deals = total = squares = 0
    for hand, count in kinds_of_deal(table.variant):
        best = max(hold.score for hold in solve(hand, table))
        deals, total, squares = deals + count, total + count * best, squares + count * best**2
    direct = (
        Fraction(squares, deals) - Fraction(total, deals) ** 2
    ) / table.variant.common_draws**2
    assert deal.covariance(table) == direct
    assert float(direct) == pytest.approx(known, abs=5e-7)
