"""What a console tells whoever keeps its game, so that the game can be played again up to here."""

from typing import TypeVar

from shared.errors import FileProblem

Steady = TypeVar("Steady", str, int, bool)


class KeyLog:
    """This one keeps nothing. shared/saving/kept_game.py has the one that does."""

    problem: FileProblem | None = None  # why the game is no longer being kept

    @property
    def is_catching_up(self) -> bool:
        """A game that was put down is being played again, unseen and unheard."""
        return False

    def replayed_key(self) -> str | None:
        """Asked for only while catching up."""
        raise NotImplementedError

    def add_key(self, key: str | None) -> None:
        """None is a wait that ran out, or that a hot key ended."""

    def is_new(self, event: str) -> bool:
        """False for what happened before the game was put down, and must not happen twice."""
        return True

    def steady(self, name: str, value: Steady) -> Steady:
        """For what comes from outside the game, as from a file: what it was the first time."""
        return value

    def sum_up(self, **state: str | int) -> bool:
        """For a game that may go on for years, between two rounds: this is all that it has become.

        True if a long log has been dropped for this state. The game must then be as one that
        starts with it `carried`, and make anew whatever it had made of chance, such as a deck.
        """
        return False

    def carried(self, name: str, usual: Steady) -> Steady:
        """What the game was last summed up with, the first time that this is asked."""
        return usual
