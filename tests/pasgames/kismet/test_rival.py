"""Close calls. A waiting game of version 1 opens only while the rival makes them the same way."""

import pytest

from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import Die


def scored(used):
    return [int(category in used) for category in range(1, 16)]


def dice_of(words):
    colours = {"r": "red", "g": "green", "b": "black"}
    return [Die(int(value), colours[colour]) for value, colour in words.split()]


@pytest.mark.parametrize(
    ("turn", "used", "dice", "category"),
    [
        (1, [], "1g 1g 1r 2r 3g", 1),
        (1, [], "1b 1g 1r 3r 6g", 8),
        (1, [], "3r 3r 3r 3r 4r", 10),
        (1, [], "3b 3b 3b 3b 5b", 13),
        (2, [11], "1g 1g 4g 4g 4r", 7),
        (2, [13], "6r 6r 6g 6g 1b", 6),
        (2, [13], "1b 1b 1b 1g 5g", 5),
        (2, [14], "2r 3b 6b 6b 6r", 8),
        (4, [15], "1g 1g 1g 5g 5g", 12),
        (4, [6, 12, 14], "3g 3g 5g 5g 5g", 11),
    ],
)
def test_points_now_are_weighed_against_a_category_for_later(turn, used, dice, category):
    assert Rival(scored(used), turn).category(dice_of(dice)) == category


@pytest.mark.parametrize(
    ("turn", "used", "dice", "places"),
    [
        (1, [], "4b 4b 4b 4r 6b", {4}),
        (1, [], "1g 1g 4b 5b 6g", {0, 1, 2}),
        (1, [], "1b 1b 2b 3b 4r", {0, 1, 2, 3}),
        (1, [], "5b 5b 6b 6g 6g", set()),
        (1, [], "2b 2g 2g 5b 5r", {0, 1, 2}),
        (5, [4], "3g 4b 4b 4g 5b", {0, 4}),
        (6, [], "2b 3b 4b 4g 6b", {3}),
    ],
)
def test_with_two_rolls_left_colours_are_weighed_against_values(turn, used, dice, places):
    assert Rival(scored(used), turn).places_to_roll(dice_of(dice), 2) == places
