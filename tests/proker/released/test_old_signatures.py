"""What a program written against an earlier release gets."""

from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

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
    assert type(score) is int and safest.chance(pays) == 1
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
