"""Stages that wait. What holds for every game is in tests/test_waiting_games.py."""

import json
from random import Random

import pytest

from dtq import score_file
from dtq.keyboard import CELL_KEYS
from dtq.progress import Progress, Settings
from dtq.stages import STAGES
from shared.errors import FileProblem
from shared.runner.replay import spell_keys
from shared.saving import head_to_head, saved_game
from shared.saving.players import FIRST
from shared.saving.records import records_file
from shared.saving.waiting import waiting_files
from tests.scenes.dtq import FOR_TWO
from tests.test_waiting_games import store, version_1

EXIT = "<Escape><Escape>"


@pytest.fixture
def sit(play):
    """Each step is keys, or the number of the waiting stage's cells to turn up in sets."""

    def sit(*steps, **settings):
        def keys(_):
            for step in steps:
                yield step if isinstance(step, str) else spell_keys(in_sets()[:step])

        return play("dtq", keys, seed=None, chance=Random(1), **settings)

    return sit


def waiting():
    return json.loads(waiting_files(FIRST)[0].read_text())["position"]["match"]


def in_sets():
    """The keys that finish the turn, and then take every set that is left."""
    match = waiting()
    faces, turned = match["faces"], match["turned"]
    down = [at for at, owner in enumerate(match["owners"]) if owner is None and at not in turned]
    down.sort(key=lambda at: (not turned or faces[at] != faces[turned[0]], faces[at]))
    return [CELL_KEYS[len(faces)][at] for at in down]


BEGUN = ("1 2 1 w", 3)


def test_a_continued_stage_counts_once_and_then_waits_no_more(sit, tmp_path):
    sit(*BEGUN, EXIT)
    played = sit("c", 14)
    assert played.showed("Stage 1: Deux, 18 cells, level 1. You 4, me 0")
    assert "Next is stage 2" in played.text
    assert score_file.load(tmp_path)[0].stage.number == 2 and waiting_files(FIRST) == []
    assert records_file().read() == {"dtq": (1, 1, 1)}


def test_a_stage_in_which_no_cell_was_turned_does_not_wait(sit):
    assert sit(f"1 1 1<Right>{EXIT}").ended and waiting_files(FIRST) == []


def test_a_swap_is_saved_at_once(sit):
    sit(*BEGUN, "<Tab>")
    assert "You 0, me 4" in sit().text


@pytest.mark.parametrize("keys", ["<PgUp>y", "<Escape>6n"])
def test_a_stage_that_is_given_up_is_played_and_lost(sit, keys):
    sit(*BEGUN, keys)
    assert waiting_files(FIRST) == [] and records_file().read() == {"dtq": (1, 0, None)}


def test_practice_that_is_given_up_is_no_loss(sit):
    sit("2 1 1 1 2 1 1 1 w")
    assert "Play or Practise?" in sit("n").text and records_file().read() is None


def test_choosing_again_asks_before_it_gives_up_a_stage(sit):
    assert "is waiting" in sit(*BEGUN, "<Escape>6").text


def test_a_stage_from_another_folder_moves_no_place(sit, tmp_path):
    sit(*BEGUN)
    score_file.save(tmp_path, Progress(STAGES[14]), Settings(keyboard=True))
    assert "your place is stage 15" in sit("c", 14).text
    assert score_file.load(tmp_path)[0] == Progress(STAGES[14])


def test_a_win_that_could_not_be_saved_is_saved_next_time(sit, tmp_path, monkeypatch):
    def merge(*arguments):
        if not waiting()["owners"].count(None):
            raise FileProblem("no room")
        return usual(*arguments)

    sit(*BEGUN)
    usual = score_file.merge
    with monkeypatch.context() as full_disk:
        full_disk.setattr(score_file, "merge", merge)
        assert "Score file required" in sit("c", 14).text
    assert "Next is stage 2" in sit("c").text
    assert records_file().read() == {"dtq": (1, 1, 1)}


def test_a_win_that_version_1_counted_moves_the_place_and_is_not_counted_again(sit):
    (sample,) = (it for it in version_1("dtq") if "could not be saved" in it["about"])
    store("dtq-0000000000000007.jsonl", sample["file"])
    assert "Next is stage 2" in sit("c").text and records_file().read() is None


def test_the_computers_turn_goes_on_where_it_was_left(sit):
    sit("2 2 1 1 2 1 1 1 wer")
    unbroken = waiting()
    sit("n 2 2 1 1 2 1 1 1 w")
    sit("<Wait*0>c er<Space><Space>", patience=0)
    assert (waiting()["side"], len(waiting()["turned"])) == (1, 2)
    sit("c")
    assert waiting() == unbroken


def test_on_leaving_you_are_told_if_the_stage_could_not_be_saved(sit, monkeypatch):
    monkeypatch.setattr(saved_game, "SIZE_LIMIT", 10)
    assert "last moves were not saved" in sit(f"1 2 1 w{EXIT}").text


def test_two_peoples_score_waits_between_boards_and_counts_head_to_head(sit):
    result = sit(f"{FOR_TWO}<Enter><Escape>2 1 w", 17)
    assert "Head to head" in result.text and "Bob goes first" in result.text
    assert sit("c w").showed("Ann 1, Bob 0") and waiting()["side"] == 1
    assert head_to_head.scores_file().read() == [("dtq", ("Ann", "Bob"), (1, 0))]


def test_f2_goes_to_and_fro_and_both_games_wait(sit):
    played = sit(*BEGUN, "<F2>Ann<Enter>Bob<Enter><Enter> w <F2>")
    assert "You 4, me 0" in played.text and len(waiting_files(FIRST)) == 2


def test_the_board_is_remembered_and_a_handicap_only_for_its_owner(sit):
    sit(f"{FOR_TWO}<Right><Down><Right><Down><Right><Enter><Space>")
    assert waiting()["stage"] == {"clones": 3, "cells": 24, "level": 1}
    for names, handicap in (("Cy<Enter>Ann", (1, 2)), ("Cy<Enter>Di", (0, 1))):
        sit(f"n<F2>n {names}<Enter><Enter><Space>")
        match = waiting()
        assert (match["handicap"]["side"], match["handicap"]["tries"]) == handicap
        assert match["stage"]["cells"] == 24
