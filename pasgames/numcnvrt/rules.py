"""The bases, the drills, and a quiz."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated, NamedTuple

from shared.errors import Refused
from shared.parsing import bare_digits

QUESTIONS, LONGEST_ANSWER = 5, 10
BASES = {2: "binary", 8: "octal", 10: "decimal", 16: "hexadecimal"}


class Drill(NamedTuple):
    given: int  # the base of the question
    digits: int
    wanted: int  # the base of the answer

    def __str__(self) -> str:
        return f"{BASES[self.given].capitalize()} to {BASES[self.wanted]}"


DRILLS = (Drill(2, 5, 10), Drill(2, 5, 8), Drill(8, 2, 10), Drill(2, 8, 16), Drill(16, 2, 10))


def written(number: int, base: int) -> str:
    return format(number, {2: "b", 8: "o", 10: "d", 16: "X"}[base])


def parse_answer(text: str, base: int) -> int:
    allowed, digits = "0123456789ABCDEF"[:base], bare_digits(text, base)
    if "," in text or "-" in text:  # 2,0 might be two or twenty
        raise Refused("Give one whole number, with no comma or dash.")
    if not digits or not set(digits) <= set(allowed):
        raise Refused(f"In {BASES[base]} the digits are 0 to {allowed[-1]}.")
    return int(digits, base)


@dataclass
class Quiz:
    drill: Annotated[int, range(1, len(DRILLS) + 1)]  # as the menu numbers them
    numbers: Annotated[list[int], range(QUESTIONS, QUESTIONS + 1)]
    answers: Annotated[list[int], range(QUESTIONS + 1)] = field(default_factory=list)

    @classmethod
    def dealt(cls, chance: Random, drill: int) -> "Quiz":
        given, digits, _ = DRILLS[drill - 1]
        return cls(drill, chance.sample(range(given**digits), QUESTIONS))

    def is_sound(self) -> bool:
        given, digits, wanted = self.conversion
        return all(0 <= it < given**digits for it in self.numbers) and all(
            0 <= it < wanted**LONGEST_ANSWER for it in self.answers
        )

    @property
    def conversion(self) -> Drill:
        return DRILLS[self.drill - 1]

    @property
    def right(self) -> int:
        return sum(number == it for number, it in zip(self.numbers, self.answers, strict=False))

    @property
    def is_under_way(self) -> bool:
        return bool(self.answers)

    @property
    def is_over(self) -> bool:
        return len(self.answers) == QUESTIONS

    @property
    def summary(self) -> str:
        return f"{self.conversion}: {self.right} right of {len(self.answers)}"

    def question(self, index: int) -> str:
        """The digits that are shown."""
        return written(self.numbers[index], self.conversion.given).zfill(self.conversion.digits)

    def solution(self, index: int) -> str:
        return f"{self.question(index)} is {written(self.numbers[index], self.conversion.wanted)}"
