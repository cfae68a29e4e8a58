"""KENO's ticket and its prizes."""

from collections.abc import Collection

from shared.errors import Refused
from shared.parsing import whole_numbers

NUMBERS, SPOTS, BALLS, PRICE = range(1, 81), 8, 20, 120
PRIZES = {5: 1000, 6: 10_000, 7: 220_000, 8: 2_500_000}


def prize(spots: set[int], balls: Collection[int]) -> int:
    return PRIZES.get(len(spots.intersection(balls)), 0)


def marked(spots: set[int], typed: str) -> set[int]:
    numbers = whole_numbers(typed, NUMBERS[0], NUMBERS[-1], "Each spot")
    if len(set(numbers)) < len(numbers):
        raise Refused("A number is there twice.")
    if len(spots ^ set(numbers)) > SPOTS:
        raise Refused(f"That would be more than {SPOTS} spots.")
    return spots ^ set(numbers)
