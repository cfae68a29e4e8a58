from fractions import Fraction

import pytest

from proker.poker.game import Game, game_on
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules
from proker.poker.variants import GAMES
from proker.saving import saves
from proker.screens.settings import rules
from proker.screens.settings.preferences import change_preferences
from tests.driver import click_on, clicking
from tests.proker.screens.watching import pad
from tests.scenes.proker.casino import BAR_TOP


def test_a_pay_never_becomes_another_number(play):
    assert "9762" not in play("proker", "u<Down>976.2<Down>").text
    assert "100.0000%" in play("proker", "u<Down>976<Enter>").text


@pytest.mark.parametrize("royal", [976, 1000, 1332])
def test_digits_typed_at_once_are_the_top_pay_and_change_no_other(play, tmp_path, royal):
    play("proker", f"u{royal}<Enter>", "--game", "bonus")
    table = PayTable(GAMES["bonus"], (royal, *GAMES["bonus"].usual_pays[1:]))
    assert saves.load_config(tmp_path).rules == GameRules(table)


def test_the_rules_window_doubts_pays_that_are_out_of_order(play):
    assert "Full house pays less than Flush" in play("proker", "u<Down*4>5").text


@pytest.mark.parametrize("after", ["<Enter>", "<Backspace>"])
def test_a_number_that_was_not_taken_leaves_the_old_one(play, after):
    assert play("proker", f"u<Down>976.2{after}").lines[:12] == play("proker", "u<Down>").lines[:12]


@pytest.fixture
def rules_window(alone, monkeypatch):
    """Every table has the return that is given, since solving takes time."""

    def rules_window(keys="", table=None, returned=1, **given):
        monkeypatch.setattr(rules, "expected_return", lambda _: Fraction(returned))
        game = Game(GameRules(table or PayTable(GAMES["jacks"])), seed=1)
        return alone(rules.change_rules, keys, **{"game": game, **given})

    return rules_window


def preferences(app):
    change_preferences(app, lambda: None)


@pytest.mark.parametrize(("keys", "most"), [("<Up*2>101", 100), ("<Up>21", 20)])
def test_the_limits_of_the_computers_risks(alone, keys, most):
    assert f"Type a number from 0 to {most}." in alone(preferences, keys).text


@pytest.mark.parametrize(("last", "french"), [("<Enter>", True), ("<Escape>", False)])
def test_a_preference_shows_at_once_but_lasts_only_after_ok(alone, last, french):
    shown = alone(preferences, f"<Down*2><Right>{last}")
    assert shown.showed("Qui joue") and shown.app.french == french


def test_the_hands_and_the_credit_are_typed(rules_window):
    house = rules_window("<Up>75<Up>20<Enter>").app.usual_rules
    assert (house.hands, house.credit) == (20, 75)


def test_on_a_machine_it_is_the_usual_rules_that_are_changed(rules_window):
    shown = rules_window("<Enter>", game=game_on(BAR_TOP, seed=1), usual_rules=PRESETS[2])
    assert shown.app.game.rules == PRESETS[2]


def test_g_brings_another_game_into_the_rules_window(rules_window):
    plain = rules_window()
    assert rules_window("g<Down><Escape>").text == plain.text
    assert rules_window("gtens<Enter*3>").app.game.table.variant is GAMES["tens"]


def test_rules_are_saved_under_a_name(rules_window, tmp_path):
    assert "Saved as mine.rules." in rules_window("2smine<Enter>").text
    assert saves.load_rules(saves.data_file(tmp_path, "mine.rules")) == PRESETS[1]


@pytest.mark.parametrize(
    ("keys", "preset", "royal"), [("2<Left><Right>400", 1, 400), ("2340", 0, 2340)]
)
def test_digits_undo_only_the_presets_that_they_chose_themselves(rules_window, keys, preset, royal):
    house = rules_window(f"{keys}<Enter>").app.usual_rules
    assert house.table.pays == (royal, *PRESETS[preset].table.pays[1:])
    assert house.risk == PRESETS[preset].risk


def test_digits_on_the_buttons_keep_what_was_typed_above(rules_window):
    house = rules_window("<Up>7<Down>400<Enter>").app.usual_rules
    assert (house.credit, house.table.pays[0]) == (7, 400)


def test_a_pay_is_typed_and_the_rules_are_named_by_the_mouse_alone(play, tmp_path):
    def keys(console):
        yield from clicking(["Preferences"], ["Change Rules"], ["Royal flush   "])(console)
        yield from (pad(console, it) for it in "976")
        yield click_on(console, "Save")
        yield from (pad(console, it) for it in ["B", "A", "R", "X", "<Backspace>", "<Enter>"])

    play("proker", keys)
    assert saves.load_rules(saves.data_file(tmp_path, "BAR.rules")).table.pays[0] == 976
