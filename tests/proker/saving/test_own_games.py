"""Version 4 of the games and rules, and version 2 of the history and the training options."""

import shutil
from pathlib import Path

import pytest

from proker.glass import read_glass
from proker.poker.game import Game, Hand, game_on
from proker.poker.parsing import parse_hand
from proker.poker.rules import GameRules
from proker.saving import saves
from proker.saving.history import history_file
from proker.saving.training import training_file
from proker.study.history import History, Mistake, Tally
from proker.study.judging import Training
from tests.proker.screens.watching import last_game
from tests.scenes.proker.casino import BAR_TOP

SAMPLES = Path(__file__).parents[1] / "samples"
GLASS = "name Eights\nroyal flush 800\nfour 8 80\nfour of a kind 25\nflush 6\npair 10-A 1\n"
EIGHTS = read_glass(GLASS)
HISTORY = History(
    {"pair": Tally(2, 1, 5, 1)},
    [Tally(2, 1, 5, 1)],
    [
        Mistake(EIGHTS.variant, parse_hand("8s 8h 2d 5c Kc"), 16),
        Mistake(BAR_TOP.variant, parse_hand("As Ks Qs Js 9d"), None),
    ],
)


def dealt():
    glass = tuple(5 * pay for pay in EIGHTS.pays)
    machine = BAR_TOP._replace(variant=EIGHTS.variant, glass=glass, meters=()).with_meter(1, 12_345)
    game = game_on(machine, 42)
    Hand(game)
    return game


def test_the_samples_open(tmp_path):
    assert saves.load_game(SAMPLES / "version-4.game") == dealt()
    assert saves.load_rules(SAMPLES / "version-4.rules") == GameRules(EIGHTS, hands=50)
    saves.data_folder(tmp_path).mkdir()
    shutil.copy(SAMPLES / "History-2.json", history_file(tmp_path).path)
    assert history_file(tmp_path).read() == HISTORY
    shutil.copy(SAMPLES / "Training-2.json", training_file(tmp_path).path)
    assert training_file(tmp_path).read() == Training(True, 5, False, 16)


@pytest.mark.parametrize(
    "game",
    [
        Game(GameRules(EIGHTS), 1),
        game_on(BAR_TOP.with_meter(2, 4_050), 1),
        game_on(BAR_TOP._replace(meters=(), super_times_pay=True), 1),
        dealt(),
    ],
)
def test_a_game_comes_back_whole_from_a_version_that_earlier_releases_leave_alone(tmp_path, game):
    saves.save_game(tmp_path / "g", game)
    assert saves.load_game(tmp_path / "g") == game
    assert '"version": 4' in (tmp_path / "g").read_text()


def test_a_glass_from_the_command_line_is_played_and_outlives_its_file(play, tmp_path):
    (path := tmp_path / "eights.txt").write_text(GLASS)
    play("proker", "<Enter><Enter>q", "--glass", str(path), "--as-typed")
    path.unlink()
    assert "Eights" in play("proker", "<Space><Enter><Enter>").text
    assert (last_game(tmp_path).table, last_game(tmp_path).hands) == (EIGHTS, 2)
