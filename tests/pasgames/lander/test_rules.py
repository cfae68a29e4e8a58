from random import Random

import pytest

from pasgames.lander import rules


@pytest.mark.parametrize("hardness", rules.LEVELS.values())
def test_every_planet_dealt_can_be_landed_on(hardness):
    for seed in range(40):
        flight = rules.deal_planet(Random(seed), hardness)
        for burn in rules.landing_plan(flight, rules.safe_speed(hardness)):
            assert not flight.is_down and 0 <= burn <= flight.fuel
            flight = flight.second(burn)[-1]
        assert flight.is_down and flight.speed < 6 - 10 * hardness


def test_lander_physics_and_meteors():
    assert rules.Flight(10, 100, 30, 50).second(14)[-1] == pytest.approx((10, 72, 26, 36))
    assert rules.landing_plan(rules.Flight(10, 300, 60, 40), 5) is None
    chances = [
        rules.chance_of_strike(n, burn, 0.5) * 1.5 for n, burn in ((0, 20), (2, 10), (2, 11))
    ]
    assert chances == pytest.approx([0, 0.36, 0.1])


@pytest.mark.parametrize(("level", "limit"), [(0.1, 5), (0.2, 4), (0.3, 3), (0.5, 1)])
def test_safe_speeds(level, limit):
    assert rules.safe_speed(level) == limit


@pytest.mark.parametrize("hardness", rules.LEVELS.values())
def test_planets_and_swarms_fill_their_ranges(hardness):
    chance = Random(1)
    swarms = [rules.sight_meteors(chance, hardness) for _ in range(20_000)]
    assert set(swarms) == {0, *range(2, 9 + round(10 * hardness))}
    assert sum(map(bool, swarms)) / 20_000 == pytest.approx(0.1 / (2 - hardness), rel=0.1)
    for gravity, height, speed, fuel in (rules.deal_planet(chance, hardness) for _ in range(30)):
        assert 9 <= gravity - hardness <= 12 and 1 <= height / 100 - hardness <= 3
        assert 30 <= speed <= 31 + 100 * hardness and 3 <= (fuel + 1) / 50 + hardness <= 5.02


def test_a_plan_never_lands_at_the_safe_speed_itself():
    start = rules.Flight(10, 9, 5, 20)
    for height in range(5, 15):
        flight = start._replace(height=height)
        plan = rules.landing_plan(flight, 5)
        for burn in plan or ():
            flight = flight.second(burn)[-1]
        assert plan is None or flight.speed < 5


def test_a_tenth_of_a_metre_is_touchdown():
    hovering = rules.Flight(10, 0.1, 0, 50)
    assert hovering.is_down and len(hovering.second(10)) == 1
    assert not hovering._replace(height=0.11).is_down


@pytest.mark.parametrize(
    ("flight", "limit", "plan"),
    [
        ((1, 36, 1, 4), 5, [0, 0, 0, 0, 0, 0, 2, 2]),
        ((2, 3, 3, 35), 5, [4, 3, 1]),
        ((6, 7, 14, 36), 5, None),
        ((6, 37, 2, 33), 5, [0, 0, 6, 21, 3]),
        ((8, 18, 13, 29), 3, [10, 18]),
        ((9, 175, 33, 186), 4, [0, 0, 0, 65, 10]),
        ((12, 162, 39, 87), 4, [0, 0, 47, 39]),
    ],
)
def test_the_search_for_a_plan_still_deals_the_planets_of_version_1(flight, limit, plan):
    assert rules.landing_plan(rules.Flight(*flight), limit) == plan
