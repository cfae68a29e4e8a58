from itertools import pairwise
from random import Random

import pytest

from pasgames.snake import rules


def pit_with(cash=0, snake=((9, 9), (9, 8), (9, 7), (9, 6), (9, 5)), door=(0, 0), treasure=(0, 1)):
    return rules.Pit((9, 30), door, treasure, list(snake), cash)


def heads(count, **settings):
    """Where the head goes in so many trials of one step."""
    chance, pits = Random(1), [pit_with(**settings) for _ in range(count)]
    for pit in pits:
        pit.move_to((9, 31), chance)
    return [pit.snake[0] for pit in pits]


@pytest.mark.parametrize(
    ("cash", "aimed"), [(0, 0), (75, 0), (100, 1 / 101), (200, 101 / 201), (500, 0.8)]
)
def test_the_snake_ignores_you_below_100_dollars_and_chases_you_more_above(cash, aimed):
    share = heads(3000, cash=cash).count((9, 10)) / 3000
    assert share == pytest.approx(aimed + (1 - aimed) / 7, abs=0.025)


@pytest.mark.parametrize(("drawn", "is_aimed"), [(99, False), (100, True)])
def test_a_draw_of_100_is_the_first_that_aims(drawn, is_aimed):
    chance, pit = Random(1), pit_with(100)
    chance.randint, chance.choice = lambda *_: drawn, min
    pit.move_to((9, 31), chance)
    assert (pit.snake[0] == (9, 10)) == is_aimed


def test_its_body_the_treasure_and_the_door_block_it():
    body = (9, 9), (9, 10), (10, 10), (10, 9), (10, 8)
    found = heads(100, cash=10**6, snake=body, door=(8, 8), treasure=(8, 9))
    assert set(found) == {(8, 10), (9, 8)}


def test_a_snake_with_no_free_step_stays():
    assert heads(1, snake=((17, 0), (16, 0), (16, 1), (17, 1), (17, 2))) == [(17, 0)]


def test_a_new_snake_has_five_joined_segments_and_is_well_away():
    def distance(one, other):
        return max(abs(a - b) for a, b in zip(one, other, strict=True))

    for pit in (rules.Pit.dealt(Random(seed)) for seed in range(300)):
        assert len({pit.you, pit.door, pit.treasure, *pit.snake}) == 8
        assert {distance(*it) for it in pairwise(pit.snake)} == {1}
        assert distance(pit.you, pit.snake[0]) >= 5


def test_any_segment_eats_you_and_the_door_is_safe():
    body = pit_with().snake
    for place in (*body, (0, 0)):
        (pit := pit_with(25)).move_to(place, Random(1))
        assert pit.snake == body and pit.is_over and pit.is_eaten == (place in body) != pit.is_won


def test_a_treasure_is_worth_25_and_another_appears():
    (pit := pit_with()).move_to((0, 1), Random(1))
    assert pit.cash == 25 and pit.treasure not in (pit.you, pit.door, *pit.snake)


def test_the_corners_can_be_reached_and_not_left():
    assert rules.stepped((1, 1), (-1, -1)) == (0, 0) and rules.stepped((16, 36), (1, 1)) == (17, 37)
    beyond = (((0, 5), (-1, 0)), ((5, 0), (0, -1)), ((17, 5), (1, 0)), ((5, 37), (0, 1)))
    assert [rules.stepped(*it) for it in beyond] == [None] * 4
