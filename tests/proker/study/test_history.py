import json
import shutil
from pathlib import Path

import pytest

from proker.poker.parsing import parse_hand
from proker.poker.variants import JACKS
from proker.saving import saves
from proker.saving.history import history_file
from proker.study.history import History, Mistake, Tally, kind_of
from shared.errors import TooLarge
from shared.saving.json_file import Damaged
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


def test_an_unknown_kind_of_decision_is_damage(tmp_path):
    history_file(tmp_path).update(lambda _: History({"bluff": Tally(1, 1)}))
    with pytest.raises(Damaged):
        history_file(tmp_path).read()


def test_the_file_may_have_half_a_million_bytes(tmp_path):
    file, sample = history_file(tmp_path), (SAMPLES / "History-1.json").read_bytes()
    file.path.parent.mkdir()
    file.path.write_bytes(sample.ljust(500_000))
    assert file.read().total.hands == 1
    file.path.write_bytes(sample.ljust(500_001))
    with pytest.raises(TooLarge):
        file.read()


def test_the_last_500_stretches_and_300_mistakes_are_kept():
    old, new = (Mistake(JACKS, parse_hand(it), 0) for it in ("As Ks Qs Js 9d", "Js Jh 2d 5c 8c"))
    history = History({}, [Tally(20, 20)] * 500, [old] * 300).count("pair", Tally(1, 0)).note(new)
    assert history.trend == [Tally(20, 20)] * 499 + [Tally(1, 0)]
    assert history.mistakes == [old] * 299 + [new]


@pytest.mark.parametrize(
    ("typed", "held", "kind"),
    [
        ("Kh 9s 7d 4c 2d", 0, "fresh"),
        ("Kh 9s 7d 4c 2d", 1, "high_cards"),
        ("Kh Qs Jd 4c 2d", 3, "high_cards"),
        ("Kh Qs Jd Tc 2d", 4, "straight"),
        ("Jh Ts 9d 4c 2d", 3, "straight"),
        ("Kh Qh 7d 4c 2d", 2, "royal"),
        ("9h 8h 6h Kc 2d", 3, "straight_flush"),
        ("9h 8h 6h 2h Kd", 4, "flush"),
        ("9h 9s 6h 2h Kd", 2, "pair"),
        ("9h 9s 9d 2h Kd", 3, "made"),
        ("9h 8s 7d 6h 5d", 5, "made"),
    ],
)
def test_a_decision_is_named_for_the_cards_to_hold(typed, held, kind):
    assert kind_of(parse_hand(typed), 2**held - 1, JACKS) == kind
