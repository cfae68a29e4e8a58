"""Terminals show a screen and deliver keys. Every quirk of a real one lives in this package."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager

from shared.display import Display
from shared.screen import Screen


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
    def released(self) -> AbstractContextManager[None]:
        """Hand the terminal back for the length of a block, as for a shell."""

    def show(self, screen: Screen) -> None:  # noqa: B027
        """Show the screen now, before some slow work, without waiting for a key."""
