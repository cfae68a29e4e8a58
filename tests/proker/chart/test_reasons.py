from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from proker.chart import sheet
from proker.chart.reasons import reason
from proker.chart.tutor import chart_for
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.one_hand import solve
from tests.proker.chart.made_up import chart_of, hands_of
from tests.scenes.proker.ready_chart import every_game_charted


def why(cards, held, game="jacks"):
    hand = parse_hand(cards, GAMES[game])
    mask = sum(1 << place for place, card in enumerate(hand) if str(card) in held.split())
    return reason(chart_for(PayTable(GAMES[game])), hand, mask).english


@pytest.mark.parametrize(
    ("cards", "held", "said"),
    [
        (
            "4s 4h Kd 9c 7c",
            "Kd",
            "Line 9: Low pair (2 to 10). Yours is only line 25: One high card",
        ),
        ("Js Jh Ad 9c 7c", "Js Jh Ad", "Line 5: High pair (J to A). Do not keep the A♦ with it."),
        ("Js Jh Ad 9c 7c", "9c 7c", "Your hold is not on the chart"),
        ("Ks 9h 7d 4c 2c", "", "Yours is only line 27"),
        ("5s 5h 5d 9c 9d", "5s 5h 5d", "take the one named first"),
        ("Kc Tc 9d 3c 2h", "Kc Tc", "it cannot help K♣ 10♣ make a"),
        (
            "Qc Tc Ad 3c 6h",
            "Qc Tc",
            "the 3♣ is a penalty card. Once discarded, it cannot help Q♣ 10♣ make a flush",
        ),
        ("Ah Kh Qd Jd 2c", "Ah Kh Qd Jd", "exception to line 13: the 2♣ decides it. With "),
        ("Kd 8d Ad Qs Js", "Kd Ad Qs Js", "13: the 8♦ decides it. With 2♠ in its place, the line"),
    ],
)
def test_the_line_or_the_card_is_named(cards, held, said):
    assert said in why(cards, held)


@pytest.mark.parametrize(
    ("game", "cards", "said"),
    [
        (
            "double-bonus",
            "2d Qc 9c Ks Ah",
            "33: the 9♣ is a penalty card. Once discarded, it cannot help Q♣ K♠ make a straight.",
        ),
        (
            "double-bonus",
            "Qd 8c Td Ac 5c",
            "30: Q♦ 10♦ beats 8♣ A♣ 5♣, by too little or too seldom to have a line.",
        ),
    ],
)
def test_an_exception_is_told_without_a_hold_to_compare(game, cards, said):
    every_game_charted()
    told = reason(chart_for(PayTable(GAMES[game])), *hands_of(game, cards))
    assert told.english == f"An exception to line {said}"


def test_a_card_is_blamed_only_for_what_it_spoils():
    every_game_charted()
    assert "the 3♦ decides it" in why("7h 6h 8h 3d 7c", "7h 7c", "joker-kings")  # no pair runs
    # A 2 of another suit would do the same harm, so it is not for the flush.
    assert "help 6♦ Jk make a straight" in why("Ts 4c 6d 2d Jk", "6d Jk", "joker-kings")


def test_a_line_that_names_one_thing_takes_the_higher_cards():
    chart = chart_of("jacks", "two to a flush")
    said = reason(chart, *hands_of("jacks", "Ks Qs 3s 6c 8h"), 0b101)
    assert said.english.endswith("It fits in two ways: take the higher cards.")


@pytest.mark.parametrize(
    ("condition", "yours"),
    [("at least 2 high cards", "2: Two to a royal flush."), ("no ace and nothing below 3", "2.")],
)
def test_your_line_is_not_spelt_out_if_the_french_would_pass_140_letters(condition, yours):
    chart = chart_of("jacks", f"three to a straight flush with {condition}", "two to a royal flush")
    said = reason(chart, *hands_of("jacks", "Kh Qh 9h 5d 2c"), 0b11)
    assert said.english.endswith(f"{condition}. Yours is only line {yours}")


def test_a_right_hold_gets_its_line_alone():
    assert why("4s 4h Kd 9c 7c", "4s 4h") == "Line 9: Low pair (2 to 10)"


def test_whoever_plays_the_joker_chart_is_told_each_exception():
    every_game_charted()
    chart, chance, told = chart_for(PayTable(GAMES["joker-kings"])), Random(1), []
    for _ in range(600):
        hand = chance.sample(chart.table.variant.deck, 5)
        row, mask = chart.play(hand)
        holds, said = solve(hand, chart.table), reason(chart, hand, mask)
        is_exception = holds[mask].score < max(it.score for it in holds)
        assert said.english.startswith(f"An exception to line {row + 1}:") == is_exception
        assert max(map(len, said)) <= 140
        told += [any(f"the {card.label} " in said.english for card in hand)] * is_exception
    assert sum(told) >= 0.8 * len(told) > 5


def test_an_exception_is_worth_what_following_its_words_gains():
    chart = chart_for(PayTable(JACKS))
    rule = "Instead of suited K-10, hold just the K"
    rule += " if the other cards include a card of the K's suit and any 9"
    [penalty] = [it for it in chart.penalties if sheet.exception_rule(chart, it).english == rule]
    king, ten = parse_hand("Kc Tc 2d 3d 4d", JACKS)[:2]
    deals, gain = 0, Fraction()
    for others in combinations([it for it in JACKS.deck if it not in (king, ten)], 3):
        if any(it.suit == king.suit for it in others) and any(it.rank == 9 for it in others):
            hand = king, ten, *others
            if chart.play(hand)[1] == 0b11:
                holds = solve(hand, chart.table)
                deals, gain = deals + 4, gain + 4 * (holds[0b01].expected - holds[0b11].expected)
    assert (penalty.deals, penalty.gain) == (deals, gain / comb(52, 5))
    assert sheet.rarity(chart, penalty, False) == f"{round(comb(52, 5) / deals):,}"
    assert [it.gain for it in chart.penalties] == sorted(
        (it.gain for it in chart.penalties), reverse=True
    )
