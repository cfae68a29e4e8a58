"""Draws a headless screen with the window's painter. Needs Pillow."""

from collections.abc import Sequence

import pygame
from PIL import Image

from shared.screen.cells import COLUMNS, ROWS, Screen
from shared.terminals.window.painter import Painter

WIDTH, HEIGHT = 8 * COLUMNS, 16 * ROWS
_GAP = 8


def picture_of(screen: Screen, in_window: bool = False, times: int = 1) -> Image.Image:
    """A terminal shows the cells alone."""
    shown, surface = screen.snapshot(), pygame.Surface((WIDTH * times, HEIGHT * times))
    if not in_window:
        shown.art, shown.sprites = Screen().art, {}
    painter = Painter(surface)
    painter.paint(shown, True, 0)
    painter.motion.finish()
    while painter.paint(shown, True, 0):
        pass
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def contact_sheet(images: Sequence[Image.Image], across: int) -> Image.Image:
    down = -(-len(images) // across)
    size = (across * (WIDTH + _GAP) - _GAP, down * (HEIGHT + _GAP) - _GAP)
    sheet = Image.new("RGB", size, (60, 60, 60))
    for index, image in enumerate(images):
        row, column = divmod(index, across)
        sheet.paste(image, (column * (WIDTH + _GAP), row * (HEIGHT + _GAP)))
    return sheet
