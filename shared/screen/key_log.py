"""What a console tells whoever keeps its game, so that the game can be played again up to here."""

from typing import TypeVar

Fact = TypeVar("Fact", str, int, bool)


class KeyLog:
    """This one keeps nothing. shared/saving/kept_game.py has the one that does."""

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

    def steady(self, name: str, value: Fact) -> Fact:
        """For what comes from outside the game, as from a file: what it was the first time."""
        return value
