import pytest

from proker.screens.menus import ITEMS
from tests.proker.screens.watching import said


@pytest.mark.parametrize(("arrow", "way"), [("<Right>", 1), ("<Left>", -1)])
def test_the_arrows_go_round_every_menu(play, arrow, way):
    screens = play("proker", "<Escape>" + arrow * len(ITEMS)).history[1:]
    for steps, screen in enumerate(screens):
        assert ITEMS[way * steps % len(ITEMS)][0].label.english in screen


def test_a_stray_key_is_answered_but_not_a_stray_click_or_a_menu_that_is_closed(play):
    assert said(play("proker", "g")).startswith("That key does nothing now.")
    assert not play("proker", "<Click:24,2>j<Escape>").showed("does nothing")


def test_esc_opens_the_menus_while_cards_are_chosen(play):
    assert "Restart a Game" in play("proker", "<Enter><Escape>").text
