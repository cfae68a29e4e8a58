import math
from itertools import pairwise
from random import Random

from pasgames.wumpus.cave_map import lay_out, route
from pasgames.wumpus.rules import dig


def test_rooms_are_where_released_replays_click_on_them():
    places = lay_out(dig(Random(7)))
    assert [places[room] for room in (1, 2, 4, 9, 18)] == [
        (14, 19),
        (41, 27),
        (36, 35),
        (14, 3),
        (52, 11),
    ]


def test_a_tunnel_bends_only_to_go_round_a_room():
    start, end, between = (3, 19), (25, 19), (14, 19)
    assert route(start, end, (start, end, (14, 27), (36, 19))) == (start, end)
    way = route(start, end, (start, end, between))
    assert way[::2] == (start, end) and math.dist(way[1], between) >= 4
    assert sum(math.dist(*leg) for leg in pairwise(way)) < 25
