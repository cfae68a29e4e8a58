from random import Random

import pytest

from pasgames.kit.view import MESSAGE_ROW, NEWS
from pasgames.snake import game, rules
from shared.art import tunes
from shared.screen import keys as named
from tests.pasgames.playing import sprites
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
def test_the_door_keeps_the_loot_and_the_snake_takes_it(play, arrange, keys, ending, tune):
    arrange(0)
    played = play("snake", keys)
    assert ending in played.message and played.terminal.tunes == [tunes.PAY, tune]


@pytest.mark.parametrize(("loot", "is_red"), [(75, False), (100, True)])
def test_the_snakes_eyes_redden_at_100_dollars(play, arrange, loot, is_red):
    arrange(loot)
    assert sprites(play("snake", ""))["head"].arguments[-1] == is_red


def test_a_round_by_clicks_alone(play):
    pit = rules.Pit(Random(7))
    treasure, door = (
        f"<Click:{3 + row},{3 + 2 * column}>" for row, column in (pit.treasure, pit.door)
    )
    walk = until("Play again", door, first=treasure * 5)
    assert play("snake", walk, seed=7).message == "You escape with $25.00!"


def test_there_is_no_standing_still_and_no_way_through_the_wall(play):
    start = play("snake", "", seed=7)
    clicked = play("snake", "<Click:{},{}>".format(*start.screen.focus), seed=7)
    assert clicked.lines[:21] == start.lines[:21] and "Move with" in clicked.message
    assert play("snake", "u" * 14, seed=7).message == "The wall is in the way."
    assert play("snake", "xu", seed=7).message == start.message


def test_leaving_with_nothing_is_no_win_and_no_disaster(play, arrange):
    arrange(0, treasure=(9, 9))
    played = play("snake", "jj", seed=None, chance=Dealing(7))
    assert "It takes treasure to win" in played.message and "Won 0" in played.text
    assert played.style(MESSAGE_ROW, 2) == NEWS and played.terminal.tunes == [tunes.LOSE]
    assert played.status.endswith("Loot $0.00")


def test_no_other_key_moves_you(play):
    others = {*map(chr, range(33, 127)), *named.NAMED, "<Space>"} - {*"unhjUNHJ?<", *named.STEPS}
    others -= {named.ESCAPE, named.F1}
    start = play("snake", "", seed=7).screen.focus
    assert [key for key in others if play("snake", key, seed=7).screen.focus != start] == []
