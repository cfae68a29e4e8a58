"""Pixel art as the window shows it best: square tiles, with a fine gap between them."""

from shared.art.pixels import Canvas
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK
from shared.screen.sprites import Mosaic


def _tiles(width: int, height: int, columns: int, colours: bytes) -> Mosaic:
    return Mosaic(columns, colours)


def cover_with_tiles(console: Console, area: Area, canvas: Canvas, gaps: int = BLACK) -> None:
    """The canvas has only the 16 colours of DOS. Where it is empty, it is black."""
    colours = bytes([pixel or BLACK for row in canvas.rows for pixel in row])
    console.cover(Art(area, _tiles, (canvas.width, colours), gaps))
