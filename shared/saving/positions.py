"""What is saved of a game that can be continued."""

from typing import Annotated, NamedTuple, Protocol

from shared.saving.players import LONGEST_NAME

_Name = Annotated[str, range(1, LONGEST_NAME + 1)]
_Count = Annotated[int, range(10**9)]


class Position(Protocol):
    """Plain data that a game's rules own, from which its whole screen can be drawn."""

    @property
    def summary(self) -> str:
        """What is waiting, in at most 54 characters and with no secret."""

    @property
    def is_under_way(self) -> bool:
        """Whether a round has begun, so that giving it up counts as a loss."""

    @property
    def is_over(self) -> bool:
        """Whether there is nothing to come back to."""


class Pair(NamedTuple):
    """The two players of a game for two, and their running score."""

    names: tuple[_Name, _Name]
    scores: tuple[_Count, _Count] = (0, 0)
    rounds: _Count = 0

    @property
    def summary(self) -> str:
        return f"{self.names[0]} {self.scores[0]}, {self.names[1]} {self.scores[1]}"
