"""A stage for two people, with a handicap."""

from random import Random
from typing import NamedTuple

from dtq.match import SIDES, Match
from dtq.stages import Stage


class Handicap(NamedTuple):
    side: int = 0  # who is helped
    tries: int = 1  # misses before their turn passes
    worth: int = 1  # the points for each of their cells

    def __str__(self) -> str:
        tries = f"{self.tries} tries a turn"
        return f"{tries}, {self.worth} points a cell" if self.worth > 1 else tries


# The tries and the worth of each handicap that is offered.
HELPINGS = {"A little": (2, 1), "More": (2, 2), "A lot": (3, 3)}


class Duo(NamedTuple):
    """Two people's contest, over as many boards as they like."""

    names: tuple[str, str]
    handicap: Handicap = Handicap()
    wins: tuple[int, int] = (0, 0)
    starter: int = 0

    def after(self, winner: int | None) -> "Duo":
        first, second = (self.wins[side] + (side == winner) for side in SIDES)
        return self._replace(wins=(first, second), starter=1 - self.starter)


class DuoMatch(Match):
    def __init__(self, stage: Stage, chance: Random, duo: Duo) -> None:
        super().__init__(stage, chance)
        self.side, self._handicap = duo.starter, duo.handicap
        self.misses = 0  # since the turn last passed

    def score(self, side: int) -> int:
        return super().score(side) * (self._handicap.worth if side == self._handicap.side else 1)

    @property
    def tries_left(self) -> int:
        return (self._handicap.tries if self.side == self._handicap.side else 1) - self.misses

    def end_turn(self, matchmaker: bool = True, was_shown: bool = True) -> None:
        side, is_forgiven = self.side, not self.is_matched and self.tries_left > 1
        super().end_turn(matchmaker, was_shown)
        if is_forgiven:
            self.side, self.misses = side, self.misses + 1
        elif self.side != side:
            self.misses = 0

    def swap_refusal(self, matchmaker: bool) -> str:
        return "No swap for two"
