"""BOGGLE's codes and clues."""

import re
from collections import Counter

from shared.errors import Refused
from shared.parsing import bare_digits

PLACES = 4


def clues(secret: str, guess: str) -> tuple[int, int]:
    """White and black."""
    white = sum(wanted == given for wanted, given in zip(secret, guess, strict=True))
    return white, (Counter(secret) & Counter(guess)).total() - white


def parse_guess(text: str) -> str:
    digits = bare_digits(text)
    if not re.fullmatch("[0-9]{4}", digits):
        raise Refused("A guess is four digits, such as 0427.")
    return digits
