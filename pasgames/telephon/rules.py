"""The ways to spell a number with the letters of the old dial."""

import re
from collections.abc import Iterator

from shared.errors import Refused

LETTERS = (" ", " ", "ABC", "DEF", "GHI", "JKL", "MNO", "PRS", "TUV", "WXY")
VOWELS, LONGEST_RUN = "AEIOUY", 3


def parse_number(text: str, longest: int = 10) -> str:
    digits = re.sub(r"[-\s()./\u2010-\u2015]", "", text.strip().removeprefix("+"))
    if not re.fullmatch(f"[0-9]{{1,{longest}}}", digits):
        raise Refused(f"A number has from 1 to {longest} digits, with dashes if you like.")
    return digits


def patterns(digits: str, spelt: str = "", run: int = 0) -> Iterator[str]:
    if not digits:
        yield spelt
        return
    for letter in LETTERS[int(digits[0])]:
        if letter in VOWELS or run < LONGEST_RUN:
            yield from patterns(digits[1:], spelt + letter, 0 if letter in VOWELS else run + 1)
