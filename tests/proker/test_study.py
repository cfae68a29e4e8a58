import io
import json
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from proker.chart import shelf
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.saving import saves
from proker.solver.returns import expected_return
from proker.study.history import History, Tally, history_file
from shared.saving.user import user_folder
from tests.proker.every_deal import return_of_playing
from tests.scenes.proker import MISTAKE

NINE_SIX = PayTable(JACKS)
SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def answers(command, monkeypatch):
    def answers(hands, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(hands)))
        return command("proker", "chart", "--play", *flags)[1].splitlines()

    return answers


@pytest.mark.slow
def test_a_derived_chart_is_short_good_and_kept(command):
    chart = json.loads(command("proker", "chart", "--lines", "16", "--json")[1])
    assert len(chart["lines"]) <= 16
    assert 0 < expected_return(NINE_SIX) - Fraction(chart["return"]) <= Fraction("0.0009")
    assert shelf.recall(NINE_SIX, 16).value == Fraction(chart["return"])


@pytest.mark.slow
def test_the_stated_return_is_that_of_playing_by_the_chart(command, answers):
    (user_folder() / "charts.json").unlink()
    stated = Fraction(json.loads(command("proker", "chart", "--json")[1])["return"])
    assert return_of_playing(answers, NINE_SIX) == stated
    assert expected_return(NINE_SIX) - stated <= Fraction("0.00002")


@pytest.mark.slow
def test_the_coach_works_the_chart_out_while_nobody_types(play):
    (user_folder() / "charts.json").unlink()
    assert "Line 5" not in play("proker", MISTAKE, seed=3, patience=0).text
    assert "Line 5" in play("proker", "<Enter>1<Enter>", seed=3, history=False).text


def test_each_example_is_played_by_its_own_line(command, answers):
    examples = json.loads(command("proker", "chart", "--json")[1])["examples"]
    played = answers([f"{it['hold']} {it['discard']}" for it in examples])
    assert played == [f"{n} {it['hold']}".strip() for n, it in enumerate(examples, 1)]
    assert answers(["js 4c JD 7h 2s\r", ""]) == ["5 Js Jd"]


def test_the_chart_is_one_page(command, tool, tmp_path):
    command("proker", "chart", "--pdf", "chart.pdf")
    read = [tool("pdftotext"), "-layout", tmp_path / "chart.pdf", "-"]
    text = subprocess.run(read, capture_output=True, text=True, check=True).stdout
    assert text.count("\f") == 1 and "99.5429%" in text and "draw five" in text


def test_the_coach_owns_up_to_an_exception(play):
    plain, odd = (play("proker", f"a{it}<Enter>").text for it in ("JsJd4c7h2s", "2sTc9d4cKc"))
    assert "Line 5: High pair" in plain and "exception" not in plain
    assert "exception" in odd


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


def test_a_mistake_is_drilled_until_it_is_right(play, tmp_path):
    drill = "d<Down*2><Enter> 1<Enter><Enter>"
    play("proker", MISTAKE + drill, seed=3)
    assert history_file(tmp_path).read().mistakes
    assert "1 right of 2" in play("proker", drill + "34<Enter><Enter>").text
    assert not history_file(tmp_path).read().mistakes


def test_a_drill_changes_no_deal(play):
    drilled = play("proker", "d<Enter><Enter><Escape> x<Down*6><Enter><Enter><Escape*2> <Enter>")
    assert (
        drilled.showed("A drill") and drilled.lines[7:20] == play("proker", "<Enter>").lines[7:20]
    )


def test_a_thousand_hands_at_once(play, tmp_path):
    assert "1,000 hands" in play("proker", "z<Up><Enter><Down*3><Enter>").text
    assert saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE)).hands == 1000


def test_a_pay_never_becomes_another_number(play):
    assert "9762" not in play("proker", "u<Down>976.2<Down>").text
    assert "100.0000%" in play("proker", "u<Down>976<Enter>").text
