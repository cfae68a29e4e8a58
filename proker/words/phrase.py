"""Words that can be said in either language."""

from typing import NamedTuple

from shared.errors import Refused


class Phrase(NamedTuple):
    english: str
    french: str

    def said(self, french: bool, *values: object) -> str:
        filling = [value.said(french) if isinstance(value, Phrase) else value for value in values]
        return self[french].format(*filling)


class Complaint(Refused):
    """A refusal that can be put in either language. As a plain error it is in English."""

    def __init__(self, phrase: Phrase, *values: object) -> None:
        super().__init__(phrase.said(False, *values))
        self.phrase, self.values = phrase, values


Words = tuple[Phrase, *tuple[object, ...]]  # a phrase, and what fills its blanks
