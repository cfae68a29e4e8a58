import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasgames.blackbox import rules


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
    assert rules.fire(port, balls).exit == leaves_at


@given(st.sets(st.sampled_from(rules.CELLS), max_size=12))
def test_black_box_rays_are_reversible(balls):
    for port in rules.PORTS:
        other_end = rules.fire(port, balls).exit
        assert other_end is None or rules.fire(other_end, balls).exit == port


def test_black_box_score():
    balls = {(2, 5), (6, 0)}
    rays = {port: rules.fire(port, balls) for port in (3, 8, 1)}
    assert rules.score(rays, balls, {(2, 5), (0, 0)}) == 1 + 1 + 2 + 5


def test_boxes_that_no_ray_can_tell_apart_are_equally_right():
    corners = {(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (1, 3), (3, 5), (5, 3)}
    assert rules.score({}, corners | {(3, 3)}, corners | {(2, 3)}) == 0
    assert rules.score({}, corners | {(3, 3)}, corners | {(7, 7)}) == 5


@given(st.sets(st.sampled_from(rules.CELLS), max_size=12))
def test_a_course_runs_step_by_step_from_its_port_to_a_port_or_a_ball(balls):
    search = rules.Search(balls)
    for port, (place, _) in rules.PORTS.items():
        end, course = search.fire(port).exit, search.course(port)
        assert course[0] == place and not balls & set(course[:-1])
        assert course[-1] == rules.PORTS[end][0] if end else course[-1] in balls
        assert course == [place] * 2 or {math.dist(*leg) for leg in pairwise(course)} == {1}


def test_both_ends_of_a_detour_are_known():
    search = rules.Search(set())
    search.fire(1)
    assert [port for port in rules.PORTS if search.knows(port)] == [1, 24]
