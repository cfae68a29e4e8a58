"""Which of the things that a mouse does reach the program, and as which keys."""

from itertools import takewhile
from typing import NamedTuple

from shared.screen import keys
from shared.screen.cells import ROWS, Screen
from shared.screen.keys import Pointer

DOUBLE_CLICK_SECONDS = 0.4
_BEGUN_BY = {keys.DRAG: keys.PRESS, keys.RELEASE: keys.PRESS, keys.PULL: keys.GRAB}


class _Click(NamedTuple):
    cell: tuple[int, int]
    target: object
    lines: list[str]

    def is_beside(self, other: "_Click") -> bool:
        """A hand can slip by a column between two clicks."""
        return self.cell[0] == other.cell[0] and abs(self.cell[1] - other.cell[1]) <= 1

    def is_on_the_same_screen(self, other: "_Click") -> bool:
        if self.target is None:  # as on "press any key"
            return self.lines == other.lines
        unchanged = sum(map(str.__eq__, self.lines, other.lines))
        return self.target == other.target and unchanged > ROWS // 2


class Mouse:
    def __init__(self) -> None:
        # Time spent waiting since the last click. Slow work must not part a double click.
        self.idle_seconds = 0.0
        self._last_click: _Click | None = None
        self._gesture: str | None = None  # the action that began it
        self._hovered: tuple[int, int] | None = None

    def key_for(self, pointer: Pointer, screen: Screen) -> str | None:
        use, action = screen.mouse_use, pointer.action
        if action in (keys.WHEEL_UP, keys.WHEEL_DOWN):
            return (use.wheel and use.wheel[action == keys.WHEEL_DOWN]) or None
        if action == keys.OVER:
            before, self._hovered = self._hovered, pointer.cell
            return (
                keys.point(action, *pointer.cell) if use.hover and before != pointer.cell else None
            )
        if action in _BEGUN_BY:
            is_followed = use.area and self._gesture == _BEGUN_BY[action]
            self._gesture = None if action == keys.RELEASE else self._gesture
            return keys.point(*pointer) if is_followed else None
        self._gesture = None
        if action == keys.PRESS and self._is_half_of_a_double_click(pointer.cell, screen):
            return None
        is_a_button = action == keys.PRESS and not use.over_buttons and screen.key_at(*pointer.cell)
        if use.area and use.area.contains(*pointer.cell) and not is_a_button:
            self._gesture = action
            return keys.point(*pointer)
        return keys.click(*pointer.cell) if action == keys.PRESS else None

    def _is_half_of_a_double_click(self, cell: tuple[int, int], screen: Screen) -> bool:
        """Quick clicks on one thing all count. Once the first has brought up another, none does."""
        lines = [screen.line(row) for row in range(1, ROWS + 1)]
        click, last = _Click(cell, _target(screen, *cell), lines), self._last_click
        is_quick = self.idle_seconds < DOUBLE_CLICK_SECONDS
        if last and is_quick and click.is_beside(last):
            is_for_something_else = not click.is_on_the_same_screen(last)
            if is_for_something_else or screen.mouse_use.is_pausing:
                return True
        self._last_click, self.idle_seconds = click, 0
        return False


def _target(screen: Screen, row: int, column: int) -> object:
    """A button's key and label, or else the area in which the pointer is followed."""
    if key := screen.key_at(row, column):
        marks = screen.buttons[row - 1]
        before, after = (
            len(list(takewhile(lambda mark: mark == key, side)))
            for side in (marks[:column][::-1], marks[column:])
        )
        return key, screen.line(row)[column - before : column + after]
    area = screen.mouse_use.area
    return area if area and area.contains(row, column) else None
