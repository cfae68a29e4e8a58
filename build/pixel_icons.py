"""Draws shared/art/program_icons.txt, the programs' pictures for terminals, from their SVG."""

from pathlib import Path

import pygame
from PIL import Image

from shared.art import program_icons
from shared.art.program_icons import PIXELS, program_icon
from shared.terminals.window.pictures import rendered

COLOURS, LETTERS, DRAWN_SIZE = 16, "0123456789abcdef", 400


def as_text(name: str) -> str:
    """The name and the colours on one line, and then a line for each row of pixels."""
    drawn = rendered(program_icon(DRAWN_SIZE, DRAWN_SIZE, name), DRAWN_SIZE, DRAWN_SIZE)
    image = Image.frombytes("RGBA", drawn.get_size(), pygame.image.tobytes(drawn, "RGBA"))
    image = image.crop(image.getbbox()).resize((PIXELS, PIXELS), Image.Resampling.LANCZOS)
    indexed = image.convert("RGB").quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=8)
    palette = bytes(indexed.getpalette() or ())[: 3 * COLOURS].hex(" ", 3)
    pixels = "".join(
        LETTERS[index] if alpha > 127 else "."
        for index, alpha in zip(indexed.tobytes(), image.getchannel("A").tobytes(), strict=True)
    )
    rows = (pixels[first : first + PIXELS] for first in range(0, len(pixels), PIXELS))
    return "\n".join([f"{name} {palette}", *rows]) + "\n"


if __name__ == "__main__":
    sheet = "\n".join(map(as_text, program_icons.drawings()))
    Path(program_icons.__file__).with_suffix(".txt").write_text(sheet, "ascii", newline="\n")
