from random import Random

import pytest

from pasgames.kit.view import MESSAGE_ROW, NEWS
from pasgames.snake import rules
from shared.art import tunes
from shared.saving.players import FIRST
from shared.saving.records import records_file
from shared.saving.waiting import waiting_files
from shared.screen import keys as named
from tests.pasgames.playing import sprites
from tests.scenes.scripts import until


@pytest.fixture
def arrange(monkeypatch):
    """To your right are the treasure and then the door. The snake lies above them."""

    def arrange(cash, treasure=(5, 6)):
        def arranged(_):
            snake = [(1, 9), (2, 8), (3, 7), (4, 6), (4, 5)]
            return rules.Pit((5, 5), (5, 7), treasure, snake, cash)

        monkeypatch.setattr(rules.Pit, "dealt", arranged)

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
    pit = rules.Pit.dealt(Random(7))
    treasure, door = (
        f"<Click:{3 + row},{3 + 2 * column}>" for row, column in (pit.treasure, pit.door)
    )
    walk = until("Play again", door, first=treasure * 5)
    assert play("snake", walk, seed=7).message == "You escape with $25.00!"


def test_there_is_no_standing_still_and_no_way_through_the_wall(play):
    start = play("snake", "", seed=7)
    clicked = play("snake", "<Click:{},{}>".format(*start.screen.focus), seed=7)
    assert clicked.lines[:21] == start.lines[:21] and "Move with" in clicked.message
    assert play("snake", "u" * 9, seed=7).message == "The wall is in the way."
    assert play("snake", "xu", seed=7).message == start.message


def test_leaving_with_nothing_is_no_win_and_no_disaster(play, arrange):
    arrange(0, treasure=(9, 9))
    played = play("snake", "jj", seed=None)
    assert "It takes treasure to win" in played.message and "Won 0" in played.text
    assert played.style(MESSAGE_ROW, 2) == NEWS and played.terminal.tunes == [tunes.LOSE]
    assert played.status.endswith("Loot $0.00")


def test_no_other_key_moves_you(play):
    others = {*map(chr, range(33, 127)), *named.NAMED, "<Space>"} - {*"unhjqUNHJQ?<", *named.STEPS}
    others -= {named.ESCAPE, named.F1}
    start = play("snake", "", seed=7).screen.focus
    assert [key for key in others if play("snake", key, seed=7).screen.focus != start] == []


def test_q_gets_out_with_the_cash_as_the_door_does(play, arrange):
    arrange(50)
    assert play("snake", "jq", seed=None).message == "You escape with $75.00!"
    assert records_file(FIRST).read()["snake"] == (1, 1, 7500) and not waiting_files(FIRST)


def test_q_before_the_first_step_loses_no_round(play):
    assert play("snake", "q", seed=None).ended and not records_file(FIRST).read()
