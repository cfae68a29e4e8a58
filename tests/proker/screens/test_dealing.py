"""What is seen and heard while the cards turn."""

import re

import pytest

from proker.poker.rules import PRESETS
from shared.art import tunes
from tests.proker.screens.watching import said, shown_at_once
from tests.scenes.proker.folders import configured


def face_up(labels):
    return "".join(re.findall(r"([1-5]) (?:10|[2-9JQKA])[♣♦♥♠]", labels))


def test_the_cards_turn_one_by_one_with_a_click_for_each(play):
    played = play("proker", "<Enter>34<Enter>", seed=3)
    frames = [face_up(screen.split("\n")[19]) for screen in played.history]
    assert frames[1:7] == ["", "1", "12", "123", "1234", "12345"]
    assert frames[-4:] == ["34", "134", "1234", "12345"]
    deal, draw, pay = played.terminal.tunes
    assert [sum(hertz > 0 for hertz, _ in tune) for tune in (deal, draw)] == [5, 3]
    assert pay == tunes.PAY and played.terminal.beeps == 1  # this terminal has no tunes


def test_the_discards_go_at_once(play, monkeypatch):
    shown = shown_at_once(monkeypatch)
    play("proker", "<Enter>34<Enter>", seed=3, patience=0)
    _, screen = shown
    assert screen.line(20).split() == ["3", "A♠", "HELD", "4", "A♥", "HELD"]
    assert said(screen) == ""


def test_the_lines_turn_one_by_one(play):
    played = play("proker", "<Enter>12345<Enter>", "--lines", "3", seed=3)
    assert [screen.count("$5") - 1 for screen in played.history[-3:]] == [1, 2, 3]


@pytest.mark.parametrize(("guess", "tune"), [("<Up>", tunes.MATCH), ("<Down>", tunes.MISS)])
def test_a_risk_shows_its_card_face_down_and_sounds_its_result(play, tmp_path, guess, tune):
    configured(PRESETS[1])(tmp_path)
    played = play("proker", f"<Enter>b<Enter>{guess}", seed=39, patience=0)
    assert played.line(20).split() == ["8♣", "to", "beat", "?"]
    assert said(played) == "" and "Keep" not in played.text
    assert played.terminal.tunes[-1] == tune
