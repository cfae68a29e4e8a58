"""Draws a headless screen as the VGA card did. Needs Pillow and Debian's fonts-pc."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from shared.colours import channels
from shared.console import Console
from shared.screen import COLUMNS, ROWS
from shared.terminals.frames import adapt

WIDTH, HEIGHT = 8 * COLUMNS, 16 * ROWS
_GAP = 8


def picture_of(console: Console) -> Image.Image:
    font = ImageFont.truetype("Px_IBM_VGA8.ttf", 16)
    image = Image.new("RGB", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "1"
    for row, cells in enumerate(console.rows):
        for column, cell in enumerate(cells):
            glyph, style = adapt(cell, console.display)
            x, y = 8 * column, 16 * row
            draw.rectangle((x, y, x + 7, y + 15), fill=channels(style.bg))
            draw.text((x, y), glyph, font=font, fill=channels(style.fg))
    return image


def contact_sheet(images: Sequence[Image.Image], across: int) -> Image.Image:
    down = -(-len(images) // across)
    size = (across * (WIDTH + _GAP) - _GAP, down * (HEIGHT + _GAP) - _GAP)
    sheet = Image.new("RGB", size, (60, 60, 60))
    for index, image in enumerate(images):
        row, column = divmod(index, across)
        sheet.paste(image, (column * (WIDTH + _GAP), row * (HEIGHT + _GAP)))
    return sheet
