from random import Random

import pytest

from pasgames.wumpus import rules
from pasgames.wumpus.cave_map import lay_out
from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import sprites
from tests.shared.runner.dealing import Dealing


@pytest.mark.parametrize(("rooms", "is_refused"), [("1,2,3,4,5", False), ("1,2,3,4,5,6", True)])
def test_an_arrow_flies_through_five_rooms_at_most(play, rooms, is_refused):
    assert play("wumpus", f"s{rooms}<Enter>", seed=7).showed("from 1 to 5 rooms") == is_refused


def test_wumpus_takes_a_command_back(play):
    moved = play("wumpus", "m17<Enter>", seed=7).text
    assert play("wumpus", "s<Enter>m<Backspace>m17<Enter>", seed=7).text == moved
    lines = play("wumpus", "", seed=7).lines
    row = next(n for n, line in enumerate(lines) if " 17 " in line[:57])
    assert play("wumpus", f"<Click:{row + 1},{lines[row].index(' 17 ') + 2}>", seed=7).text == moved
    assert "flies through 17, and misses" in play("wumpus", "s17<Enter>", seed=7).text


def test_wumpus(play):
    hunt = rules.Hunt(Random(1))
    paths = [[hunt.you]]
    while paths[0][-1] != hunt.wumpus:
        path = paths.pop(0)
        paths += [[*path, room] for room in hunt.cave[path[-1]] if room not in path]
    assert "slain" in play("wumpus", f"s{','.join(map(str, paths[0][1:]))}<Enter>").message
    empty = min(hunt.cave[hunt.you] - {hunt.wumpus})
    assert "out of arrows" in play("wumpus", f"s{empty}<Enter>" * 7).message


EXPLORED = "m17<Enter>m16<Enter>m15<Enter>"


def on_room(seed, room, action="Point:press,"):
    x, y = lay_out(rules.Hunt(Random(seed)).cave)[room]
    return f"<{action}{2 + y // 2},{1 + x}>"


def test_a_round_by_clicks_alone_with_a_crooked_arrow(play):
    walk = "".join(on_room(7, room, "Click:") for room in (17, 16, 15, 16))
    path = on_room(7, 15) + on_room(7, 14)
    played = play("wumpus", clicking(walk, ["Shoot an"], path, ["Shoot"]), seed=7)
    assert played.showed("rooms? 15 14") and played.message == rules.SLAIN


def test_the_arrow_flies_before_the_cave_is_shown(play):
    def flying(waits):
        return sprites(
            play("wumpus", f"{EXPLORED}s14<Enter>{'<Wait>' * waits}", seed=7, patience=0)
        )

    early, late = flying(1), flying(4)
    assert early[15].column > early["arrow"].column > late["arrow"].column > late[14].column
    assert late["arrow"].arguments == (180,) and late[14].arguments[-1] == "P?"


def test_each_ending_has_a_picture_of_its_own(play):
    endings = ((14, "s1<Enter>"), (1, "m4<Enter>"), (6, "m18<Enter>"), (7, "s17,18<Enter>"))
    plays = [play("wumpus", keys, seed=seed) for seed, keys in (*endings, (7, "s17<Enter>" * 7))]
    in_cells = {str([row[58:79] for row in it.rows[2:11]]) for it in plays}
    drawn = {it.draw(210, 180, *it.arguments) for it in (sprites(it)["ending"] for it in plays)}
    assert len(in_cells) == len(drawn) == 5


def test_fair_caves_by_the_flag_or_the_key(play):
    assert "draft" in play("wumpus", "").text
    for played in (play("wumpus", "", "--fair"), play("wumpus", "f")):
        assert "A fair cave" in played.status and "draft" not in played.text
    assert "fair cave" not in play("wumpus", "ff").status


def test_a_hunt_that_has_begun_keeps_its_cave(play):
    asked = play("wumpus", "m17<Enter>f", seed=7)
    assert asked.lines[:21] == play("wumpus", "m17<Enter>", seed=7).lines[:21]
    assert asked.message == "The next cave will be fair."
    assert "A fair cave" in play("wumpus", "m17<Enter>fs18,17<Enter>y", seed=7).status


def test_q_leaves(play):
    assert play("wumpus", "q").ended


@pytest.mark.parametrize("room", [1, 20])
def test_a_room_that_is_not_next_door_is_refused(play, room):
    played = play("wumpus", f"m{room}<Enter>", seed=7)
    assert played.message == f"No tunnel leads from here to room {room}."


def test_each_move_and_each_shot_is_a_turn_and_the_shot_is_heard(play):
    played = play("wumpus", f"{EXPLORED}s14<Enter>", seed=None, chance=Dealing(7))
    assert "NEW RECORD: 4 turns" in played.text and played.terminal.tunes == [tunes.SHOT, tunes.WIN]
