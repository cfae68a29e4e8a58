from random import Random

import pytest

from pasgames import wumpus
from pasgames.wumpus.cave_map import lay_out, suspicions
from tests.pasgames.playing import said


@pytest.fixture
def hunt():
    """A cave that is one long corridor, with the hazards far along it."""
    hunt = wumpus.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(wumpus.ROOMS) for room in wumpus.ROOMS}
    hunt.you, hunt.wumpus, hunt.pits, hunt.bats = 1, 20, {5}, {10}
    return hunt


def test_every_cave_is_connected_and_starts_safe():
    for seed in range(200):
        hunt, reached = wumpus.Hunt(Random(seed)), {1}
        for _ in wumpus.ROOMS:
            reached = reached.union(*(hunt.cave[room] for room in reached))
        assert len(reached) == 20 and sum(map(len, hunt.cave.values())) == 2 * (19 + 18)
        assert hunt.you not in {hunt.wumpus, *hunt.pits, *hunt.bats}


def test_wumpus_senses_and_arrows():
    hunt = wumpus.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(wumpus.ROOMS) for room in wumpus.ROOMS}
    hunt.you, hunt.wumpus, hunt.pits, hunt.bats = 5, 7, {4, 20}, {3, 19}
    assert hunt.senses() == "sd"
    assert hunt.shoot([7]) in ([4], [6]) and not hunt.ending
    assert hunt.shoot([6, 5, 4]) == [6, 5] and "own arrow" in hunt.ending


@pytest.mark.parametrize(("room", "ending"), [(4, ""), (5, "pit"), (20, "eaten")])
def test_each_wumpus_hazard(hunt, room, ending):
    hunt.move(room)
    assert ending in hunt.ending and bool(ending) == bool(hunt.ending) and not hunt.is_won


def test_bats_carry_you_to_every_safe_room_and_no_other(hunt):
    landings = set()
    for _ in range(400):
        hunt.wumpus = 20
        hunt.move(10)
        landings.add(hunt.you)
    assert landings == set(wumpus.ROOMS) - {5, 10, 20}


def test_the_wumpus_wanders_only_through_tunnels(hunt):
    reached = set()
    for _ in range(200):
        hunt.wumpus = 15
        hunt.move(2)
        reached.add(hunt.wumpus)
    assert reached == {14, 15, 16}


@pytest.mark.parametrize(
    ("room", "sensed"), [(3, ""), (4, "d"), (8, ""), (9, "b"), (17, ""), (18, "s"), (19, "s")]
)
def test_how_far_each_warning_carries(hunt, room, sensed):
    hunt.you = room
    assert hunt.senses() == sensed


def test_the_seventh_arrow_is_the_last(hunt):
    for _ in range(6):
        hunt.shoot([2])
    assert not hunt.ending
    hunt.shoot([2])
    assert "out of arrows" in hunt.ending and not hunt.is_won


def test_the_last_arrow_can_still_win_and_any_can_hit_you(hunt):
    assert hunt.shoot([2, 1, 2]) == [2, 1] and "own arrow" in hunt.ending and not hunt.is_won
    hunt.you, hunt.arrows = 19, 1
    assert hunt.shoot([20, 19]) == [20] and hunt.is_won and "slain" in hunt.ending


@pytest.mark.parametrize(("rooms", "is_refused"), [("1,2,3,4,5", False), ("1,2,3,4,5,6", True)])
def test_an_arrow_flies_through_five_rooms_at_most(play, rooms, is_refused):
    assert play("wumpus", f"s{rooms}<Enter>", seed=7).showed("from 1 to 5 rooms") == is_refused


def test_the_wumpus_map_tells_no_lie():
    for seed in range(40):
        hunt, notes = wumpus.Hunt(Random(seed)), {}
        for room in sorted(set(wumpus.ROOMS) - hunt.pits - hunt.bats)[::3]:
            hunt.you = room
            notes[room] = hunt.senses()
        doubts = suspicions(hunt.cave, notes)
        assert all("P" in doubts.get(it, "P") for it in hunt.pits)
        assert all("B" in doubts.get(it, "B") for it in hunt.bats)
    assert "" in doubts.values() and len(set(lay_out(hunt.cave).values())) == 20


def test_wumpus_takes_a_command_back(play):
    moved = play("wumpus", "m17<Enter>", seed=7).text
    assert play("wumpus", "s<Enter>m<Backspace>m17<Enter>", seed=7).text == moved
    lines = play("wumpus", "", seed=7).lines
    row = next(n for n, line in enumerate(lines) if " 17 " in line[:57])
    assert play("wumpus", f"<Click:{row + 1},{lines[row].index(' 17 ') + 2}>", seed=7).text == moved
    assert "flies through 17, and misses" in play("wumpus", "s17<Enter>", seed=7).text


def test_wumpus(play):
    hunt = wumpus.Hunt(Random(1))
    paths = [[hunt.you]]
    while paths[0][-1] != hunt.wumpus:
        path = paths.pop(0)
        paths += [[*path, room] for room in hunt.cave[path[-1]] if room not in path]
    assert "slain" in said(play("wumpus", f"s{','.join(map(str, paths[0][1:]))}<Enter>"))
    empty = min(hunt.cave[hunt.you] - {hunt.wumpus})
    assert "out of arrows" in said(play("wumpus", f"s{empty}<Enter>" * 7))
