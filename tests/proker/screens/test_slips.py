"""Pays that bear the marks of a slip get a question, and no return until it is answered."""

import pytest

from proker.poker.rules import PRESETS
from proker.saving import machines, saves
from tests.proker.screens.watching import said
from tests.scenes.proker.casino import BAR_TOP, LARGEST_DOWN, NEW_MACHINE

FIVE_COINS = "u4000<Down>250<Down>125<Down>45<Down>30<Down>20<Down>15<Down>10<Down>5"
LOWEST_FIRST = "u<Down>1<Down>2<Down>3<Down>4<Down>6<Down>9<Down>25<Down>50<Down>800"
GO_BACK, PUT_RIGHT, AS_TYPED = "<Enter>", "<Down><Enter>", "<Up><Enter>"
KEEP = "<Tab><Right><Enter>"  # from among the pays


@pytest.mark.parametrize("typed", [FIVE_COINS, LOWEST_FIRST])
def test_the_rules_window_asks_and_puts_a_slip_right(play, tmp_path, typed):
    assert "Return with" not in play("proker", typed).text
    back = play("proker", f"{typed}<Enter>{GO_BACK}")
    assert back.showed("Check the Pays") and "Change Rules" in back.text
    assert "Return 99.5439%" in said(play("proker", f"{typed}<Enter>{PUT_RIGHT}"))
    assert saves.load_config(tmp_path).rules == PRESETS[0]


def test_pays_that_were_meant_are_taken_and_not_asked_about_again(play):
    assert "Return 497.7195%" in said(play("proker", f"{FIVE_COINS}<Enter>{AS_TYPED}"))
    assert not play("proker", "u<Up>7<Enter>").showed("Check the Pays")


def test_five_coin_pays_keep_a_meter_that_five_does_not_divide(play):
    typed = "u" + "<Down>".join(map(str, (4683, *BAR_TOP.glass[1:])))
    assert "Return 97.6427%" in said(play("proker", f"{typed}<Enter>{PUT_RIGHT}"))
    assert "for 5 coins. Return before Risk: 97.6427%" in play("proker", "u").text


def test_rules_are_not_saved_with_a_slip_unasked(play):
    assert "Check the Pays" in play("proker", f"{FIVE_COINS}<Down*5>s").text


def test_a_meter_in_credits_is_asked_about(play, tmp_path):
    typed = f"{NEW_MACHINE}<Tab><Right>4683"
    assert "Return" not in play("proker", typed).text
    play("proker", f"{typed}{KEEP}{PUT_RIGHT}")
    assert machines.load(tmp_path)[0].metered == {0: 117_075}


def test_pays_typed_from_the_largest_down_are_put_in_their_places(play):
    keys = f"{NEW_MACHINE}<Tab>{LARGEST_DOWN}<Tab><Enter>{PUT_RIGHT}"
    assert "Return 98.9808%" in said(play("proker", keys, "--game", "double-double-bonus"))


def test_one_coin_loses_the_royals_bonus(play):
    assert "Return 98.3735%" in play("proker", f"{NEW_MACHINE}<Down*2>1").text


def test_a_meter_that_outlasts_its_bet_is_asked_about(play, tmp_path):
    machines.keep(tmp_path, BAR_TOP)
    played = play("proker", f"=e<Down>0.10<Tab>{KEEP}{PUT_RIGHT}")
    assert played.showed("The meter on royal flush was for another game or bet.")
    assert machines.load(tmp_path) == [BAR_TOP._replace(denomination=10, meters=())]
