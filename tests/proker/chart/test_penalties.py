"""Exceptions, for a world in which few hands are ever dealt."""

from fractions import Fraction
from math import comb

import pytest

from proker.chart import sheet
from proker.chart.penalties import audit
from proker.chart.tutor import chart_for
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver.one_hand import solve
from proker.work import finish
from tests.proker.chart.made_up import chart_of, deal_only


@pytest.fixture
def found(monkeypatch):
    def found(chart, ranks):
        deal_only(monkeypatch, chart.table.variant, ranks)
        return {sheet.exception_rule(chart, it).english: it for it in finish(audit(chart))[1]}

    return found


def gain_in(chart, hand, better):
    holds = solve(hand, chart.table)
    return holds[better].expected - holds[chart.play(hand)[1]].expected


def test_an_exception_that_is_always_right_needs_no_sign(found):
    chart = chart_of("jacks", "high pair (J to A)")
    exceptions = found(chart, "KKQJT KKQJ2 KKQJ9")
    assert list(exceptions) == [f"Instead of K-K, hold suited K-Q-J-{it}" for it in (10, 9)]
    royal = exceptions["Instead of K-K, hold suited K-Q-J-10"]
    assert royal.deals == 4 * 3  # the royal's suit, and the other king's
    assert royal.gain == gain_in(chart, royal.example, royal.better) * Fraction(12, comb(52, 5))


@pytest.mark.parametrize(
    ("ranks", "rule"),
    [
        (
            "AQT92 AQT32",
            "suited Q-10, hold unsuited A-Q if the other cards include a card of the Q's suit",
        ),
        (
            "KT932 KT942 KT952 KT962 KT972 KT943 KT953 KT832 KT732",
            "suited K-10, hold just the K"
            " if the other cards include a card of the K's suit and any 9",
        ),
    ],
)
def test_the_published_penalty_cards_of_jacks_or_better_are_found(found, monkeypatch, ranks, rule):
    monkeypatch.setattr("proker.chart.penalties._NEGLIGIBLE", 0)  # there are so few deals
    assert list(found(chart_for(PayTable(JACKS)), ranks)) == [f"Instead of {rule}"]


def test_hands_that_the_chart_plays_well_do_not_crowd_out_an_exception(found):
    two_pairs = " ".join(f"{high * 2}{low * 2}2" for high in "AKQ" for low in "345678")
    chart = chart_of("jacks", "two pair", "high pair (J to A)")
    exceptions = found(chart, f"{two_pairs} KKQJ9 KKQJ2")
    assert list(exceptions) == ["Instead of K-K, hold suited K-Q-J-9"]


def test_an_exception_that_gains_next_to_nothing_is_left_out(found):
    assert found(chart_for(PayTable(JACKS)), "KT932 KT832") == {}


def test_the_ten_that_gain_most_are_kept_in_that_order(found):
    exceptions = found(chart_of("jacks"), "AAKQJ KKQJT QQJT9 JJ432 TT987 99432 88432")
    gains = [it.gain for it in exceptions.values()]
    assert len(gains) == 10 and gains == sorted(gains, reverse=True)
    assert next(iter(exceptions)) == "Instead of drawing five, hold A-A"


def test_the_example_is_the_deal_in_which_the_exception_gains_most(found, monkeypatch):
    chart = chart_of("jacks", "one card: A")
    gains = [gain_in(chart, hand, 0b11) for hand, _ in deal_only(monkeypatch, JACKS, "AA953 AA952")]
    [pair] = found(chart, "AA953 AA952").values()
    assert gain_in(chart, pair.example, pair.better) == max(gains) > min(gains)


def test_the_bar_never_goes_back(monkeypatch):
    deal_only(monkeypatch, JACKS, "KKQJT JJ432")
    shares = list(audit(chart_of("jacks")))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
