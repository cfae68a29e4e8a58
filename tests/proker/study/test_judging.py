from fractions import Fraction

import pytest

from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver.one_hand import shortfall, solve
from proker.study.judging import by_chance, by_payoff
from proker.study.timed_test import Answer, Result

HAND = parse_hand("Kh Qh Jh Th Kd")
ROYAL_DRAW, KINGS, ALL = 0b01111, 0b10001, 0b11111
LOSS = Fraction(924, 47) - 1  # in bets, by standing on the kings


@pytest.fixture
def holds():
    return solve(HAND, PayTable(JACKS))


@pytest.mark.parametrize(("cost", "is_mistake"), [("0.2499", False), ("0.25", True)])
def test_only_an_error_under_the_sum_is_ignored(holds, cost, is_mistake):
    judged = by_payoff(holds[ALL], holds[ROYAL_DRAW], Fraction(cost) / LOSS, ignored_cents=25)
    assert (judged.cost, judged.is_mistake) == (Fraction(cost), is_mistake)
    assert judged.is_forgiven != is_mistake


def test_going_for_any_win_every_sure_one_is_right_and_the_royal_draw_is_wrong(holds):
    judged = [by_chance(holds[mask], holds) for mask in (KINGS, ALL, ROYAL_DRAW)]
    assert [it.is_mistake for it in judged] == [False, False, True]
    assert {(it.standard.mask, it.cost) for it in judged} == {(KINGS, 0)}
    assert shortfall(holds[ROYAL_DRAW], holds[KINGS], for_chance=True) == Fraction(47 - 23, 47)


def test_a_timed_test_is_scaled_to_the_hour(holds):
    right, wrong = (
        Answer(HAND, by_payoff(holds[mask], holds[ROYAL_DRAW], 1, 0)) for mask in (ROYAL_DRAW, ALL)
    )
    result = Result([right] * 59 + [wrong], seconds=60)
    assert (result.right, result.hands_an_hour, result.lost_an_hour) == (59, 3600, 60 * LOSS)
