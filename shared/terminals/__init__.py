"""Terminals show a screen and deliver keys. Every quirk of a real one lives in this package."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager

from shared.art.tunes import Notes
from shared.screen.cells import Screen
from shared.screen.display import Display


class Terminal(ABC):
    display: Display

    @abstractmethod
    def read(self, screen: Screen, seconds: float | None) -> str | None:
        """Show the screen and wait for a key. None means that the time ran out."""

    @abstractmethod
    def beep(self) -> None: ...

    @abstractmethod
    def report_clicks(self, wanted: bool) -> None: ...

    @abstractmethod
    def suspended(self) -> AbstractContextManager[None]:
        """Hand the terminal back for the length of a block, as for a shell."""

    def show(self, screen: Screen) -> None:  # noqa: B027
        """Show the screen now, before some slow work, without waiting for a key."""

    def play(self, notes: Notes) -> bool:
        """Start a tune and return at once. False if this terminal has no such thing."""
        return False

    def drop_spare_keys(self) -> None:  # noqa: B027
        """Ignore what is typed, but for Esc, until the typing pauses."""

    def wait_for_quiet(self, screen: Screen) -> None:  # noqa: B027
        """Show the screen, and throw keys away until none is held down and the typing has paused.

        Esc ends the wait at once, and stays to be read.
        """
