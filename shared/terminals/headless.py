"""A terminal with no screen and no clock, for tests and replays."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from shared.errors import EndOfInput
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.screen.glyphs import STAND_INS
from shared.terminals import Terminal


class HeadlessTerminal(Terminal):
    """Types the given keys, where None is a wait that runs out.

    Before each key, up to `patience` timed waits run out by themselves.
    """

    def __init__(
        self, keys: Iterable[str | None], display: Display | None = None, patience: int = 0
    ) -> None:
        self.display = display or Display()
        self.beeps = 0
        self._keys = iter(keys)
        self._patience = patience
        self._waited = 0

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if seconds is not None and self._waited < self._patience:
            self._waited += 1
            return None
        self._waited = 0
        try:
            return next(self._keys)
        except StopIteration:
            raise EndOfInput(screen.text().translate(STAND_INS[self.display.charset])) from None

    def beep(self) -> None:
        self.beeps += 1

    def report_clicks(self, wanted: bool) -> None:
        """Clicks come from the script, like any key."""

    def suspended(self) -> AbstractContextManager[None]:
        return nullcontext()
