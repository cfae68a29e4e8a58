"""Shaded backdrops in a terminal, and characters that stand on them.

Look at new shades with `--colors 256` too: there, close ones may fall to grey or another hue.
"""

from shared.art.pixels import Canvas
from shared.console import Console
from shared.screen.colours import Style, channels, rgb


def has_shades(console: Console) -> bool:
    """False where a gradient would break up into a few harsh colours."""
    return console.display.depth in ("true", "256")


def blend(first: int, second: int, share: float) -> int:
    """The colour that lies this share of the way from the first to the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    return rgb(*(round(start + share * (end - start)) for start, end in pairs))


def shade_sky(canvas: Canvas, top: int, bottom: int) -> None:
    """Fills the canvas with a gradient, in bands of a whole row so that `mark` leaves no patch."""
    for y in range(0, canvas.height, 2):
        canvas.rectangle(0, y, canvas.width, 2, blend(top, bottom, y / (canvas.height - 2)))


def mark(console: Console, row: int, column: int, text: str, ink: int) -> None:
    """Writes text on whatever background is there."""
    for at, glyph in enumerate(text, column):
        console.write(row, at, glyph, Style(ink, console.rows[row - 1][at - 1][1].bg))
