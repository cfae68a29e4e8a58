from random import Random

import pytest

from pasgames.wumpus.cave import ROOMS
from pasgames.wumpus.rules import Ending, Hunt, Mark, Sense, new_hunt, starts_fair

CHANCE = Random()


@pytest.fixture
def hunt():
    """A long cave, in which each room has tunnels to the two before it and the two after."""
    CHANCE.seed(1)
    hunt = Hunt(tuple(range(1, 19)), tuple(range(20)), 1, 20, {6, 7}, {11, 12})
    hunt.look_around()
    return hunt


@pytest.mark.parametrize(("room", "ending"), [(4, None), (6, Ending.FALLEN), (20, Ending.EATEN)])
def test_each_hazard(hunt, room, ending):
    hunt.move(room, CHANCE)
    assert hunt.ending is ending and not hunt.is_won


def test_bats_carry_you_to_every_safe_room_and_no_other(hunt):
    landings = set()
    for _ in range(400):
        hunt.wumpus = 20
        hunt.move(11, CHANCE)
        landings.add(hunt.you)
    assert landings == set(ROOMS) - {6, 7, 11, 12, 20} and hunt.bats_met == {11}


def test_the_wumpus_wanders_and_only_through_tunnels(hunt):
    reached = set()
    for _ in range(200):
        hunt.wumpus = 15
        hunt.move(2, CHANCE)
        reached.add(hunt.wumpus)
    assert reached == {13, 14, 15, 16, 17}


@pytest.mark.parametrize(
    ("room", "sensed"),
    [
        (3, []),
        (4, [Sense.DRAFT]),
        (14, [Sense.BATS]),
        (15, []),
        (16, [Sense.SMELL]),
        (19, [Sense.SMELL]),
    ],
)
def test_how_far_each_warning_carries(hunt, room, sensed):
    hunt.you = room
    hunt.look_around()
    assert hunt.sensed_in(room) == sensed


def test_a_smell_that_has_gone_is_taken_out_of_the_notes(hunt):
    hunt.smelt = {1, 2}
    hunt.move(2, CHANCE)
    assert hunt.smelt == {1}


def test_an_arrow_bounces_where_there_is_no_tunnel(hunt):
    assert {hunt.shoot([20], CHANCE)[0] for _ in range(6)} == {2, 3} and not hunt.ending


def test_the_seventh_arrow_is_the_last(hunt):
    for _ in range(7):
        assert not hunt.ending
        hunt.shoot([2], CHANCE)
    assert hunt.ending is Ending.UNARMED


def test_the_last_arrow_can_still_win_and_any_can_hit_you(hunt):
    assert hunt.shoot([2, 1, 2], CHANCE) == [2, 1] and hunt.ending is Ending.SELF_SHOT
    hunt.you, hunt.arrows = 19, 1
    assert hunt.shoot([20, 19], CHANCE) == [20] and hunt.is_won


def test_the_map_tells_no_lie():
    for seed in range(40):
        hunt = new_hunt(True, Random(seed))
        hunt.visited = set(sorted(set(ROOMS) - hunt.pits - hunt.bats)[::3])
        for room, hazards in hunt.doubts().items():
            assert Mark.PIT in hazards or room not in hunt.pits
            assert Mark.BATS in hazards or room not in hunt.bats


def test_in_a_fair_cave_green_rooms_lead_to_the_wumpus():
    for seed in range(60):
        hunt = new_hunt(True, Random(seed))
        assert hunt.sensed_in(hunt.you) == []
        while hunt.wumpus not in hunt.cave[hunt.you]:
            hunt.you = min(room for room, hazards in hunt.doubts().items() if not hazards)
            assert hunt.you not in hunt.pits | hunt.bats
            hunt.look_around()


@pytest.mark.parametrize(("wumpus", "is_so"), [(6, True), (7, True), (8, False), (5, False)])
def test_which_caves_are_fair(hunt, wumpus, is_so):
    hunt.wumpus, hunt.pits = wumpus, {6, 7}
    hunt.look_around()
    assert starts_fair(hunt) == is_so
