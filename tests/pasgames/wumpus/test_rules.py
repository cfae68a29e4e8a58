from random import Random

import pytest

from pasgames.wumpus import rules
from pasgames.wumpus.cave_map import lay_out
from pasgames.wumpus.notes import fair_hunt, is_fair, suspicions


@pytest.fixture
def hunt():
    """A cave that is one long corridor, with the hazards far along it."""
    hunt = rules.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(rules.ROOMS) for room in rules.ROOMS}
    hunt.you, hunt.wumpus, hunt.pits, hunt.bats = 1, 20, {5}, {10}
    return hunt


def test_every_cave_is_connected_and_starts_safe():
    for seed in range(200):
        hunt, reached = rules.Hunt(Random(seed)), {1}
        for _ in rules.ROOMS:
            reached = reached.union(*(hunt.cave[room] for room in reached))
        assert len(reached) == 20 and sum(map(len, hunt.cave.values())) == 2 * (19 + 18)
        assert hunt.you not in {hunt.wumpus, *hunt.pits, *hunt.bats}


def test_wumpus_senses_and_arrows():
    hunt = rules.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(rules.ROOMS) for room in rules.ROOMS}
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
    assert landings == set(rules.ROOMS) - {5, 10, 20}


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


def test_the_wumpus_map_tells_no_lie():
    for seed in range(40):
        hunt, notes = rules.Hunt(Random(seed)), {}
        for room in sorted(set(rules.ROOMS) - hunt.pits - hunt.bats)[::3]:
            hunt.you = room
            notes[room] = hunt.senses()
        doubts = suspicions(hunt.cave, notes)
        assert all("P" in doubts.get(it, "P") for it in hunt.pits)
        assert all("B" in doubts.get(it, "B") for it in hunt.bats)
    assert "" in doubts.values() and len(set(lay_out(hunt.cave).values())) == 20


def test_in_a_fair_cave_green_rooms_lead_to_the_wumpus():
    for seed in range(60):
        hunt, notes = fair_hunt(Random(seed)), {}
        assert hunt.senses() == ""
        while hunt.wumpus not in hunt.cave[hunt.you]:
            assert hunt.you not in hunt.pits | hunt.bats
            notes[hunt.you] = hunt.senses()
            hunt.you = min(
                room for room, doubt in suspicions(hunt.cave, notes).items() if not doubt
            )


@pytest.mark.parametrize(
    ("wumpus", "pit", "is_so"),
    [(5, 9, True), (5, 6, True), (7, 5, False), (3, 9, False), (4, 9, True)],
)
def test_which_corridors_are_fair(hunt, wumpus, pit, is_so):
    hunt.wumpus, hunt.pits = wumpus, {pit}
    assert is_fair(hunt) == is_so
