import json
from fractions import Fraction

import pytest

from proker.chart import cache
from proker.chart.tutor import chart_for
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.returns import expected_return
from shared.saving.user import user_folder
from tests.proker.chart.every_deal import return_of_playing
from tests.proker.chart.made_up import hands_of
from tests.scenes.proker.play import MISTAKE

NINE_SIX = PayTable(JACKS)


@pytest.mark.slow
def test_a_derived_chart_is_short_good_and_kept(command):
    chart = json.loads(command("proker", "chart", "--lines", "16", "--json")[1])
    assert len(chart["lines"]) <= 16
    assert 0 < expected_return(NINE_SIX) - Fraction(chart["return"]) <= Fraction("0.0009")
    assert cache.recall(NINE_SIX, 16).value == Fraction(chart["return"])


@pytest.mark.slow
def test_where_straights_pay_well_a_chart_tells_j_10_9_from_a_2_3():
    table = PayTable(GAMES["all-american"], (2329, 200, 35, 8, 8, 8, 3, 1, 1))
    chart, hands = chart_for(table), hands_of("all-american", "Jh Td 9h 3d 2c", "Ah 2d 3h 8d 9c")
    assert [chart.play(it)[1] for it in hands] == [0b111, 0b1]
    assert expected_return(table) - chart.value <= Fraction("0.0003")


@pytest.mark.slow
def test_the_stated_return_is_that_of_playing_by_the_chart(command, answers):
    (user_folder() / "charts.json").unlink()
    stated = Fraction(json.loads(command("proker", "chart", "--json")[1])["return"])
    assert return_of_playing(answers, NINE_SIX) == stated
    assert expected_return(NINE_SIX) - stated <= Fraction("0.00002")


@pytest.mark.slow
def test_the_coach_works_the_chart_out_while_nobody_types(play):
    (user_folder() / "charts.json").unlink()
    assert "Line 5" not in play("proker", MISTAKE, seed=3, patience=0).text
    assert "Line 5" in play("proker", "<Enter>1<Enter>", seed=3, history=False).text


def test_each_example_is_played_by_its_own_line(command, answers):
    examples = json.loads(command("proker", "chart", "--json")[1])["examples"]
    played = answers([f"{it['hold']} {it['discard']}" for it in examples])
    assert played == [f"{n} {it['hold']}".strip() for n, it in enumerate(examples, 1)]
    assert answers(["js 4c JD 7h 2s\r", ""]) == ["5 Js Jd"]


def test_the_coach_owns_up_to_an_exception(play):
    plain, odd = (play("proker", f"a{it}<Enter>").text for it in ("JsJd4c7h2s", "2sTc9d4cKc"))
    assert "Line 5: High pair" in plain and "exception" not in plain
    assert "exception" in odd


def test_a_chart_may_be_asked_for_up_to_200_lines(command):
    status, _, errors = command("proker", "chart", "--lines", "201")
    assert status == 2 and "from 1 to 200." in errors
