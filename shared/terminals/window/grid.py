"""Where the 80x25 cells lie among a window's pixels."""

from pygame import Rect

from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.sprites import Point, Sprite

_WIDEST, _NARROWEST = 9 / 16, 5 / 12  # a cell's shape: VGA's own, and that of a 4:3 monitor


class Grid:
    def __init__(self, window_width: int, window_height: int) -> None:
        width, height = max(1, window_width // COLUMNS), max(1, window_height // ROWS)
        self.width = max(1, min(width, int(height * _WIDEST)))
        self.height = min(height, int(width / _NARROWEST))
        self._left = (window_width - COLUMNS * self.width) // 2
        self._top = (window_height - ROWS * self.height) // 2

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
