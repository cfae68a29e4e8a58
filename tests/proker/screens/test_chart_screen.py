import re

import pytest

from proker.chart.tutor import chart_for
from proker.poker.pay_table import PayTable
from proker.poker.rules import Rules
from proker.poker.variants import GAMES
from shared.saving.user import user_folder
from tests.driver import clicking
from tests.scenes.proker.folders import configured
from tests.scenes.proker.ready_chart import every_game_charted


def chosen(played):
    return int(played.line(played.screen.focus[0])[2:4])


@pytest.mark.parametrize("french", [False, True])
def test_paging_shows_every_line_whole(play, tmp_path, french):
    every_game_charted()
    table = PayTable(GAMES["joker-kings"])
    configured(Rules(table), french=french)(tmp_path)
    screens = play("proker", "x<PgDn*6>").history
    words = [" ".join(re.sub(r"\(?(Jk|\w+[♣♦♥♠])\)?|[║▲▼]", " ", text).split()) for text in screens]
    chart = chart_for(table)
    for row in range(len(chart.lines)):
        assert any(f"{row + 1}. {chart.hold_words(row)[french]} " in it for it in words)


def test_keys_move_the_bar_and_the_focus(play):
    moves = ("<Down*2>", "<Up>", "<End><Down>", "<PgDn>", "<PgDn><PgUp>", "<End><Home>")
    assert [chosen(play("proker", f"x{it}")) for it in moves] == [3, 27, 1, 13, 1, 1]


def test_one_click_chooses_a_line_and_another_drills_it(play):
    assert chosen(play("proker", clicking("x", ["Low pair"]))) == 9
    assert "A drill" in play("proker", clicking("x", ["Low pair"], ["Low pair"])).text


def test_working_out_a_chart_can_be_stopped_and_goes_on_from_there(play):
    (user_folder() / "charts.json").unlink()
    played = play("proker", "x<Wait*30><Escape>x", patience=0)
    bars = [it.count("█") for it in played.history if "Working it out" in it]
    assert "Working it out" not in played.history[-2] and bars[-1] >= bars[-2]
