import pytest

from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, Rules
from proker.poker.variants import GAMES
from proker.saving import saves
from tests.scenes.proker.casino import EIGHT_FIVE


def test_a_pay_never_becomes_another_number(play):
    assert "9762" not in play("proker", "u<Down>976.2<Down>").text
    assert "100.0000%" in play("proker", "u<Down>976<Enter>").text


@pytest.mark.parametrize("royal", [4300, 1000, 2350])
def test_digits_typed_at_once_are_the_top_pay_and_change_no_other(play, tmp_path, royal):
    play("proker", f"u{royal}<Enter>", "--game", "bonus")
    table = PayTable(GAMES["bonus"], (royal, *GAMES["bonus"].usual_pays[1:]))
    assert saves.load_config(tmp_path).rules == Rules(table)


def test_the_cursor_rests_on_what_is_chosen(play):
    for keys, chosen in (("u", "[OK]"), ("u<Down*2>", "0 "), ("o<Down*2>", "[English]")):
        screen = play("proker", keys)
        row, column = screen.screen.focus
        assert screen.line(row)[column - 1 :].startswith(chosen)


def test_a_preset_outlasts_a_later_number(play, tmp_path):
    assert "Preset 2" in play("proker", "u32").text
    play("proker", "u2<Right><Left>4000<Enter>")
    assert saves.load_config(tmp_path).rules == PRESETS[1]._replace(
        pays=(4000, *PRESETS[1].pays[1:])
    )


def test_five_coin_pays_with_a_meter_are_divided(play, tmp_path):
    typed = "u" + "<Down>".join(map(str, (4683, *EIGHT_FIVE[1:])))
    assert "press /, and the return is 97.6427%" in play("proker", typed).text
    assert "Return 97.6427%" in play("proker", f"{typed}/<Enter>").line(9)
    again = play("proker", "u/")
    assert "for 5 coins. Exact return: 97.6427%" in again.text and " 4683 " in again.text


def test_the_rules_window_doubts_pays_that_are_out_of_order(play):
    assert "Full house pays less than Flush" in play("proker", "u<Down*4>5").text


def test_the_list_of_games_goes_round_as_it_always_did(play):
    assert "Joker Poker" in play("proker", "z<Enter><Up><Enter>").line(1)
    assert "Tens or" in play(
        "proker", "z<Enter><Left><Down><Enter> z<Enter><Left><Down><Enter>"
    ).line(1)


@pytest.mark.parametrize("after", ["<Enter>", "<Backspace>"])
def test_a_number_that_was_not_taken_leaves_the_old_one(play, after):
    assert play("proker", f"u<Down>976.2{after}").lines[:12] == play("proker", "u<Down>").lines[:12]
