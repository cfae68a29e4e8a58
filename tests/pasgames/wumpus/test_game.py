from random import Random

import pytest

from pasgames.wumpus import PROGRAM, rules
from pasgames.wumpus.cave_map import lay_out
from shared.art import tunes
from shared.errors import EndOfInput
from shared.runner.program import Context
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking
from tests.pasgames.playing import said, sprites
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
    assert "slain" in said(play("wumpus", f"s{','.join(map(str, paths[0][1:]))}<Enter>"))
    empty = min(hunt.cave[hunt.you] - {hunt.wumpus})
    assert "out of arrows" in said(play("wumpus", f"s{empty}<Enter>" * 7))


EXPLORED = "m17<Enter>m16<Enter>m15<Enter>"


def on_room(seed, room, action="Point:press,"):
    x, y = lay_out(rules.Hunt(Random(seed)).cave)[room]
    return f"<{action}{2 + y // 2},{1 + x}>"


def test_a_round_by_clicks_alone_with_a_crooked_arrow(play):
    walk = "".join(on_room(7, room, "Click:") for room in (17, 16, 15, 16))
    path = on_room(7, 15) + on_room(7, 14)
    played = play("wumpus", clicking(walk, ["Shoot an"], path, ["Shoot"]), seed=7)
    assert played.showed("rooms? 15 14") and said(played) == rules.SLAIN


def test_a_released_replays_click_still_fires_at_once(play):
    assert "flies through 17," in said(play("wumpus", "s" + on_room(7, 17, "Click:"), seed=7))


def test_the_path_is_marked_as_it_is_typed(play):
    shown = sprites(play("wumpus", f"{EXPLORED}s16<Space>9<Space>17", seed=7))
    assert 9 not in shown and shown["aim", 1].row == shown[16].row
    assert shown["aim", 3].column == shown[17].column and ("aim", 2) not in shown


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
    assert said(asked) == "The next cave will be fair."
    assert "A fair cave" in play("wumpus", "m17<Enter>fs18,17<Enter>y", seed=7).status


def test_a_caller_that_knows_nothing_of_fair_caves_gets_any_cave():
    options = PROGRAM.parse(["--seed", "7"])
    del options.fair
    with pytest.raises(EndOfInput, match="F Fair caves"):
        PROGRAM.play(Context.start(HeadlessTerminal([]), options))


def test_q_leaves(play):
    assert play("wumpus", "q").ended


@pytest.mark.parametrize("room", [1, 20])
def test_a_room_that_is_not_next_door_is_refused(play, room):
    played = play("wumpus", f"m{room}<Enter>", seed=7)
    assert said(played) == f"No tunnel leads from here to room {room}."


def test_each_move_and_each_shot_is_a_turn_and_the_shot_is_heard(play):
    played = play("wumpus", f"{EXPLORED}s14<Enter>", seed=None, chance=Dealing(7))
    assert "NEW RECORD: 4 turns" in played.text and played.terminal.tunes == [tunes.SHOT, tunes.WIN]
