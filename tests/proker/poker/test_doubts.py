import pytest

from proker.poker import doubts
from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES
from tests.scenes.proker.casino import BAR_TOP


def said(doubt):
    return doubt and doubt[0].said(False, *doubt[1:])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_usual_pays_pass_and_from_the_largest_down_are_put_back(game):
    usual, downwards = game.usual_pays, tuple(sorted(game.usual_pays, reverse=True))
    assert doubts.about_machine(CasinoMachine("a", game, usual, coins=1)) is None
    assert doubts.put_in_place(game, downwards) == (None if downwards == usual else usual)


def test_a_slip_is_named_but_not_sorted():
    swapped = (800, 50, 25, 6, 9, 4, 3, 2, 1)
    doubt = doubts.about_order(GAMES["jacks"], swapped)
    assert said(doubt) == "Check: Full house pays less than Flush."
    assert doubts.put_in_place(GAMES["jacks"], swapped) is None
    assert doubts.about_order(GAMES["jacks"], (800, 50, 25, 6, 6, 4, 3, 1, 1)) is None


def test_the_coins_and_the_meter_are_checked():
    assert "here 3" in said(doubts.about_machine(BAR_TOP._replace(coins=3)))
    slip = BAR_TOP._replace(glass=(4683, 250, 125, 40, 22, 20, 15, 10, 5))
    assert "Flush is no multiple" in said(doubts.about_machine(slip))
    for meter in (1, 99999):
        assert "below the $1,000" in said(doubts.about_machine(BAR_TOP._replace(meter=meter)))
    assert doubts.about_machine(BAR_TOP._replace(meter=100000)) is None


def test_hands_that_usually_pay_alike_may_differ_either_way():
    for last in ((2, 1), (1, 2)):
        assert doubts.about_order(GAMES["bonus-deluxe"], (800, 50, 80, 9, 6, 4, 3, *last)) is None


@pytest.mark.parametrize(
    ("pays", "looks_so"),
    [
        ((4683, 250, 125, 40, 25, 20, 15, 10, 5), True),
        ((4000, 251, 125, 40, 25, 20, 15, 10, 5), False),
        ((8000, 500, 250, 80, 50, 40, 30, 20, 10), False),
    ],
)
def test_pays_for_five_coins_end_in_5_and_are_all_fives_but_for_a_meter(pays, looks_so):
    assert doubts.looks_like_five_coins(pays) == looks_so
