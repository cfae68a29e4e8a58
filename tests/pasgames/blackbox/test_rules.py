import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasgames.blackbox.rules import Box, Search

BOX = Box.ORIGINAL


@pytest.mark.parametrize(
    ("port", "balls", "leaves_at"),
    [
        (1, [], 24),
        (9, [], 32),
        (17, [], 8),
        (3, [(2, 5)], None),
        (3, [(1, 0)], 3),
        (3, [(1, 0), (2, 0)], None),
        (3, [(1, 4), (3, 4)], 3),
        (3, [(3, 4)], 29),
        (3, [(1, 4)], 12),
        (3, [(2, 4), (3, 4)], None),
    ],
)
def test_black_box_rays(port, balls, leaves_at):
    assert BOX.trace(port, balls).exit == leaves_at


@pytest.mark.parametrize("box", Box)
@given(st.data())
def test_a_ray_runs_step_by_step_to_a_ball_or_a_port_and_can_be_reversed(box, data):
    balls = data.draw(st.sets(st.sampled_from(box.cells), max_size=12))
    for port, (place, _) in box.ports.items():
        end, path = box.trace(port, balls)
        assert path[0] == place and not balls & set(path[:-1])
        assert path[-1] == box.ports[end][0] if end else path[-1] in balls
        assert path == [place] * 2 or {math.dist(*leg) for leg in pairwise(path)} == {1}
        assert end is None or box.trace(end, balls).exit == port


def test_the_score_has_the_missed_balls_only_once_the_box_is_open():
    search = Search(BOX, {(2, 5), (6, 0)}, fired=[3, 8, 1], guesses={(2, 5), (0, 0)})
    assert search.score == 1 + 1 + 2
    search.open()
    assert search.score == 1 + 1 + 2 + 5


def test_both_ends_of_a_detour_are_known():
    assert Search(BOX, set(), fired=[1]).known_ports == {1, 24}
