import math
from itertools import pairwise

import pytest

from tests.pasgames.playing import sprites


def hunter_of(shown):
    return next(it for it in shown.values() if it.poses)


def test_the_hunter_runs_through_a_tunnel_and_bats_carry_him_more_slowly(play):
    standing, running, carried = (
        hunter_of(sprites(play("wumpus", keys, seed=seed)))
        for seed, keys in ((7, ""), (7, "m17<Enter>"), (3, "m11<Enter>"))
    )
    assert 0 == standing.seconds < running.seconds < carried.seconds / 2
    assert running.delay == 0 and not running.fleeting
    assert all(one != next_one for one, next_one in pairwise(running.poses))
    assert len({it.draw(40, 40, *it.poses[0]) for it in (running, carried)}) == 2


def test_at_the_end_light_spreads_evenly_from_where_the_hunter_fell(play):
    shown = sprites(play("wumpus", "m4<Enter>", seed=1))
    here, hunter = shown[4], hunter_of(shown)
    paces = [
        it.delay / math.dist((2 * it.row, it.column), (2 * here.row, here.column))
        for it in map(shown.get, set(range(1, 21)) - {4})
    ]
    assert min(paces) == pytest.approx(max(paces)) and min(paces) > 0
    assert hunter.delay == 0 and hunter.fleeting and shown["ending"].delay > 0


def test_each_warning_drifts_in_from_its_own_side(play):
    shown = sprites(play("wumpus", "", seed=3))
    stench, gust, bat = (
        (it.via[0][0] - it.row, it.via[0][1] - it.column)
        for it in map(shown.get, ("stench", "gust", "bat 52"))
    )
    assert stench[0] > 0 > stench[1] and gust[0] == 0 < gust[1] and bat[0] < 0 < bat[1]
