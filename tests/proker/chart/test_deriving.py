"""Whole charts, for a world in which few hands are ever dealt."""

from fractions import Fraction
from math import comb

import pytest

from proker.chart import USUAL_LINES, cache, sheet
from proker.chart.pocket_card import pocket_card
from proker.chart.tutor import Tutors, chart_for
from proker.glass import read_glass
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver.one_hand import solve
from tests.proker.chart.made_up import deal_only

NINE_SIX = PayTable(JACKS)


@pytest.fixture
def kinds(monkeypatch):
    return deal_only(monkeypatch, JACKS, "KKQJT 44567 JJ832 33355 99922")


def test_a_new_chart_has_its_exact_return_examples_and_exceptions_and_is_kept(kinds):
    chart = chart_for(NINE_SIX, 4)
    total = sum(deals * solve(it, NINE_SIX)[chart.play(it)[1]].expected for it, deals in kinds)
    assert chart.value == Fraction(total, comb(52, 5))
    assert [chart.play(it)[0] for it in chart.examples] == [0, 1, 2, 3]
    assert chart.penalties and cache.recall(NINE_SIX, 4) == chart


@pytest.mark.parametrize(
    "glass",
    [
        "pair 2-A 1",
        "flush 0",
        "wild deuces\nfour A with J-K 90\nfour 7 50\nfour deuces with 3-5 99\npair 2-A 1",
        "wild joker\nfive 7/A 900\nfour 2 with A 80\nstraight 9\npair A 1",
    ],
)
def test_an_odd_game_of_the_players_own_has_a_chart_that_prints_and_is_kept(monkeypatch, glass):
    table = read_glass(glass)
    deal_only(monkeypatch, table.variant, "KKQJT 44567 AAAK9 777K3 AKQ93 98643")
    chart = chart_for(table)
    assert cache.recall(table, USUAL_LINES) == chart
    assert "HOW TO READ IT" in sheet.page(chart, False)
    assert pocket_card(chart, True).startswith(b"%PDF")


def test_a_tutor_goes_on_step_by_step_until_the_table_or_the_length_changes(kinds):
    tutors = Tutors()
    tutors.most_lines = 2
    tutor, shares = tutors.of(NINE_SIX), []
    while not tutors.of(NINE_SIX).chart and len(shares) < 5000:
        shares.append(tutors.of(NINE_SIX).step())
    assert len(tutor.chart.lines) <= 2 and shares[0] == 0 and max(shares) == 1
    assert tutors.of(PayTable(JACKS, coins=2)).chart is None
    tutors.most_lines = 70
    assert len(tutors.of(NINE_SIX).chart.lines) == 27
