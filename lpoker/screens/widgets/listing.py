"""A list that may be thousands long: only the lines on the screen are ever worded."""

from collections.abc import Callable, Sequence
from typing import Any

from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, TEXT
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.bar_menu import BarMenu

MOVES = (keys.UP, keys.DOWN, keys.PAGE_UP, keys.PAGE_DOWN, keys.HOME, keys.END)


class _Lines(Sequence[str]):
    def __init__(self, count: int, word: Callable[[int], str]) -> None:
        self._count, self._word = count, word

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._word(range(self._count)[index])


class Listing(BarMenu):
    def __init__(self, desk: Desk, area: Area, style: Style = TEXT, index: int = 0) -> None:
        super().__init__(area, [], style)
        self.desk, self.index = desk, index

    def show(self, count: int, word: Callable[[int], str]) -> None:
        self.items, self.index = _Lines(count, word), max(0, min(self.index, count - 1))
        if count:
            self.draw(self.desk.console)
            self.mark_more(self.desk.console, self.area.right + 1, PROMPT)

    def key(self, as_typed: bool = False) -> str:
        """The next key, in capitals unless it is wanted as typed. If it moves the bar, it has."""
        with self.desk.console.scrolling(*self.wheel):
            key = self.desk.key()
        self.desk.console.cursor = None
        self.move(key)
        return key if as_typed else keys.command(key)

    def move(self, key: str) -> None:
        if self.items and is_move(key):
            self.press(key)


def is_move(key: str) -> bool:
    return key in MOVES or (keys.answered(key) or "").isdigit()
