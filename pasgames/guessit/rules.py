"""GUESSIT's position, and what its guesses tell."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from shared.wording import counted

HIGHEST, TRIES = 100, 6

Number = Annotated[int, range(1, HIGHEST + 1)]


@dataclass
class Round:
    secret: Number
    guesses: Annotated[list[Number], range(TRIES + 1)]

    @property
    def possible(self) -> range:
        """The numbers that the guesses have not ruled out."""
        if self.is_won:
            return range(self.secret, self.secret + 1)
        below = max((it for it in self.guesses if it < self.secret), default=0)
        above = min((it for it in self.guesses if it > self.secret), default=HIGHEST + 1)
        return range(below + 1, above)

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.guesses)

    @property
    def is_won(self) -> bool:
        return self.secret in self.guesses

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.tries_left

    @property
    def is_under_way(self) -> bool:
        return bool(self.guesses)

    @property
    def summary(self) -> str:
        left = counted(self.tries_left, "try", "tries")
        return f"{left} left, from {self.possible[0]} to {self.possible[-1]}"


def new_round(chance: Random) -> Round:
    return Round(chance.randint(1, HIGHEST), [])


def verdict(secret: int, guess: int) -> str:
    return "too high" if guess > secret else "too low" if guess < secret else "right"
