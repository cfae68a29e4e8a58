from random import Random

import pytest

from pasgames.kit.view import NEWS
from pasgames.snake import game, rules
from shared.art import tunes
from tests.pasgames.playing import said, sprites
from tests.scenes.scripts import until
from tests.shared.runner.dealing import Dealing


@pytest.fixture
def arrange(monkeypatch):
    """To your right are the treasure and then the door. Each game starts with the next loot."""

    def arrange(*loots, treasure=(5, 6)):
        purses = iter(loots)

        class Arranged(rules.Pit):
            def __init__(self, *arguments):
                super().__init__(*arguments)
                self.you, self.treasure, self.door, self.loot = (
                    (5, 5),
                    treasure,
                    (5, 7),
                    next(purses),
                )
                self.snake = [(4 - n // 5, 10 - n) for n in range(6)]

        monkeypatch.setattr(game, "Pit", Arranged)

    return arrange


@pytest.mark.parametrize(
    ("keys", "ending", "tune"),
    [("jj", "escape with $25.00", tunes.WIN), ("ju", "eaten you, and your $25.00", tunes.LOSE)],
)
def test_snake(play, arrange, keys, ending, tune):
    arrange(0)
    played = play("snake", keys)
    assert ending in said(played) and played.terminal.tunes == [tunes.PAY, tune]


def test_the_title_has_the_best_of_a_visit_that_keeps_no_record(play, arrange):
    arrange(50, 0, 0)
    assert play("snake", "jjyjjy").status.endswith("Loot $0.00  Best $75.00")


@pytest.mark.parametrize(("loot", "is_red"), [(75, False), (100, True)])
def test_the_snakes_eyes_redden_at_100_dollars(play, arrange, loot, is_red):
    arrange(loot)
    assert sprites(play("snake", ""))["head"].arguments[-1] == is_red


def test_nothing_glides_into_a_new_game_and_the_hat_falls_after_the_last_step(play, arrange):
    arrange(0, 0)
    start, eaten = (sprites(play("snake", keys)) for keys in ("", "ju"))
    assert start["you"].seconds == start["head"].seconds == 0
    assert eaten["hat"].delay == eaten["head"].seconds > 0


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
    assert said(play("snake", "xu", seed=7)) == said(start)


def test_the_takings_rise_once(play):
    found, later = (sprites(play("snake", keys, seed=7)) for keys in ("nnhhh", "nnhhhu"))
    assert found["takings"].fleeting and "takings" not in later
    assert found["takings"].row < found["takings"].via[0][0] < found["you"].row
    assert later["you"].row == found["you"].row - 1 and later["you"].seconds


def test_leaving_with_nothing_is_no_win_and_no_disaster(play, arrange):
    arrange(0, treasure=(9, 9))
    played = play("snake", "jj", seed=None, chance=Dealing(7))
    assert "It takes treasure to win" in said(played) and "Won 0" in played.text
    assert played.style(22, 2) == NEWS and played.terminal.tunes == [tunes.LOSE]
    assert played.status.endswith("Loot $0.00")
