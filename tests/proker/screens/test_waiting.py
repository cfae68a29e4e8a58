"""The table, while the chart is still being worked out."""

import pytest

from tests.proker.screens.watching import chart_takes, timed_waits
from tests.scenes.proker.casino import trained
from tests.scenes.proker.play import MISTAKE

BAR = "█░"


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ("<Enter>1<Enter>", {"warn": True, "against_chart": True}),
        (MISTAKE, {"against_chart": True}),
        ("!<Enter>", {"against_chart": True}),
        ("d<Enter>", {"against_chart": True}),
        ("*<Down*2><Right><Enter>", {}),
    ],
    ids=["warning", "coach", "timed test", "answer", "options"],
)
def test_what_needs_the_chart_works_it_out_under_a_bar(play, tmp_path, monkeypatch, keys, options):
    trained(**options)(tmp_path)
    chart_takes(monkeypatch, 10)
    waits = timed_waits(monkeypatch)
    assert BAR in play("proker", f"{keys}<Wait*2>", seed=3, patience=0).line(11)
    assert waits[-2:] == [0, 0]


def test_a_drill_shows_its_hand_at_once_and_the_line_when_the_chart_comes(play, monkeypatch):
    chart_takes(monkeypatch, 10)
    asked = play("proker", "d<Wait*3>", seed=3, patience=0)
    assert "A drill" in asked.text and not asked.showed(BAR)
    early, late = (play("proker", f"d<Enter><Wait*{it}>", seed=3, patience=0) for it in (3, 20))
    assert "Not the best" in early.text and "Line " not in early.text and "Line " in late.text


def test_the_coach_names_the_line_as_soon_as_the_chart_is_ready(play, monkeypatch):
    chart_takes(monkeypatch, 3)
    waits = timed_waits(monkeypatch)
    played = play("proker", f"{MISTAKE}<Wait*11>", seed=3, patience=0)
    assert played.showed("The chart is being worked out") and "Line 5: High pair" in played.text
    assert waits[-4:] == [0] * 4
