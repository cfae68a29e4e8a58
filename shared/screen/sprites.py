"""Things that move over a picture. A game says where each is now; the window does the moving."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

Point = tuple[float, float]  # a row and a column. The middle of cell (3, 5) is 3, 5.


class Sprite(NamedTuple):
    """A small picture over a larger one. The window glides it here from its last place, by name."""

    name: Hashable
    draw: Callable[..., str]  # given a width, a height and the arguments, SVG elements
    arguments: tuple[Hashable, ...]
    row: float  # of its middle
    column: float
    height: float
    width: float
    seconds: float = 0
    via: tuple[Point, ...] = ()  # a sprite that is new starts at the first of these
    delay: float = 0
    poses: tuple[tuple[Hashable, ...], ...] = ()  # the arguments to take in turn on the way
    fleeting: bool = False  # seen only while it travels


class Mosaic(NamedTuple):
    """A picture of a great many tiles, which is quicker to draw than SVG."""

    columns: int
    colours: bytes  # a number of the palette for each tile, row by row
    gap: bool = True
