"""BOGGLE's codes and clues, and the positions of a game alone and for two."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from shared.errors import Refused
from shared.parsing import bare_digits
from shared.wording import counted

EASIER, ORIGINAL, HARDER = LENGTHS = range(3, 6)
IN_WORDS = dict(zip(LENGTHS, ("three", "four", "five"), strict=True))
DIGITS = range(10)
MOST_LISTED = 500  # earlier guesses are only counted, so that a position stays small
GAVE_UP = 10**10  # counts as more guesses than anyone makes
Note = tuple[int, int]  # a place, from 0, and a digit that is not there


def clues(secret: str, guess: str) -> tuple[int, int]:
    """How many digits are in their places (white), and how many are elsewhere (black)."""
    white = sum(wanted == given for wanted, given in zip(secret, guess, strict=True))
    return white, (Counter(secret) & Counter(guess)).total() - white


def _is_code(text: str, length: int) -> bool:
    return len(text) == length and bool(re.fullmatch("[0-9]+", text))


def parse_code(text: str, length: int) -> str:
    if not _is_code(code := bare_digits(text), length):
        raise Refused(f"A code is {IN_WORDS[length]} digits, such as {'04271'[:length]}.")
    return code


@dataclass
class Round:
    secret: str
    guesses: Annotated[list[str], range(MOST_LISTED + 1)] = field(default_factory=list)
    unlisted: Annotated[int, range(10**9)] = 0  # guesses before those
    crosses: set[Note] = field(default_factory=set)
    had_hint: bool = False
    is_given_up: bool = False
    cursor: Note | None = None  # on the notes, while they are being made by keys

    def is_sound(self) -> bool:
        notes = {*self.crosses, self.cursor or (0, 0)}
        return (
            self.length in LENGTHS
            and all(_is_code(code, self.length) for code in (self.secret, *self.guesses))
            and all(0 <= place < self.length and digit in DIGITS for place, digit in notes)
        )

    @property
    def summary(self) -> str:
        guesses = counted(self.count, "guess", "guesses")
        return f"A code of {IN_WORDS[self.length]} digits, after {guesses}"

    @property
    def is_under_way(self) -> bool:
        return bool(self.guesses) and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_given_up

    @property
    def is_won(self) -> bool:
        return self.secret in self.guesses

    @property
    def length(self) -> int:
        return len(self.secret)

    @property
    def count(self) -> int:
        return self.unlisted + len(self.guesses)

    @property
    def may_set_record(self) -> bool:
        return self.is_won and self.length >= ORIGINAL and not self.had_hint

    def guess(self, code: str) -> None:
        self.guesses.append(code)
        if len(self.guesses) > MOST_LISTED:
            del self.guesses[0]
            self.unlisted += 1

    def cross(self, digit: int, places: Collection[int]) -> None:
        """Notes that the digit is in none of these places, or takes that note off."""
        notes = {(place, digit) for place in places}
        self.crosses = self.crosses - notes if notes <= self.crosses else self.crosses | notes

    def take_hint(self, notes: Collection[Note]) -> None:
        """A note that would leave a place with no digit is a mistake, and is taken off."""
        self.had_hint = True
        self.crosses.update(notes)
        for place, digit in enumerate(map(int, self.secret)):
            if all((place, other) in notes for other in DIGITS if other != digit):
                self.crosses.discard((place, digit))

    def give_up(self) -> None:
        self.is_given_up = True


def new_round(length: int, chance: Random) -> Round:
    return Round(f"{chance.randrange(10**length):0{length}}")


@dataclass
class Match:
    """For two: each sets a code for the other, and whoever needs fewer guesses wins the pair."""

    length: Annotated[int, LENGTHS]
    to_beat: Annotated[int, range(GAVE_UP + 1)] = 0  # the guesses of a pair's first round
    round: Round | None = None  # None until the code is set

    def is_sound(self) -> bool:
        return not self.round or self.round.length == self.length

    @property
    def summary(self) -> str:
        return (
            self.round.summary if self.round and not self.round.is_over else "A code is to be set"
        )

    @property
    def is_under_way(self) -> bool:
        return bool(self.round and self.round.is_under_way)

    @property
    def is_over(self) -> bool:
        return False

    @property
    def taken(self) -> int:
        """The guesses that this round took, once it is over."""
        return self.round.count if self.round and self.round.is_won else GAVE_UP

    def following(self) -> "Match":
        """The next round, once this one is over."""
        return Match(self.length, 0 if self.to_beat else self.taken)
