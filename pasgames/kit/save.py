"""How a game for one is saved, and its rounds counted."""

from typing import Generic, NamedTuple, TypeVar

from pasgames.kit.scoreboard import Scoreboard
from shared.errors import FileProblem
from shared.saving.positions import Position
from shared.saving.saved_game import SavedGame

P = TypeVar("P", bound=Position)


class Result(NamedTuple):
    """How a round ended."""

    is_won: bool
    score: int | None = None  # None sets no record


class Save(Generic[P]):
    def __init__(self, saved: SavedGame, scoreboard: Scoreboard) -> None:
        self._saved, self._scoreboard = saved, scoreboard
        self.waiting: P | None = saved.position  # where the game goes on from; None for a new one

    def keep(self, position: P, result: Result | None = None) -> None:
        """Saves the position after a move, and counts the round if that move ended one.

        Call it before the move is shown, so that nobody can see a result and then avoid it.
        """
        self._saved.keep(position)
        self._scoreboard.report_saving(self._saved.problem)
        if result and not self._saved.problem:  # or else it could be played and counted again
            self._scoreboard.count(*result)

    def refuse(self, problem: FileProblem) -> None:
        """Warns that the position is not saved, for a reason that the game itself has found."""
        self._saved.refuse(problem)
        self._scoreboard.report_saving(self._saved.problem)
