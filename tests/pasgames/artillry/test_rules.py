import math

import pytest

from pasgames import artillry
from shared.art import tunes
from shared.errors import Refused
from tests.pasgames.playing import Loaded, said


def test_every_artillery_target_can_be_hit_with_one_decimal_or_two():
    assert [artillry.reach(angle) for angle in (0, 15, 45, 90)] == [0, 621, 1242, 0]
    assert [artillry.is_hit(15, target) for target in (619, 620, 622, 623)] == [
        False,
        True,
        True,
        False,
    ]
    assert {artillry.reach(angle / 100) for angle in range(4500)} >= set(range(100, 1000))


@pytest.mark.parametrize("typed", ["", "nan", "-5", "90.1", "1e1"])
def test_impossible_angles(typed):
    with pytest.raises(Refused):
        artillry.parse_angle(typed)


@pytest.mark.parametrize(("off", "hits"), [(-2, False), (-1, True), (1, True), (2, False)])
def test_a_shell_hits_within_one_foot(off, hits):
    assert artillry.is_hit(20, artillry.reach(20) + off) == hits


@pytest.mark.parametrize("text", ["0", "90"])
def test_the_steepest_and_flattest_angles(text):
    assert artillry.parse_angle(text) == int(text)


def test_shots_and_crashes_are_heard(play):
    assert play("artillry", "10.15<Enter>", seed=7).terminal.tunes == [tunes.SHOT, tunes.CRASH]


def test_artillry(play):
    angle = math.degrees(math.asin(500 * 32.2 / 200**2)) / 2
    won = play("artillry", f"x<Enter> 45<Enter> {angle:.2f}<Enter>", chance=Loaded([500]))
    assert (
        won.showed("Over by 742 feet")
        and "shell number 2" in said(won)
        and "Kills 1" in won.line(1)
    )
    assert "Out of shells" in said(play("artillry", "1<Enter>" * 10))
