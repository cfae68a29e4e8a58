"""Colour blindness is simulated with Machado, Oliveira and Fernandes's matrices (2009)."""

from itertools import combinations
from math import dist

import pytest

from dtq import faces
from shared.screen.colours import channels

VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def through(matrix, parts):
    return [min(1, max(0, sum(a * b for a, b in zip(row, parts, strict=True)))) for row in matrix]


def lab(colour, vision):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in channels(colour)]
    x, y, z = (part ** (1 / 3) for part in through(TO_XYZ, through(vision, linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("vision", VISIONS)
def test_any_two_spots_differ_in_shape_or_plainly_in_colour(vision, size):
    spots = []
    for number in range(72):
        pixels = [pixel for row in getattr(faces.spot(number), size) for pixel in row]
        (colour,) = set(pixels) - {None}
        spots.append((list(map(bool, pixels)), lab(colour, VISIONS[vision])))
    nearest = min(dist(a, b) for (one, a), (other, b) in combinations(spots, 2) if one == other)
    assert nearest > (28 if vision == "full" else 14)


def test_plain_spots_are_all_of_one_shape_and_of_72_shades():
    spots = [faces.face(number, faces.Kind.PLAIN).large for number in range(72)]
    assert len({tuple(tuple(map(bool, row)) for row in it) for it in spots}) == 1
    assert len(set(spots)) == 72
