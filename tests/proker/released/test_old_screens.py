"""What the screens of an earlier release offered to programs."""

from importlib import import_module

import pytest

from proker.poker.game import Game
from proker.poker.parsing import parse_hand
from proker.poker.rules import Preferences, Rules
from proker.solver.one_hand import solve
from proker.words.voice import Voice

scene, drawing = (import_module(f"proker.screens.{it}") for it in ("scene", "drawing"))


class Sitting(Voice):
    french = False

    def __init__(self, **wishes):
        self.preferences, self.game = Preferences(**wishes), Game(Rules(), 1)


@pytest.mark.parametrize(
    ("row", "column", "key"),
    [(1, 1, "<F8>"), (2, 1, "<F1>"), (12, 5, "1"), (12, 70, "5"), (21, 60, "K"), (25, 1, None)],
)
def test_a_click_stands_for_a_key(row, column, key):
    table = scene.Scene([None] * 5, buttons=[[scene.Button("K", "K", ())]])
    assert scene.key_for_click(table, row, column) == key


def test_a_verdict_is_in_money_or_in_chance():
    holds = solve(parse_hand("Kh Qh Jh Th Kd"), Rules().table)
    draw, kings = holds[0b01111], holds[0b11111]  # 924/47 with 23 wins in 47, and a sure 1
    assert drawing.verdict(Sitting(), kings, draw, 47) == "That cost you $877.00 on average."
    said = drawing.verdict(Sitting(for_chance=True), draw, kings, 47)
    assert said == "That cost you 51.064% of your chance."
