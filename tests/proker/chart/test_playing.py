import json
from fractions import Fraction
from math import comb

import pytest

from proker.chart.playing import STILL_RIGHT, meter_range, return_on
from proker.chart.tutor import chart_for
from proker.poker.casino import CasinoMachine, pays_for_coins
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.meters import break_even
from proker.solver.one_hand import solve
from proker.solver.returns import expected_return
from proker.work import finish
from tests.proker.chart.made_up import deal_only
from tests.scenes.proker.casino import BAR_TOP, furnished
from tests.scenes.proker.ready_chart import every_game_charted

NINE_SIX = PayTable(JACKS)
# Its meter stands at 800 a coin, so the stored chart of 9/6 is its own.
PROGRESSIVE = CasinoMachine("", JACKS, (2500, 250, 125, 45, 30, 20, 15, 10, 5)).with_meter(
    0, 100_000
)


@pytest.mark.parametrize(
    ("game", "other", "ranks"),
    [
        ("jacks", "double-double-bonus", "AAKQJ JJ932 AQT92 KT932 AAA22 33344"),
        ("deuces", "loose-deuces", "A3229 KQ229 QQQ55 99944"),
    ],
)
def test_a_chart_on_another_table_is_worth_what_its_holds_are(monkeypatch, game, other, ranks):
    every_game_charted()
    chart, table = chart_for(PayTable(GAMES[game])), PayTable(GAMES[other])
    kinds = deal_only(monkeypatch, table.variant, ranks)
    total = sum(deals * solve(hand, table)[chart.play(hand)[1]].expected for hand, deals in kinds)
    assert finish(return_on(chart, table)) == Fraction(total, comb(52, 5))


def test_what_one_machines_chart_loses_on_another(command, tmp_path):
    furnished(tmp_path)
    said = command("proker", "chart", "--on-machine", "Bar top")[1]
    assert "The chart for Jacks or Better 9/6" in said and "Played on Bar top" in said
    assert "(perfect play 97.6427%)" in said and " an hour." in said
    own = json.loads(command("proker", "chart", "--on-pays", "9/6", "--json")[1])
    assert own["on"]["return"] == own["return"] and round(own["on"]["loss"], 6) == 0.00001
    status, _, said = command("proker", "chart", "--on-machine", "High limit room")
    assert status == 2 and "other wild cards" in said


@pytest.mark.slow
def test_a_chart_is_right_to_each_end_of_its_meters_range_and_no_further():
    chart = chart_for(NINE_SIX)
    low, high = finish(meter_range(chart, PROGRESSIVE, 0))

    def is_right(cents):
        table = PROGRESSIVE.with_meter(0, cents).table
        loss = expected_return(table) - finish(return_on(chart, table))
        return loss <= expected_return(NINE_SIX) - chart.value + STILL_RIGHT

    assert low < 100_000 < high and is_right(low) and is_right(high) and not is_right(high + 1000)
    assert low == 63_000 or not is_right(low - 1000)


def test_the_card_gives_its_meters_range(command):
    flags = "--coins 5 --denomination 0.25 --meter 1000"
    said = command("proker", "chart", *flags.split())[1]
    assert "Meter: royal flush at $1,000. The chart is good from $1,000 to $1,240." in said


@pytest.mark.parametrize(("name", "dollars"), [("9/6", 1220), ("8/5", 2167)])
def test_the_published_break_even_royals(name, dollars):
    machine = CasinoMachine("", JACKS, pays_for_coins(JACKS, JACKS.tables[name], 5))
    assert -(-break_even(machine, 0) // 100) == pytest.approx(dollars, abs=1)


def test_any_meter_breaks_even_to_the_cent_with_the_cash_back(command):
    even = break_even(BAR_TOP, 2)
    less, enough = (expected_return(BAR_TOP.with_meter(2, it).table) for it in (even - 1, even))
    assert less < 1 - BAR_TOP.cash_back <= enough
    flags = (
        "--denomination .25 --pays 8/5 --cash-back .25 --meter 1170.75 --meter four_of_a_kind=35"
    )
    said = command("proker", "return", *flags.split())[1]
    assert f"Four of a kind: a meter breaks even at ${even / 100:.2f}, with cash back." in said
