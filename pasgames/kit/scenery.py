"""One picture for the window, on which cards, dice and chips each place their own sprites."""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain

from shared.art.shapes import COLUMN, ROW
from shared.art.svg import slab
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.sprites import Point, Sprite


class Scenery:
    """Writing cells uncovers them, so whoever writes in the picture's area then calls `place`."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._backdrop: Art | None = None
        self._layers: dict[Hashable, tuple[Sprite, ...]] = {}

    def set(self, backdrop: Art | None) -> None:
        """Starts a new picture with no sprites. With None, the window shows the cells."""
        self._backdrop, self._layers = backdrop, {}
        self._show()

    def place(self, layer: Hashable, sprites: Iterable[Sprite]) -> None:
        """Replaces this layer's sprites, and brings it to the top."""
        self._layers.pop(layer, None)
        self._layers[layer] = tuple(sprites)
        self._show()

    def placed(self, layer: Hashable) -> tuple[Sprite, ...]:
        return self._layers.get(layer, ())

    def _show(self) -> None:
        if self._backdrop:
            self._console.scene(self._backdrop, chain(*self._layers.values()))


def middle_of(area: Area) -> Point:
    return (area.top + area.bottom) / 2, (area.left + area.right) / 2


def sprite_on(area: Area, name: Hashable, draw: Callable[..., str], *arguments: Hashable) -> Sprite:
    return Sprite(name, draw, arguments, *middle_of(area), area.height, area.width)


def box_over(area: Area, margin: float, corner: float, fill: str, more: str = "") -> str:
    """A rounded box on these cells, for a drawing that is laid out `by_cells`."""
    x, y = COLUMN * (area.left - 0.5) + margin, ROW * (area.top - 0.5) + margin
    across, down = COLUMN * area.width - 2 * margin, ROW * area.height - 2 * margin
    return slab(x, y, across, down, corner, fill, more)
