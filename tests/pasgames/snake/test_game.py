from random import Random

import pytest

from pasgames.snake import game, rules
from tests.pasgames.playing import said, sprites
from tests.scenes.scripts import until
from tests.shared.runner.dealing import Dealing


@pytest.mark.parametrize(
    ("keys", "ending"), [("jj", "escape with $25.00"), ("ju", "eaten you, and your $25.00")]
)
def test_snake(play, monkeypatch, keys, ending):
    class Arranged(rules.Pit):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.treasure, self.door = (5, 5), (5, 6), (5, 7)
            self.snake = [(4 - n // 5, 10 - n) for n in range(6)]

    monkeypatch.setattr(game, "Pit", Arranged)
    assert ending in said(play("snake", keys))


def test_a_round_by_clicks_alone(play):
    pit = rules.Pit(Random(7))
    treasure, door = (
        f"<Click:{3 + row},{3 + 2 * column}>" for row, column in (pit.treasure, pit.door)
    )
    walk = until("Play again", door, first=treasure * 5)
    assert said(play("snake", walk, seed=7)) == "You escape with $25.00!"


def test_there_is_no_standing_still_and_no_way_through_the_wall(play):
    start = play("snake", "", seed=7)
    clicked = play("snake", "<Click:{},{}>".format(*start.screen.focus), seed=7)
    assert clicked.lines[:21] == start.lines[:21] and "Move with" in said(clicked)
    assert said(play("snake", "u" * 14, seed=7)) == "The wall is in the way."


def test_the_takings_rise_once(play):
    found, later = (sprites(play("snake", keys, seed=7)) for keys in ("nnhhh", "nnhhhu"))
    assert found["takings"].fleeting and "takings" not in later
    assert later["you"].row == found["you"].row - 1 and later["you"].seconds


def test_leaving_with_nothing_is_no_win(play, monkeypatch):
    class ByTheDoor(rules.Pit):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.treasure, self.door = (5, 5), (9, 9), (5, 6)
            self.snake = [(12, 20 + n) for n in range(6)]

    monkeypatch.setattr(game, "Pit", ByTheDoor)
    played = play("snake", "j", seed=None, chance=Dealing(7))
    assert "It takes treasure to win" in said(played) and "Won 0" in played.text
