from random import Random

import pytest

from pasgames.wumpus.cave import SPOTS
from pasgames.wumpus.rules import Ending, new_hunt
from shared.art import tunes
from shared.saving.records import Record, records_file
from tests.driver import clicking
from tests.pasgames.playing import sprites
from tests.scenes.pasgames.wumpus import NEAR_HIM

HUNT = new_hunt(True, Random(7))  # you are in 16, next to 14, 15 and 17; the Wumpus is in 7


@pytest.fixture
def hunt(play, monkeypatch):
    """Plays the cave of seed 7, in a game that is kept."""
    monkeypatch.setattr("pasgames.wumpus.game.new_hunt", lambda *_: new_hunt(True, Random(7)))
    return lambda keys: play("wumpus", keys, seed=None, chance=Random(1))


def on_room(room, action="Click:"):
    x, y = SPOTS[HUNT.spots[room - 1]]
    return f"<{action}{2 + y // 2},{1 + x}>"


def map_of(played):
    return "\n".join(line[:57] for line in played.lines[1:20])


@pytest.mark.parametrize(("rooms", "is_refused"), [("1,2,3,4,5", False), ("1,2,3,4,5,6", True)])
def test_an_arrow_flies_through_five_rooms_at_most(hunt, rooms, is_refused):
    assert hunt(f"s{rooms}<Enter>").showed("from 1 to 5 rooms") == is_refused


def test_a_command_can_be_taken_back(hunt):
    played = hunt("s<Enter>m<Backspace>m17<Enter>")
    assert played.message == "You are in room 17." and "Turns 1" in played.status


def test_a_round_by_clicks_alone_with_a_crooked_arrow(play):
    walk = "".join(map(on_room, (14, 15, 13, 3, 1, 2, 1, 4, 5)))
    path = on_room(6, "Point:press,") + on_room(7, "Point:press,")
    played = play("wumpus", clicking(walk, ["Shoot an"], path, ["Shoot"]), seed=7)
    assert played.showed("rooms? 6 7") and played.message == Ending.SLAIN.value


def test_each_room_is_drawn_where_its_spot_is(hunt):
    shown = sprites(played := hunt("gy"))
    for room, spot in enumerate(HUNT.spots, 1):
        x, y = SPOTS[spot]
        assert str(room) in played.line(2 + y // 2)[x - 3 : x + 3]
        assert (round(shown[room].row), shown[room].column) == (2 + y // 2, 1 + x)


def test_the_arrow_flies_before_the_cave_is_shown(play):
    played = play("wumpus", f"{NEAR_HIM}s7<Enter><Wait*2>", seed=7, patience=0)
    assert "arrow" in sprites(played) and "SLAIN" not in map_of(played)


def test_caves_are_fair_unless_the_flag_or_the_option_says_otherwise(play):
    for played in (play("wumpus", ""), play("wumpus", "", "--fair")):
        assert "A fair cave" in played.status and "draft" not in played.text
    for played in (play("wumpus", "", "--no-fair"), play("wumpus", "<F3><Right><Enter>")):
        assert "A fair cave" not in played.status


def test_a_hunt_that_has_begun_keeps_its_cave(play):
    keys = "m17<Enter><F3><Right><Enter>"
    assert map_of(play("wumpus", keys, seed=7)) == map_of(play("wumpus", "m17<Enter>", seed=7))
    assert "A fair cave" not in play("wumpus", f"{keys}gy<Enter>", seed=7).status


def test_q_leaves_and_the_hunt_waits(hunt):
    assert hunt("m17<Enter>q").ended
    assert "Room 17, with 7 arrows, after 1 turn" in hunt("").text


@pytest.mark.parametrize("room", [1, 20])
def test_a_room_that_is_not_next_door_is_refused(hunt, room):
    assert hunt(f"m{room}<Enter>").message == f"No tunnel leads from here to room {room}."


@pytest.mark.parametrize(("hint", "best"), [("", 2), ("h", None)])
def test_each_shot_is_a_turn_and_a_hint_sets_no_record(hunt, hint, best):
    played = hunt(f"{hint}s17<Enter>s14,11,8,7<Enter>")
    assert records_file().read()["wumpus"] == Record(1, 1, best)
    assert played.terminal.tunes == [tunes.SHOT, tunes.SHOT, tunes.WIN]
    assert ("no record" in played.message) == bool(hint)


def test_giving_up_asks_first_and_then_shows_the_cave_and_is_a_loss(hunt):
    assert "WUMPUS" not in map_of(hunt("gn")) and not records_file().read()
    played = hunt(clicking("c", ["Give up"], ["Show me"]))
    assert [map_of(played).count(it) for it in ("WUMPUS", "PIT", "BATS")] == [1, 2, 2]
    assert records_file().read()["wumpus"] == Record(1, 0, None)


def test_notes_tag_a_room_on_the_map_and_take_no_turn(hunt):
    played = hunt(clicking(["N Notes"], on_room(17), "17<Enter>3<Enter>", ["N Notes"]))
    assert played.showed("17 is tagged with the Wumpus") and played.showed("3 is not on your map")
    assert "17  P" in map_of(played) and "Turns 0" in played.status
    assert played.prompt.startswith("Move or shoot?")


def test_a_hint_is_a_click_away(hunt):
    assert (
        hunt(clicking(["Hint"])).message == "No pit or bats in 14: you sensed neither from room 16."
    )
