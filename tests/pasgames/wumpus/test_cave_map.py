import math
from itertools import pairwise

import pytest

from pasgames.wumpus.cave_map import route


def test_a_tunnel_bends_only_to_go_round_a_room():
    start, end, between = (3, 19), (25, 19), (14, 19)
    assert route(start, end, (start, end, (14, 27), (36, 19))) == (start, end)
    way = route(start, end, (start, end, between))
    assert way[::2] == (start, end) and math.dist(way[1], between) >= 4
    assert sum(math.dist(*leg) for leg in pairwise(way)) < 25


@pytest.mark.parametrize(("edge", "inward"), [(3, 1), (35, -1)])
def test_a_tunnel_along_the_edge_stays_on_the_map_though_the_way_inside_is_crowded(edge, inward):
    start, end = (3, edge), (25, edge)
    _, (_, y), _ = route(start, end, (start, end, (14, edge), (14, edge + 5 * inward)))
    assert 0 <= y < 38
