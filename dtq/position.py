"""All that is saved of a stage that is being played."""

from dataclasses import dataclass, field
from typing import Annotated

from dtq.keyboard import Typing
from dtq.match import SIDES, Match
from dtq.stages import Cell


@dataclass
class Position:
    """A stage against the computer."""

    match: Match
    is_practice: bool
    cursor: Cell = 0
    typing: Annotated[list[Typing], range(2, 3)] = field(default_factory=lambda: [Typing()] * 2)

    def is_sound(self) -> bool:
        is_for_two = isinstance(self, PositionForTwo)
        return self.cursor < self.match.stage.cells and self.match.is_for_two == is_for_two

    @property
    def summary(self) -> str:
        stage, (yours, mine) = self.match.stage, map(self.match.score, SIDES)
        title = "Practice" if self.is_practice else f"Stage {stage.number}"
        return f"{title}: {stage}. You {yours}, me {mine}"

    @property
    def is_under_way(self) -> bool:
        """Whether giving it up counts as a loss, which it never does in practice."""
        match = self.match
        return bool(match.in_play and (match.turned or match.shown)) and not self.is_practice

    @property
    def is_over(self) -> bool:
        """A finished stage of Play goes on waiting until DTQ.DAT has its result."""
        return self.is_practice and not self.match.in_play


@dataclass
class PositionForTwo(Position):
    """A board for two people. Like practice, it moves nobody's place."""

    is_practice: bool = True

    def is_sound(self) -> bool:
        return super().is_sound() and self.is_practice

    @property
    def summary(self) -> str:
        first, second = map(self.match.score, SIDES)
        return f"{self.match.stage.board}: {first} points to {second}"
