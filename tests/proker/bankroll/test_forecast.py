"""Forecasts for a made-up game, simple enough to work out by hand."""

from fractions import Fraction

import pytest

from proker.bankroll import deal, ruin
from proker.bankroll.forecast import Lifetime, Plan, forecast
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.words.phrase import Complaint
from proker.work import finish

TABLE = PayTable(JACKS)


@pytest.fixture(autouse=True)
def _dealt_two_pair_or_nothing(monkeypatch):
    """Half of the deals pay 2 on every line, and the others pay nothing."""
    two_pair, nothing = (tuple(JACKS.common_draws * (n == it) for n in range(10)) for it in (7, 9))
    monkeypatch.setattr(deal, "_last_holds", {TABLE: {two_pair: 1, nothing: 1}})
    monkeypatch.setattr(deal, "chances", lambda _: [0] * 7 + [0.5, 0, 0.5])


def test_one_line_has_its_deviation_and_its_average_with_the_cash_back():
    found = finish(forecast(Plan(TABLE, 30, cash_back=Fraction(1, 10))))
    assert (found.deviation, found.average) == pytest.approx((1, 3))
    assert finish(forecast(found.plan._replace(hands=None))).average == 0


def test_two_lines_that_win_together_are_like_one_of_twice_the_bet():
    found = finish(forecast(Plan(TABLE, 1, lines=2)))
    assert found.deviation == pytest.approx(2**0.5)  # that of the deal is 2, over the root of 2
    assert [found.session.spread.percentile(it) for it in (0.4, 0.6)] == [-2, 2]
    assert [*map(found.session.risk, range(1, 5))] == pytest.approx([1, 0.5, 0.5, 0], abs=0.01)


def test_a_long_session_whose_pays_share_a_factor_has_only_even_results():
    spread = finish(forecast(Plan(TABLE, 1000))).session.spread
    assert [spread.percentile(it) for it in (0.05, 0.49, 0.51)] == [-52, 0, 0]


@pytest.mark.parametrize("lines", [1, 2])
def test_the_bar_goes_from_empty_to_full_and_never_back(lines):
    shares = [round(it, 9) for it in forecast(Plan(TABLE, 20, lines))]
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


def test_pays_that_are_too_large_are_refused_at_once():
    steps = forecast(Plan(PayTable(JACKS, [262_144] * 9), 1))
    with pytest.raises(Complaint, match="too large"):
        next(steps), next(steps)


def test_a_simulation_that_met_no_ruin_still_has_a_margin():
    # Agresti and Coull add two of each outcome: 2 in 100, whose deviation is 0.014.
    assert ruin.simulated([1], 96).margin(1) == pytest.approx(0.048)


def test_the_surest_game_still_needs_the_price_of_a_deal():
    assert Lifetime(decay=50, lines=3).bets_for(0.05) == 3
