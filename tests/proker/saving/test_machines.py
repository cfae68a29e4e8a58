import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from proker.poker.game import Game, Hand, OldMistake, game_on
from proker.poker.rules import GameRules
from proker.saving import machines, saves
from proker.saving.training import training_file
from proker.study.judging import Training
from proker.words.phrase import Complaint
from shared.saving.json_file import Damaged
from tests.scenes.proker.casino import BAR_TOP, FLOOR

SAMPLES = Path(__file__).parents[1] / "samples"


def played(game):
    for _ in range(4):
        hand = Hand(game)
        game.grade(is_right=False)
        game.old_mistakes.append(OldMistake(tuple(hand.cards), 3, game.stake))
        hand.draw(3)
        hand.keep()
    return game


def test_the_samples_open(tmp_path):
    saves.data_folder(tmp_path).mkdir()
    for name in ("Machines", "Training"):
        shutil.copy(SAMPLES / f"{name}-1.json", saves.data_file(tmp_path, f"{name}.json"))
    assert machines.load(tmp_path) == FLOOR
    assert training_file(tmp_path).read() == Training(True, 5, False)
    game = saves.load_game(SAMPLES / "version-3.game")
    assert game == played(game_on(BAR_TOP._replace(lines=3), 42))


@pytest.mark.parametrize(
    "game",
    [
        Game(GameRules(), 1, money=5000, bet=100, lines=10),
        Game(
            GameRules()._replace(table=BAR_TOP.table),
            1,
            Fraction("1936.6"),
            risk_winnings=Fraction("-0.6"),
        ),
        game_on(FLOOR[2], 1),
        game_on(BAR_TOP._replace(coins=1, denomination=1, meters=(), pace=1), 1),
        game_on(BAR_TOP._replace(denomination=10_000, meters=()), 1),
    ],
)
def test_a_game_comes_back_whole(tmp_path, game):
    saves.save_game(tmp_path / "g", played(game))
    assert saves.load_game(tmp_path / "g") == game
    assert json.loads((tmp_path / "g").read_text())["version"] == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version": 3', '"version": 2'),
        ('"meter_cents": 117075', '"meter_cents": 117076'),
        ('"bet": 125', '"bet": 126'),
        ('"lines": 3', '"lines": 2'),
    ],
)
def test_a_game_that_contradicts_itself_is_damaged(tmp_path, old, new):
    (tmp_path / "g").write_text((SAMPLES / "version-3.game").read_text().replace(old, new))
    with pytest.raises(Complaint, match="damaged"):
        saves.load_game(tmp_path / "g")


def test_a_game_that_this_release_lacks_is_a_newer_ones(tmp_path):
    (tmp_path / "g").write_text((SAMPLES / "version-2.game").read_text().replace("joker-", "x"))
    with pytest.raises(Complaint, match="newer"):
        saves.load_game(tmp_path / "g")


def test_there_is_room_for_thirty_and_for_a_change_to_one_of_them(tmp_path):
    for number in range(30):
        machines.keep(tmp_path, BAR_TOP._replace(name=str(number)))
    with pytest.raises(Complaint, match="room for 30"):
        machines.keep(tmp_path, BAR_TOP)
    machines.keep(tmp_path, BAR_TOP, old_name="0")
    assert [it.name for it in machines.load(tmp_path)] == [*map(str, range(1, 30)), "Bar top"]


def test_a_number_that_is_none_of_the_choices_is_damage(tmp_path):
    machines.keep(tmp_path, BAR_TOP._replace(lines=4))
    with pytest.raises(Damaged):
        machines.load(tmp_path)
    training_file(tmp_path).update(lambda _: Training(ignored_cents=7))
    with pytest.raises(Damaged):
        training_file(tmp_path).read()


def test_a_damaged_list_is_kept_aside(tmp_path):
    twins = (SAMPLES / "Machines-1.json").read_text().replace("By the lifts", "BAR TOP")
    saves.data_folder(tmp_path).mkdir()
    saves.data_file(tmp_path, machines.FILE).write_text(twins)
    with pytest.raises(Damaged):
        machines.load(tmp_path)
    assert machines.keep(tmp_path, BAR_TOP).kept.read_text() == twins


@pytest.mark.parametrize(
    "name", ["Proker.config", "Last.game", "History.json", "Machines.json", "Training.json"]
)
def test_a_file_that_is_too_large_is_left_alone(play, tmp_path, name):
    large = json.dumps({"version": 9, "more": "x" * 2_000_000})
    saves.data_folder(tmp_path).mkdir()
    saves.data_file(tmp_path, name).write_text(large)
    keys = "<Space>c<Enter><Enter> *<Down><Right><Enter><Space> $<Enter><Tab*2><Enter><Space>"
    play("proker", keys + "<Tab*2><Enter><Space>q")
    assert saves.data_file(tmp_path, name).read_text() == large
    assert not list(saves.data_folder(tmp_path).glob("*.bad"))
    assert any(path.stat().st_size < 9000 for path in saves.data_folder(tmp_path).glob("*.game"))
