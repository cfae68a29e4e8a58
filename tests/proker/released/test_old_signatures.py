"""What a program written against an earlier release gets."""

import json
from argparse import Namespace
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

from proker import cli
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.solver import one_hand

SAMPLES = Path(__file__).parents[1] / "samples"
hands, saves, typed = (import_module(f"proker.{it}") for it in ("hands", "saves", "typed"))
holds, shapes, whole_game, counting = (
    import_module(f"proker.solver.{it}") for it in ("holds", "shapes", "whole_game", "counting")
)


def test_nine_plain_numbers_are_jacks_or_better():
    pays, hand = typed.parse_pays("9/6"), typed.parse_hand("Kh Qh Jh Th Kd")
    assert pays == hands.FULL_PAY and hands.category_of(hand) == hands.JACKS_OR_BETTER
    assert whole_game.expected_return(pays) == Fraction(1653526326983, 1661102543100)
    assert round(float(whole_game.variance(pays)), 6) == 19.514676
    solved = holds.solve(hand, pays)
    best, safest = (holds.ranked(solved, pays, it)[0] for it in (False, True))
    mask, counts, score = best
    assert (mask, sum(counts), score) == (15, 47, 924 * counting.COMMON_DRAWS // 47)
    assert {type(it.score) for it in solved} == {int} and safest.chance(pays) == 1
    assert holds.ranked(solved, pays)[0] == best
    assert holds.shortfall(solved[31], best, pays, False) == Fraction(924, 47) - 1
    assert holds.shortfall(best, safest, pays, True) == Fraction(47 - 23, 47)
    assert counting.dealt_counts()[:2] == (4, 36) and len(shapes.all_deals().shapes[0]) == 5


def test_a_loaded_game_of_another_kind_is_still_solved_as_itself():
    pays = saves.load_game(SAMPLES / "version-2.game").rules.pays
    assert whole_game.expected_return(pays) == Fraction(412127554537, 409481092020)
    assert holds.solve(typed.parse_hand("As Ks Qs Js Ts"), pays)[31].expected == 800
    with pytest.raises(ValueError, match="9 pays, not 11"):
        whole_game.expected_return(pays.pays)


def test_a_score_that_is_not_whole_is_kept_exact():
    joker = next(it for name, it in GAMES.items() if "joker" in name)
    table, hand = PayTable(joker, joker.usual_pays), typed.parse_hand("Kh Qh 9s 4c 2d")
    exact = [it.expected for it in one_hand.solve(hand, table)]
    assert [it.expected for it in holds.solve(hand, table)] == exact


def test_a_whole_table_of_pays_is_for_one_coin():
    assert typed.parse_pays("800,50,25,9,6,4,3,2,1") == hands.FULL_PAY


def test_the_groups_of_a_hand_may_come_in_any_order():
    groups = [(1, 4), (2, 3), (1, 3, 1), (2, 1, 2), (1, 2, 1, 1)]
    assert [hands.category_of_groups(it, False) for it in groups] == [
        hands.FOUR_OF_A_KIND,
        hands.FULL_HOUSE,
        hands.THREE_OF_A_KIND,
        hands.TWO_PAIR,
        hands.NOTHING,
    ]
    assert hands.category_of_groups((2, 1, 1, 1), True) == hands.JACKS_OR_BETTER
    assert hands.CATEGORIES[-1] == hands.NOTHING and len(hands.STRAIGHTS) == 10


def test_the_tables_for_counting_draws():
    assert counting.DRAWS == (1_533_939, 178_365, 16_215, 1081, 47, 1)
    solved = holds.solve(typed.parse_hand("Kh Qh Jh Th Kd"), hands.FULL_PAY)
    assert [7_669_695 // it.draws for it in solved] == counting.SCALES
    assert counting.unpack(sum(counting.ONE)) == (1,) * 10
    assert counting.RANK_KEYS[2] + 2 * counting.RANK_KEYS[4] == 0o201


def test_a_command_takes_the_options_that_it_first_had(capsys):
    options = Namespace(pays=hands.FULL_PAY, variance=False, json=True)
    cli.game_return(options)
    answer = json.loads(capsys.readouterr().out)
    assert answer.keys() == {"return", "percent", "pays"} and answer["pays"][3:5] == [9, 6]
