"""Forecasts for a made-up game, simple enough to work out by hand."""

from fractions import Fraction

import pytest

from proker.bankroll import deal, ruin
from proker.bankroll.forecast import Lifetime, Plan, Session, forecast
from proker.bankroll.spread import Spread
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.work import finish

TABLE = PayTable(JACKS)


@pytest.fixture(autouse=True)
def _dealt_two_pair_or_nothing(monkeypatch):
    """Half of the deals pay 2 on every line, and the others pay nothing."""
    two_pair, nothing = (tuple(JACKS.common_draws * (n == it) for n in range(10)) for it in (7, 9))
    monkeypatch.setattr(deal, "best_holds", lambda _: {two_pair: 1, nothing: 1})
    monkeypatch.setattr(deal, "chances", lambda _: [0] * 7 + [0.5, 0, 0.5])


def test_one_line_has_its_deviation_and_its_average_with_the_cash_back():
    found = finish(forecast(Plan(TABLE, 30, cash_back=Fraction(1, 10))))
    assert (found.deviation, found.average) == (1, pytest.approx(3))
    assert finish(forecast(found.plan._replace(hands=None))).average == 0


def test_two_lines_that_win_together_are_like_one_of_twice_the_bet():
    found = finish(forecast(Plan(TABLE, 1, lines=2)))
    assert deal.covariance(TABLE) == 1
    assert found.deviation == pytest.approx(2**0.5)  # that of the deal is 2, over the root of 2
    assert [found.session.spread.percentile(it) for it in (0.4, 0.6)] == [-2, 2]
    assert [found.risk(bets) for bets in range(1, 5)] == pytest.approx([1, 0.5, 0.5, 0], abs=0.01)


@pytest.fixture
def unsimulated(monkeypatch):
    def by_simulation(*_):
        yield from (0, 0.5)
        return [1]

    monkeypatch.setattr(ruin, "by_simulation", by_simulation)


@pytest.mark.parametrize(("hands", "sessions"), [(1, 20_000), (1000, 10_000), (30_000, 400)])
def test_longer_sessions_are_simulated_fewer_times(unsimulated, monkeypatch, hands, sessions):
    monkeypatch.setattr(deal, "best_holds", lambda _: {(0,) * 8 + (JACKS.common_draws, 0): 1})
    assert finish(forecast(Plan(TABLE, hands, lines=2))).session.simulated == sessions


@pytest.mark.parametrize("lines", [1, 2])
def test_the_bar_goes_from_empty_to_full_and_never_back(unsimulated, lines):
    shares = [round(it, 9) for it in forecast(Plan(TABLE, 20, lines))]
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


def test_a_simulation_that_met_no_ruin_still_has_a_margin():
    # Agresti and Coull add two of each outcome: 2 in 100, whose deviation is 0.014.
    assert Session(Spread(0, [1]), [1], 96).margin(0) == pytest.approx(0.028)


def test_the_surest_game_still_needs_one_bet():
    assert Lifetime(decay=50).bets_for(0.05) == 1
