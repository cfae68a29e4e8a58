"""One list of mistakes, fed by play, drills and timed tests."""

import shutil
from pathlib import Path

import pytest

from proker.poker.parsing import parse_hand
from proker.poker.variants import GAMES, JACKS
from proker.saving import saves
from proker.saving.history import history_file
from proker.study.history import History, Mistake
from tests.proker.screens.watching import last_game, said
from tests.scenes.proker.casino import trained

SAMPLES = Path(__file__).parents[1] / "samples"
# Seed 3 deals 3♠ 7♠ A♠ A♥ J♥. Holding the 3 alone costs $6.28.
WRONG = "<Enter>1<Enter>"


def listed(folder):
    return history_file(folder).read().mistakes


def test_there_is_nothing_to_go_over_before_a_mistake(play):
    assert said(play("proker", "r")) == "You have no mistake to go over in this game."


@pytest.mark.parametrize(
    "keys",
    ["<Enter>12345<Enter>", "d12345<Enter><Escape>", "!<Enter>12345<Enter><Escape*2>"],
    ids=["play with no coach", "drill", "timed test"],
)
def test_an_error_anywhere_can_be_practised(play, tmp_path, keys):
    played = play("proker", f"{keys}r<Enter>", seed=3, patience=0)
    ((_, hand, hold),) = listed(tmp_path)
    assert hold == 0b11111 and played.showed("From play, drills and tests: 1.")
    assert said(played).startswith("A drill") and all(it.label in played.text for it in hand)


def test_a_mistake_is_asked_until_it_is_right_and_then_leaves_the_list(play, tmp_path):
    assert "$6.28" in play("proker", f"{WRONG}r", seed=3).text
    assert "would have cost $6.28" in play("proker", "r<Enter>1<Enter>").text
    assert len(listed(tmp_path)) == 1
    played = play("proker", "r<Enter>1<Enter><Enter>34<Enter><Enter>")
    assert played.showed("Right. Line 5: High pair") and "1 right of 2" in said(played)
    assert not listed(tmp_path)


def test_the_list_has_only_what_is_a_mistake_in_the_game_in_play(play, tmp_path):
    royal, aces = parse_hand("As Ks Qs Js Ts"), parse_hand("3s 7s As Ah Jh")
    made = [Mistake(GAMES["deuces"], royal, 0), Mistake(JACKS, aces, 0b11100)]
    history_file(tmp_path).update(lambda _: History(mistakes=made))
    assert "tests: 1." in play("proker", "r").text
    trained(ignored_cents=100)(tmp_path)
    assert "no mistake" in said(play("proker", "r"))


def test_the_mistakes_of_an_old_game_and_an_old_history_join_the_list(play, tmp_path):
    saves.data_folder(tmp_path).mkdir()
    shutil.copy(SAMPLES / "History-1.json", history_file(tmp_path).path)
    shutil.copy(SAMPLES / "version-1.game", saves.data_file(tmp_path, "Last.game"))
    assert "tests: 2." in play("proker", "<Tab>r").text
    assert [it.hold for it in listed(tmp_path)] == [None, 31]
    assert not last_game(tmp_path).old_mistakes
