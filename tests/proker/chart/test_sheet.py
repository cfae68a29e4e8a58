from dataclasses import replace
from fractions import Fraction

import pytest

from proker.chart import sheet
from proker.chart.chart import Penalty
from proker.chart.tutor import chart_for
from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from tests.proker.chart.made_up import chart_of, hands_of


@pytest.fixture
def nine_six():
    return chart_for(PayTable(JACKS))


def test_the_page_has_its_figures_and_then_the_lines_beside_their_examples(nine_six):
    page = sheet.page(nine_six, False)
    assert page[:9] == [
        "Jacks or Better 9/6",
        "Pays per coin at full bet: 800-50-25-9-6-4-3-2-1",
        "Return 99.5429% (perfect play 99.5439%): the chart loses 0.0010 points",
        "",
        "    Hold the first that fits                                 Example (discards)",
        " 1. Royal flush or straight flush or four of a kind          Ac Kc Qc Jc Tc",
        " 2. Four to a royal flush                                    Ad Kd Jd Td (5c)",
        " 3. Full house or flush or three of a kind or straight or    5s 5c 3h 3d 3c",
        "      two pair",
    ]
    assert max(map(len, page)) == 79


def test_the_page_ends_with_the_exceptions_in_plain_letters(nine_six):
    page = sheet.page(nine_six, False)
    assert "APPENDIX: PENALTY CARDS" in page
    assert page[-3:] == [
        "Line 24: Instead of suited K-10, hold just the K if the other cards include a",
        "  card of the K's suit and any 9.",
        "  Kc (Tc 9d 3d 2c)        1 hand in 1,805; worth 0.00009 points",
    ]
    assert sheet.page(nine_six, True)[-1].endswith("1 main sur 1 805 ; vaut 0,00009 point")
    assert sheet.page(replace(nine_six, penalties=()), False)[-2:] == [
        "APPENDIX: PENALTY CARDS",
        "No exception is worth learning.",
    ]


def test_a_machine_gives_its_name_and_its_glass_with_the_meter_apart(nine_six):
    machine = CasinoMachine(
        "Bar", JACKS, (4000, 250, 125, 45, 30, 20, 15, 10, 5), meters=(117_075, *[0] * 8)
    )
    assert sheet.page(nine_six, False, machine)[:3] == [
        "Bar: Jacks or Better 9/6",
        "Pays for 5 coins of $0.25 ($1.25 a deal): 4000-250-125-45-30-20-15-10-5",
        "Meter: royal flush at $1,170.75",
    ]


def test_a_loss_is_in_hundredths_of_the_bet():
    assert sheet.points(Fraction(1, 8), False) == "12.5000"


def test_conditions_stay_on_the_row_if_they_just_fit():
    chart = chart_of("jacks", "four to a flush with 4 high cards")
    assert sheet.line_rows(chart, 0, False, 41) == ["Four to a flush with exactly 4 high cards"]
    assert sheet.line_rows(chart, 0, False, 40) == [
        "Four to a flush",
        "  with exactly 4 high cards",
    ]


def test_a_name_keeps_two_spaces_from_its_example():
    fits = "three to a straight flush with at most 1 gap and no ace"  # 55 letters
    too_long = "four to a straight flush with no ace and nothing below 3"
    chart = chart_of("jacks", too_long, fits)
    chart.examples = hands_of("jacks", "3s 4s 5s 6s Kd", "3s 4s 5s 9h Kd", "2s 4h 7d 9h Tc")
    assert sheet.page(chart, False)[5:8] == [
        " 1. Four to a straight flush                                 6s 5s 4s 3s (Kd)",
        "      with no ace and nothing below 3",
        " 2. Three to a straight flush with at most 1 gap and no ace  5s 4s 3s (Kd 9h)",
    ]


def test_no_row_ends_at_a_hyphen():
    assert sheet.wrapped("an open-ended straight", 12) == ["an", "open-ended", "straight"]


def test_each_number_of_wild_cards_has_a_section_even_without_a_line():
    chart = chart_of("deuces", "one pair")
    assert [it.words.english for it in sheet.notes_before(chart, 0)] == [
        "With four deuces",
        "Hold only the deuces (line 2)",
        "With three deuces",
        "Hold only the deuces (line 2)",
        "With two deuces",
        "Hold only the deuces (line 2)",
        "With one deuce",
        "Hold only the deuce (line 2)",
        "With no deuce",
    ]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("1|three of a kind", "Always hold the joker. "),
        (
            "1|four to a natural royal: discard the joker",
            'Always hold the joker unless the line says "discard". ',
        ),
    ],
)
def test_the_legend_starts_with_whether_to_hold_the_wild_card(line, rule):
    term, meaning = sheet.legend(chart_of("joker-kings", line), False)[0]
    assert term == "The joker" and rule in meaning


def test_an_exception_names_the_wild_card_with_what_is_held_beside_it():
    [hand] = hands_of("joker-kings", "Jk 8c 6d 3h Qs")
    rule = sheet.exception_rule(chart_of("joker-kings"), Penalty(hand, 0b11, (), 1, Fraction()))
    assert rule.english == "Instead of the joker alone, hold the joker plus the 8"
