import json
import os

import pytest

from proker.poker.game import Game
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.saving import saves
from proker.saving.autosave import Autosave
from tests.proker.screens.watching import MESSAGE

HAND = "<Enter>b<Enter>"


def games(folder):
    return {path.name: saves.load_game(path) for path in saves.data_folder(folder).glob("*.game")}


def after(hands, seed):
    return Game(GameRules(), seed, results=[0] * 9 + [hands])


def test_another_game_never_destroys_the_last(play, tmp_path):
    play("proker", HAND * 3)
    play("proker", f"{HAND} j<Enter>y {HAND * 2}", seed=2)
    hands = {name: game.hands for name, game in games(tmp_path).items()}
    assert hands == {"Earlier-001.game": 3, "Earlier-002.game": 1, "Last.game": 2}


def test_the_offer_continues_the_same_game_and_takes_no_other_key(play, tmp_path):
    straight = play("proker", HAND * 3).text
    play("proker", HAND * 2)
    assert play("proker", f"<Tab>{HAND}", seed=2).text == straight
    assert sorted(game.hands for game in games(tmp_path).values()) == [3, 3]
    assert "Space continues" in play("proker", "<Up>").text
    assert play("proker", HAND * 3).text == straight
    assert "does nothing now" in play("proker", f"{HAND}<Tab>").line(MESSAGE)


def test_a_finished_game_is_kept_but_not_offered(play, tmp_path):
    saves.save_config(tmp_path, saves.Config(Preferences(coach=True), GameRules(hands=1)))
    play("proker", "<Enter>1<Enter><Enter>", seed=3)
    assert games(tmp_path)["Last.game"].is_over
    assert "Space continues" not in play("proker", "").text


@pytest.mark.skipif(os.name == "nt", reason="needs Unix file modes")
def test_a_private_game_stays_private_when_it_makes_room(tmp_path):
    Autosave(tmp_path).save_game(after(1, 1))
    saves.data_file(tmp_path, "Last.game").chmod(0o600)
    Autosave(tmp_path).save_game(after(1, 2))
    assert saves.data_file(tmp_path, "Earlier-001.game").stat().st_mode & 0o777 == 0o600


def test_a_damaged_last_game_is_set_aside_to_be_told_of(tmp_path):
    saves.data_folder(tmp_path).mkdir()
    saves.data_file(tmp_path, "Last.game").write_bytes(b"{")
    autosave = Autosave(tmp_path)
    autosave.save_game(after(1, 1))
    assert [(it.name, it.read_bytes()) for it in autosave.set_aside] == [("Last.game.bad", b"{")]


def test_a_setting_can_be_put_back(tmp_path):
    autosave = Autosave(tmp_path)
    for french in (True, False):
        autosave.save_config(saves.Config(Preferences(french=french)))
        assert saves.load_config(tmp_path).preferences.french == french


def test_two_copies_each_keep_one_file(tmp_path):
    copies = Autosave(tmp_path), Autosave(tmp_path)
    for hands in range(1, 4):
        for seed, copy in enumerate(copies):
            copy.save_game(after(hands, seed))
    assert sorted((game.seed, game.hands) for game in games(tmp_path).values()) == [(0, 3), (1, 3)]


def test_two_copies_keep_each_others_settings(tmp_path):
    first, second = Autosave(tmp_path), Autosave(tmp_path)
    first.save_config(saves.Config(Preferences(french=True), PRESETS[1]))
    second.save_config(saves.Config(Preferences(coach=True)))
    assert saves.load_config(tmp_path) == (Preferences(french=True, coach=True), PRESETS[1])


def test_a_loaded_games_rules_last_for_that_game(play, tmp_path):
    saves.save_game(saves.data_file(tmp_path, "a.game"), Game(PRESETS[2], 1))
    screen = play("proker", "u2o y la<Enter> j<Enter>")
    assert screen.showed("x6     $30") and "x8     $40" in screen.text
    play("proker", "la<Enter>q")
    assert saves.load_config(tmp_path).rules == PRESETS[1]


def test_files_of_a_newer_version_stay_and_play_is_saved_beside_them(play, tmp_path):
    data = saves.data_folder(tmp_path)
    data.mkdir()
    newer = {
        name: json.dumps({"proker": kind, "version": 99})
        for name, kind in (("Proker.config", "config"), ("Last.game", "game"))
    }
    for name, content in newer.items():
        (data / name).write_text(content)
    screen = play("proker", f"<Space>c{HAND}k{HAND}q")
    assert screen.ended and screen.showed("made by a newer version")
    (ours,) = set(os.listdir(data)) - newer.keys()
    assert saves.load_game(data / ours).hands == 2
    assert {name: (data / name).read_text() for name in newer} == newer


@pytest.mark.parametrize("give_up", ["", "<Escape>b<Enter>q"])
def test_a_failed_save_is_told_at_once_and_can_be_retried(play_afresh, tmp_path, give_up):
    def keys(console):
        yield "<Enter>" + give_up
        assert "try again" in console.text()
        (tmp_path / "Proker_Data").unlink()
        yield "<Space>"

    (tmp_path / "Proker_Data").touch()
    assert play_afresh("proker", keys).ended == bool(give_up)
    assert games(tmp_path)["Last.game"].has_begun


def test_tab_undoes_a_restart(play):
    straight = play("proker", HAND * 3).text
    assert play("proker", f"{HAND * 2}<Enter><Escape><Enter>y<Tab>b<Enter>").text == straight
    assert "Space continues" not in play("proker", "<Escape><Enter>").text


def test_no_number_of_short_games_pushes_out_a_long_one(tmp_path):
    Autosave(tmp_path).save_game(after(5000, 99))
    for seed in range(40):
        Autosave(tmp_path).save_game(after(1, seed))
    assert len(games(tmp_path)) == 41 and after(5000, 99) in games(tmp_path).values()


def test_a_game_that_makes_room_keeps_its_date(tmp_path):
    Autosave(tmp_path).save_game(after(1, 1))
    os.utime(saves.data_file(tmp_path, "Last.game"), (10**9, 10**9))
    Autosave(tmp_path).save_game(after(1, 2))
    assert saves.data_file(tmp_path, "Earlier-001.game").stat().st_mtime == 10**9
