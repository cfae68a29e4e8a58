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
    assert "below the $1,000" in said(doubts.about_machine(BAR_TOP._replace(meter=99999)))
    assert doubts.about_machine(BAR_TOP._replace(meter=100000)) is None
