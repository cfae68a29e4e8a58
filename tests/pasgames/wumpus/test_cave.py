import math
from itertools import pairwise
from random import Random

import pytest

from pasgames.wumpus.cave import ROOMS, SPOTS, is_next_door, route
from pasgames.wumpus.rules import new_hunt


@pytest.mark.parametrize(("is_fair", "caves"), [(True, 100), (False, 10)])
def test_every_cave_is_a_chain_with_a_shortcut_from_each_room(is_fair, caves):
    for seed in range(caves):
        hunt = new_hunt(is_fair, Random(seed))
        for room in ROOMS[2:]:
            *shortcuts, before = sorted(it for it in hunt.cave[room] if it < room)
            assert len(shortcuts) == 1 and before == room - 1
        assert len({hunt.you, hunt.wumpus, *hunt.pits, *hunt.bats}) == 6 and hunt.is_sound()


def test_the_tunnels_of_a_fair_cave_join_only_rooms_that_are_side_by_side():
    hunts = [new_hunt(True, Random(seed)) for seed in range(100)]
    for hunt in hunts:
        at = {room: SPOTS[spot] for room, spot in enumerate(hunt.spots, 1)}
        assert all(is_next_door(at[room], at[it]) for room in ROOMS for it in hunt.cave[room])
    assert len({hunt.shortcuts for hunt in hunts}) == 100


def test_a_tunnel_bends_only_to_go_round_a_room():
    start, end, between = (3, 19), (25, 19), (14, 19)
    assert route(start, end, (start, end, (14, 27), (36, 19))) == (start, end)
    way = route(start, end, (start, end, between))
    assert way[::2] == (start, end) and math.dist(way[1], between) >= 4
    assert sum(math.dist(*leg) for leg in pairwise(way)) < 26


@pytest.mark.parametrize(("edge", "inward"), [(3, 1), (35, -1)])
def test_a_tunnel_along_the_edge_stays_on_the_map_though_the_way_inside_is_crowded(edge, inward):
    start, end = (3, edge), (25, edge)
    _, (_, y), _ = route(start, end, (start, end, (14, edge), (14, edge + 5 * inward)))
    assert 0 <= y < 38
