"""When the table saves by itself, and what it says when it cannot."""

import json

import pytest

from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules
from proker.poker.variants import JACKS
from proker.saving import saves
from tests.proker.screens.watching import (
    damage,
    disk_full,
    keep_to_load,
    last_game,
    said,
    shown_at_once,
)
from tests.scenes.proker.folders import configured

HAND, RESTART = "<Enter>b<Enter>", "j<Enter>y"
ASKED, NOT_SAVED = "Press Esc to give up", "Your game is not saved."


def games(folder):
    found = saves.data_folder(folder).glob("*.game")
    return {path.name: saves.load_game(path).hands for path in found}


def test_a_win_is_saved_as_kept_before_it_shows_and_again_after_a_risk(play, tmp_path):
    def keys(_):
        for step in ("<Enter>b<Enter>", "<Wait*2><Up>"):
            yield step
            saved.append((last_game(tmp_path).money, last_game(tmp_path).bet))

    saved = []
    configured(PRESETS[1])(tmp_path)
    play("proker", keys, seed=39, patience=0)
    assert saved == [(995 + 10, 5), (995 + 20, 5)]


def test_the_saved_bet_is_no_more_than_is_left(play, tmp_path):
    def keys(_):
        yield keep_to_load(tmp_path, Game(GameRules(PayTable(JACKS, (0,) * 9)), 1, money=7)) + HAND
        saved.append(last_game(tmp_path))

    saved = []
    play("proker", keys, patience=0)
    assert [(game.money, game.bet) for game in saved] == [(2, 2)]


@pytest.mark.parametrize("ending", ["q", ""], ids=["quit", "cut off"])
def test_the_last_bet_is_kept_however_the_sitting_ends(play, tmp_path, ending):
    play("proker", f"{HAND}<Up>{ending}", patience=0)
    assert last_game(tmp_path).bet == 6


def test_a_restart_says_where_the_last_game_is_and_each_game_has_one_file(play, tmp_path):
    played = play("proker", HAND * 2 + RESTART + HAND, patience=0)
    assert played.showed("A new game begins. L lists the last one.")
    assert games(tmp_path) == {"Earlier-001.game": 2, "Last.game": 1}


@pytest.mark.parametrize(
    ("choice", "setting"), [("c", "coach"), ("o<Down><Right><Enter>", "computer")]
)
def test_a_setting_is_shown_and_then_saved_at_once(play, tmp_path, monkeypatch, choice, setting):
    def is_saved(_=None):
        return getattr(saves.load_config(tmp_path).preferences, setting)

    def keys(_):
        yield choice
        moments.append(is_saved())

    moments = shown_at_once(monkeypatch, is_saved)
    play("proker", keys, patience=0)
    assert (moments[0], moments[-1]) == (False, True)


def test_after_giving_up_the_player_is_told_but_not_asked_until_a_save_has_worked(play, tmp_path):
    def keys(console):
        with disk_full():
            yield "<Enter>"
            assert ASKED in console.text()
            yield f"<Escape>b<Enter>{HAND}<Wait*9>"
            assert said(console) == NOT_SAVED
        yield HAND
        assert last_game(tmp_path).hands == 3
        with disk_full():
            yield "<Enter>"

    assert ASKED in play("proker", keys, patience=0).text


def test_leaving_a_game_unsaved_asks_again_and_names_no_file(play):
    def keys(console):
        yield HAND
        with disk_full():
            yield f"<Enter><Escape>{RESTART}"
            assert ASKED in console.text()
            yield "<Escape>"

    assert said(play("proker", keys, patience=0)) == NOT_SAVED


def test_a_damaged_last_game_is_told_of_when_it_is_set_aside(play, tmp_path):
    damage(tmp_path, "Last.game")
    assert said(play("proker", "<Enter>")) == "The unreadable one is kept as Last.game.bad."


@pytest.mark.parametrize(
    "content",
    [json.dumps({"proker": "config", "version": 99}), " " * 2_000_000],
    ids=["newer", "too large"],
)
def test_settings_that_are_left_alone_are_said_to_be(play, tmp_path, content):
    saves.data_folder(tmp_path).mkdir()
    saves.data_file(tmp_path, saves.CONFIG_FILE).write_text(content, "utf-8")
    assert "It is left as it is." in play("proker", "").text


def test_a_game_that_never_began_is_not_saved(play, tmp_path):
    assert play("proker", "<Up>q", patience=0).farewell == ""
    assert not games(tmp_path)


@pytest.mark.parametrize("leave", ["q", "", RESTART], ids=["quit", "cut off", "restart"])
def test_a_hand_that_was_seen_goes_on_at_its_bet(play, tmp_path, leave):
    """Seed 819 deals a full house second."""
    play("proker", f"<Enter><Enter><Enter>{leave}", seed=819)
    before = last_game(tmp_path).money
    played = play("proker", "<Tab><Right*10>b<Enter>")
    assert played.showed("Full house! You win $45.") and last_game(tmp_path).money == before + 45


def test_the_last_dollar_on_the_table_is_not_the_end_of_the_game(play, tmp_path):
    play("proker", keep_to_load(tmp_path, Game(GameRules(), 1, money=5)) + "<Enter>q")
    assert last_game(tmp_path).money == 0
    assert said(play("proker", "<Tab>1")).startswith("Choose the cards")


def test_a_hand_comes_back_with_its_holds_and_is_offered_by_name(play):
    play("proker", "<Enter>13q")
    played = play("proker", "<Space>22", seed=2)
    assert played.showed("Jacks or Better 9/6") and played.showed("Hands 1 ")
    assert played.text == play("proker", "<Enter>13").text
