"""Where the 80x25 cells lie among a window's pixels."""

from pygame import Rect

from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.sprites import Point, Sprite

_WIDEST, _NARROWEST = 9 / 16, 5 / 12  # a cell's shape: VGA's own, and that of a 4:3 monitor


class Grid:
    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        """The size of a cell, and the place of the first."""
        self.width, self.height, self._left, self._top = width, height, left, top

    @classmethod
    def filling(cls, window_width: int, window_height: int) -> "Grid":
        """The largest grid of well-shaped cells that fits, in the window's middle."""
        most_across, most_down = max(1, window_width // COLUMNS), max(1, window_height // ROWS)
        width = max(1, min(most_across, int(most_down * _WIDEST)))
        height = min(most_down, int(most_across / _NARROWEST))
        left, top = (window_width - COLUMNS * width) // 2, (window_height - ROWS * height) // 2
        return cls(width, height, left, top)

    def point_at(self, x: float, y: float) -> Point:
        """The row and column of the pixel's middle."""
        row, column = (y + 0.5 - self._top) / self.height, (x + 0.5 - self._left) / self.width
        return row + 0.5, column + 0.5

    def rect_of(self, area: Area) -> Rect:
        x, y = (area.left - 1) * self.width, (area.top - 1) * self.height
        size = area.width * self.width, area.height * self.height
        return Rect((self._left + x, self._top + y), size)

    def rect_around(self, sprite: Sprite) -> Rect:
        x = self._left + (sprite.column - 0.5 - sprite.width / 2) * self.width
        y = self._top + (sprite.row - 0.5 - sprite.height / 2) * self.height
        width, height = sprite.width * self.width, sprite.height * self.height
        return Rect(round(x), round(y), max(1, round(width)), max(1, round(height)))
