"""A file of version 1, which answers a game's questions with the keys that it logged.

The first line holds the seed and the setup. Each other line is a key, null (a wait that ran out,
or a key such as F1 that the game never saw), an event that ended a round, or a fact that came
from outside the game. Pauses and animations logged nothing.
"""

from collections import deque
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from random import Random
from typing import NamedTuple, NoReturn, Protocol, TypeVar

from shared.errors import Refused
from shared.migration import keys
from shared.migration.field import Field
from shared.migration.parsing import whole_number
from shared.saving.json_file import Damaged, Value, document, parsed
from shared.saving.positions import Pair

T = TypeVar("T")
Simple = TypeVar("Simple", str, int, bool)
Intercept = Callable[[str, Field], object]  # sees each key first; true if it has dealt with it


class Position(Protocol):
    @property
    def is_over(self) -> bool: ...


class EndOfLog(Exception):
    """The keys have run out, or the player left with nothing to come back to."""


class _Back(Exception):
    pass


class _Event(NamedTuple):
    words: str


class _Fact(NamedTuple):
    name: str
    value: str | int | bool


def _step(stored: Value) -> str | _Event | _Fact | None:
    if stored.is_null or stored.is_text:
        return None if stored.is_null else stored.text(str)
    if "event" in stored:
        return _Event(stored["event"].text(str))
    return _Fact(stored["fact"].text(str), stored["value"].simple())


class Log:
    def __init__(self, data: bytes, file_name: str) -> None:
        first, *lines = data.rpartition(b"\n")[0].split(b"\n")  # a crash may have cut the last
        start = document(first, file_name, 1)
        self.chance = Random(start["seed"].whole(0, 2**64 - 1))
        self.position: Position | None = None  # whatever is here at the end is the waiting game
        self.pair: Pair | None = None
        self.options: dict[str, str | bool] = {}  # by their names in today's options window
        self._file_name = file_name
        self._setup = {name: value.simple() for name, value in start["setup"].members().items()}
        self._steps = deque(_step(parsed(line, file_name)) for line in lines if line.strip())
        self._facts: dict[str, str | int | bool] = {}
        self._paste: deque[str] = deque()
        self._paste_fills: Hashable = None

    @property
    def is_at_end(self) -> bool:
        self._read_facts()
        return not self._steps

    def require(self, condition: object) -> None:
        """Refuses the file as damaged, unless the condition holds."""
        if not condition:
            raise Damaged(self._file_name)

    def setup(self, name: str, usual: Simple) -> Simple:
        """A flag with which the game was begun, or a figure that a long game was summed up in."""
        return self._of_type(self._setup.get(name, usual), usual)

    def carried(self, name: str, usual: Simple) -> Simple:
        """Like `setup`, but only the first time: a second purse starts afresh."""
        return self._of_type(self._setup.pop(name, usual), usual)

    def fact(self, name: str, usual: Simple) -> Simple:
        """The latest value logged under this name, such as a word that came from a file."""
        self._read_facts()
        return self._of_type(self._facts.get(name, usual), usual)

    def _of_type(self, value: object, usual: Simple) -> Simple:
        if type(value) is not type(usual):
            raise Damaged(self._file_name)
        return value

    def _read_facts(self) -> None:
        while self._steps and isinstance(fact := self._steps[0], _Fact):
            self._facts[fact.name] = fact.value
            self._steps.popleft()

    def event(self, words: str) -> None:
        """Checks that this is what happened next, such as "left the table"."""
        self.require(self.is_at_end or self._steps.popleft() == _Event(words))

    def finish(self, is_won: bool, score: int | None = None) -> None:
        """Checks the result of a round for one player."""
        self.event(f"{'won' if is_won else 'lost'} {score}")
        self.drop_paste()

    def drop_paste(self) -> None:
        self._paste.clear()

    def leave(self) -> NoReturn:
        self.position = self.pair = None
        raise EndOfLog

    def tick(self) -> str | None:
        """What ended one timed wait: a key, or None for the time, a hot key or a paste."""
        if self.is_at_end:
            raise EndOfLog
        key = self._steps.popleft()
        if isinstance(key, _Event | _Fact):
            raise Damaged(self._file_name)
        if key is None:
            return None
        paste = keys.pasted(key)
        self._paste, self._paste_fills = deque(paste or ()), None
        return key if paste is None else None

    def key(self, question: Hashable = None) -> str:
        """The next key. A paste gives keys only to a field, and only to one question."""
        while True:
            self._paste_fills = self._paste_fills or question
            if question is None or question != self._paste_fills:
                self.drop_paste()
            if key := self._paste.popleft() if self._paste else self.tick():
                return key

    def one_of(self, wanted: Collection[str]) -> str:
        """The first of these keys to come. Letters are given and returned in capitals."""
        while (key := keys.command(self.key())) not in tuple(wanted):
            pass
        return key

    def choose(self, choices: Collection[str], usual: str = "") -> str:
        """One of the choices. Enter takes the usual one, if there is one."""
        key = self.one_of([*choices, keys.ENTER] if usual else choices)
        return usual if key == keys.ENTER else key

    def again(self) -> None:
        """Returns only if the player wanted another round."""
        if self.choose("YN", "Y") == "N":
            self.leave()

    def ask(
        self,
        question: Hashable,
        parse: Callable[[str], T],
        limit: int = 10,
        intercept: Intercept | None = None,
    ) -> T:
        """The first answer that `parse` does not refuse.

        `question` must differ from the last one exactly where the prompt's words did.
        """
        while True:
            with suppress(Refused):
                return parse(self._line(question, Field(limit), intercept).strip())

    def _line(self, question: Hashable, field: Field, intercept: Intercept | None) -> str:
        while True:
            key = self.key(question)
            if intercept and intercept(key, field):
                continue
            if (clicked := keys.answered(key)) is not None:
                field.set_text(clicked)
            if clicked is not None or key == keys.ENTER:
                return field.text
            field.press(key)

    def ask_or_back(
        self,
        question: Hashable,
        parse: Callable[[str], T],
        limit: int = 10,
        intercept: Intercept | None = None,
    ) -> T | None:
        """None if the player went back, with Backspace or Enter in an empty field."""

        def go_back(key: str, field: Field) -> object:
            if key in (keys.BACKSPACE, keys.ENTER) and not field.text.strip():
                raise _Back
            return intercept and intercept(key, field)

        with suppress(_Back):
            return self.ask(question, parse, limit, go_back)
        return None

    def number(
        self,
        what: str,
        lowest: int,
        highest: int,
        usual: int | None = None,
        intercept: Intercept | None = None,
    ) -> int:
        """A whole number in this range. Enter alone gives the usual one, if there is one."""

        def parse(text: str) -> int:
            return whole_number(text or str(usual), lowest, highest)

        return self.ask((what, lowest, highest), parse, intercept=intercept)
