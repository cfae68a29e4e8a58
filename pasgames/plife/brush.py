"""What the mouse does in the dish: it draws and rubs out cells, and drags the view."""

from math import floor

from pasgames.plife.dish import TALL_FIELD, Dish
from shared.screen import keys
from shared.screen.keys import Pointer

_Pixel = tuple[int, int]  # x and y


def _line(start: _Pixel, end: _Pixel) -> list[_Pixel]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [(x + round(across * n / steps), y + round(down * n / steps)) for n in range(steps + 1)]


class Brush:
    def __init__(self, dish: Dish, is_in_window: bool = False, may_draw: bool = True) -> None:
        self._dish, self._is_in_window, self._may_draw = dish, is_in_window, may_draw
        self._last: _Pixel | None = None
        self._is_panning = self._is_planting = False

    def move(self, pointer: Pointer) -> None:
        dish = self._dish
        # A terminal reports whole characters. The window, and a replay made in it, has fractions.
        is_exact = self._is_in_window or (pointer.row, pointer.column) != pointer.cell
        area = TALL_FIELD if is_exact and not dish.is_endless else dish.area
        x = pointer.cell[1] - area.left
        y = floor(2 * dish.area.height * (pointer.row + 0.5 - area.top) / area.height)
        if not is_exact:
            y = self._half_in_turn(x, y - 1) if pointer.action == keys.PRESS else self._same_half(y)
        if pointer.action in (keys.PRESS, keys.GRAB):
            if not area.contains(*pointer.cell):
                return
            self._begin(pointer.action, (x, y))
        if pointer.action == keys.RELEASE or not self._last:
            self._last = None
            return
        if not self._is_panning:
            self._stroke(self._last, (x, y))
        elif dish.is_endless:
            dish.pan(self._last[1] - y, self._last[0] - x)
        self._last = x, y

    def _half_in_turn(self, x: int, upper: int) -> int:
        """A character holds two cells. Clicks go round: the upper, both, the lower, neither."""
        dish = self._dish
        row, column = dish.place_of(x, upper)
        return upper + (((row, column) in dish.cells) != ((row + 1, column) in dish.cells))

    def _same_half(self, lower: int) -> int:
        return lower - 1 + (self._last[1] % 2 if self._last else 0)

    def _begin(self, action: str, pixel: _Pixel) -> None:
        dish, place = self._dish, self._dish.place_of(*pixel)
        self._last, self._is_planting = pixel, place not in dish.cells
        self._is_panning = action == keys.GRAB or dish.zoom > 1 or not self._may_draw
        if action == keys.PRESS:
            dish.cursor = place

    def _stroke(self, start: _Pixel, end: _Pixel) -> None:
        dish = self._dish
        if places := list(filter(dish.shows, (dish.place_of(*it) for it in _line(start, end)))):
            dish.cursor = places[-1]
            dish.set_cells(places, self._is_planting)
