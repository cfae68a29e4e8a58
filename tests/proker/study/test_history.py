import json
import shutil
from pathlib import Path

import pytest

from proker.poker.parsing import parse_hand
from proker.poker.variants import JACKS
from proker.saving import saves
from proker.study.history import History, Tally, history_file, kind_of
from tests.scenes.proker.play import MISTAKE

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_history_outlives_games_and_leaves_out_helped_hands(play, command, tmp_path):
    for _ in range(2):
        play("proker", MISTAKE + "<Enter>b<Enter> <Enter>hx<Enter>", seed=3)
    (pair,) = json.loads(command("proker", "history", "--json")[1])["kinds"].values()
    assert (pair["hands"], pair["right"], round(pair["dollars"], 2)) == (2, 0, 12.56)
    assert "pair,2,0,12.56," in command("proker", "history", "--csv")[1]
    assert saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE)).hands == 3


def test_a_kinds_lost_return_is_over_all_hands_and_a_stretchs_over_its_own():
    history = History({"pair": Tally(10, 9, 5, 1), "made": Tally(90, 90)}, [Tally(50, 49, 5, 1)])
    lost = [line.split(",")[-1] for line in history.as_csv().splitlines()[1:]]
    assert lost == ["1.0000", "0.0000", "1.0000", "2.0000"]


def test_a_history_of_version_1_opens(tmp_path):
    path = history_file(tmp_path).path
    path.parent.mkdir()
    shutil.copy(SAMPLES / "History-1.json", path)
    history = history_file(tmp_path).read()
    assert (history.total.hands, history.total.right, len(history.mistakes)) == (1, 0, 1)


def test_figures_that_cancel_are_damage(play, command, tmp_path):
    tally = {"hands": 1, "right": 0, "dollars": 1e308, "bets": -1e308}
    odd = json.dumps({"version": 1, "kinds": {"pair": tally}, "trend": [], "mistakes": []})
    saves.data_folder(tmp_path).mkdir()
    history_file(tmp_path).path.write_text(odd)
    status, _, said = command("proker", "history")
    assert status == 1 and "History.json is damaged" in said
    play("proker", MISTAKE, seed=3)
    assert saves.data_file(tmp_path, "History.json.bad").read_text() == odd


@pytest.mark.parametrize(("hold", "kind"), [(0, "fresh"), (1, "high_cards")])
def test_one_high_card_is_not_a_fresh_hand(hold, kind):
    assert kind_of(parse_hand("Kh 9s 7d 4c 2d"), hold, JACKS) == kind
