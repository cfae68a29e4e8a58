"""NUMCNVRT's bases and drills."""

from typing import NamedTuple

from shared.errors import Refused
from shared.parsing import bare_digits

QUESTIONS = 5
BASES = {2: "binary", 8: "octal", 10: "decimal", 16: "hexadecimal"}


class Drill(NamedTuple):
    given: int
    digits: int
    wanted: int

    def __str__(self) -> str:
        return f"{BASES[self.given].capitalize()} to {BASES[self.wanted]}"


DRILLS = (Drill(2, 5, 10), Drill(2, 5, 8), Drill(8, 2, 10), Drill(2, 8, 16), Drill(16, 2, 10))


def written(number: int, base: int) -> str:
    return format(number, {2: "b", 8: "o", 10: "d", 16: "X"}[base])


def parse_answer(text: str, base: int) -> int:
    allowed, digits = "0123456789ABCDEF"[:base], bare_digits(text, base)
    if not digits or not set(digits) <= set(allowed):
        raise Refused(f"In {BASES[base]} the digits are 0 to {allowed[-1]}.")
    return int(digits, base)
