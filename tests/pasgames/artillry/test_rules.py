import math
from random import Random

import pytest

from pasgames.artillry import rules
from shared.errors import Refused


def test_every_artillery_target_can_be_hit_with_one_decimal_or_two():
    assert [rules.reach(angle) for angle in (0, 15, 45, 90)] == [0, 621, 1242, 0]
    assert [rules.is_hit(15, target) for target in (619, 620, 622, 623)] == [
        False,
        True,
        True,
        False,
    ]
    assert {rules.reach(angle / 100) for angle in range(4500)} >= set(range(100, 1000))


@pytest.mark.parametrize("typed", ["", "nan", "-5", "90.1", "1e1"])
def test_impossible_angles(typed):
    with pytest.raises(Refused):
        rules.parse_angle(typed)


@pytest.mark.parametrize(("off", "hits"), [(-2, False), (-1, True), (1, True), (2, False)])
def test_a_shell_hits_within_one_foot(off, hits):
    assert rules.is_hit(20, rules.reach(20) + off) == hits


@pytest.mark.parametrize("text", ["0", "90"])
def test_the_steepest_and_flattest_angles(text):
    assert rules.parse_angle(text) == int(text)


def test_a_wind_from_behind_carries_a_shell_further():
    seconds = 2 * 200 * math.sin(math.radians(60)) / 32.2
    still, blown = (rules.arc(60, wind)[-1] for wind in (0, 2))
    assert round(still[0]) == rules.reach(60) and blown[0] - still[0] == pytest.approx(seconds**2)


def test_the_two_guns_are_mirror_images():
    left, right = rules.Valley(800, 200, 2), rules.Valley(800, 200, -2)
    ends = left.flight(0, 70)[-1], right.flight(1, 70)[-1]
    assert ends[0][0] == pytest.approx(800 - ends[1][0])
    assert left.miss(0, ends[0]) == right.miss(1, ends[1]) == 135


def test_the_hill_stops_a_low_shell():
    valley = rules.Valley(800, 200, 1)
    assert [valley.ground(along) for along in (100, 200, 300, 400, 600)] == [0, 0, 150, 200, 0]
    end = valley.flight(0, 20)[-1]
    assert 200 < end[0] < 300 and valley.miss(0, end) is None and valley.wrecked(end) is None


@pytest.mark.parametrize(
    ("along", "gun"), [(-11, None), (-10, 0), (10, 0), (789, None), (790, 1), (811, None)]
)
def test_a_shell_wrecks_a_gun_within_ten_feet(along, gun):
    assert rules.Valley(800, 200, 1).wrecked((along, 0)) == gun


@pytest.mark.parametrize("width", [600, 999])
@pytest.mark.parametrize("wind", [-3, -1, 1, 3])
def test_the_highest_hill_can_be_shot_over_and_a_copied_angle_misses(width, wind):
    valley = rules.Valley(width, 240, wind)
    angles = (fifths / 5 for fifths in range(440, 250, -1))
    angle = next(it for it in angles if valley.wrecked(valley.flight(0, it)[-1]) == 1)
    assert valley.wrecked(valley.flight(1, angle)[-1]) is None


def test_valleys_keep_within_those_limits():
    chance = Random(1)
    widths, hills, winds = zip(*(rules.Valley.dealt(chance) for _ in range(2000)), strict=True)
    assert (min(widths), max(widths), max(hills)) == (600, 999, 240)
    assert set(winds) == {-3, -2, -1, 1, 2, 3}


def test_a_flight_in_a_valley_leaves_out_no_moment_before_it_lands():
    for angle in range(5, 46):
        *flown, end = rules.Valley(800, 200, 1).flight(0, angle)
        earlier = [along for along, _ in rules.arc(angle, 1) if along < end[0] - 0.001]
        assert [along for along, _ in flown] == pytest.approx(earlier)


def test_a_duel_remembers_only_the_latest_shots_of_each_gun():
    battle = rules.Battle(rules.Valley(900, 240, 1), 1)
    for angle in range(20, 31):
        battle.fire(angle)
    assert battle.angles == ([23, 25, 27, 29], [24, 26, 28, 30]) and battle.shots[-1].angle == 30
