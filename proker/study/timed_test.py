"""The result of a timed test."""

from fractions import Fraction
from typing import NamedTuple

from proker.study.judging import Judgement
from shared.cards import Card


class Answer(NamedTuple):
    hand: tuple[Card, ...]
    judged: Judgement


class Result(NamedTuple):
    answers: list[Answer]
    seconds: int

    @property
    def errors(self) -> list[Answer]:
        """The mistaken answers, the costliest first."""
        wrong = [answer for answer in self.answers if answer.judged.is_mistake]
        return sorted(wrong, key=lambda answer: -answer.judged.cost)

    @property
    def right(self) -> int:
        return len(self.answers) - len(self.errors)

    @property
    def hands_an_hour(self) -> int:
        return round(Fraction(3600 * len(self.answers), self.seconds))

    @property
    def lost_an_hour(self) -> Fraction:
        """The dollars that an hour of such mistakes would cost, without those that are ignored."""
        return Fraction(3600, self.seconds) * sum(answer.judged.cost for answer in self.errors)
