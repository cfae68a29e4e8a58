"""NUMCNVRT in version 1."""

from functools import partial

from pasgames.numcnvrt.rules import Quiz
from shared.errors import Refused
from shared.migration.log import Log
from shared.migration.parsing import bare_digits


def _parse_answer(base: int, text: str) -> int:
    digits = bare_digits(text, base)
    if not digits or not set(digits) <= set("0123456789ABCDEF"[:base]):
        raise Refused
    return int(digits, base)


def replay(log: Log) -> None:
    while True:
        quiz = log.position = Quiz.dealt(log.chance, int(log.one_of("12345")))
        for number in quiz.numbers:
            quiz.answers.append(log.ask((number,), partial(_parse_answer, quiz.conversion.wanted)))
        log.finish(quiz.right == 5, quiz.right or None)
        log.again()
