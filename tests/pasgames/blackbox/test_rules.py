from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasgames import blackbox
from tests.driver import clicking
from tests.pasgames.playing import said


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
    assert blackbox.fire(port, balls).exit == leaves_at


@given(st.sets(st.sampled_from(blackbox.CELLS), max_size=12))
def test_black_box_rays_are_reversible(balls):
    for port in blackbox.PORTS:
        other_end = blackbox.fire(port, balls).exit
        assert other_end is None or blackbox.fire(other_end, balls).exit == port


def test_black_box_score():
    balls = {(2, 5), (6, 0)}
    rays = {port: blackbox.fire(port, balls) for port in (3, 8, 1)}
    assert blackbox.score(rays, balls, {(2, 5), (0, 0)}) == 1 + 1 + 2 + 5


def test_boxes_that_no_ray_can_tell_apart_are_equally_right():
    corners = {(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (1, 3), (3, 5), (5, 3)}
    assert blackbox.score({}, corners | {(3, 3)}, corners | {(2, 3)}) == 0
    assert blackbox.score({}, corners | {(3, 3)}, corners | {(7, 7)}) == 5


def test_a_click_is_as_good_as_typing(play):
    clicked = play("blackbox", clicking("<Enter>", ["29"], "<Click:9,20><Click:10,25>"), seed=7)
    assert clicked.text == play("blackbox", "<Enter>29<Enter>0<Enter><Space>", seed=7).text


def test_a_new_round_has_a_new_title_bar(play):
    assert "Score" not in play("blackbox", "<Enter>1<Enter>0<Enter><Enter>y").line(1)


def test_blackbox(play):
    ((row, column),) = Random(1).sample(blackbox.CELLS, 1)
    walk = "<Down>" * ((row - 3) % 8) + "<Right>" * ((column - 3) % 8)
    won = play(
        "blackbox", f"1<Enter> {row + 1}<Enter> {row + 1}<Enter> 0<Enter> {walk}<Space><Enter>"
    )
    assert (
        won.showed("was absorbed")
        and won.showed("costs nothing")
        and "1 of 1. Score: 1" in said(won)
    )
    assert "0 of 4. Score: 20" in said(play("blackbox", "<Enter> 0<Enter><Enter>"))
