"""Pixel art, two pixels to a cell. Pictures are text grids with one letter a pixel."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from shared.screen.cells import Cell, Screen
from shared.screen.colours import BLACK, GREY, Style, is_light, rgb
from shared.screen.display import Display

Pixel = int | None  # None lets the ground show
Picture = tuple[tuple[Pixel, ...], ...]

# The DOS colours in order, dim then bright, with n for brown; then orange and skin.
PALETTE: dict[str, Pixel] = {letter: colour for colour, letter in enumerate("kbgcrmnwKBGCRMYW")}
PALETTE |= {".": None, "o": rgb(240, 135, 0), "s": rgb(255, 200, 130)}


def picture(grid: str, inks: Mapping[str, Pixel] | None = None) -> Picture:
    """Read rows of letters, split by white space. `inks` adds to the palette."""
    palette = {**PALETTE, **(inks or {})}
    return tuple(tuple(palette[letter] for letter in row) for row in grid.split())


def column_of(sheet: str, number: int) -> str:
    """One of several grids that are written side by side."""
    return " ".join(line.split()[number] for line in sheet.strip().splitlines())


def enlarged(art: Picture, times: int) -> Picture:
    wide = [tuple(pixel for pixel in row for _ in range(times)) for row in art]
    return tuple(row for row in wide for _ in range(times))


class Canvas:
    """A picture that is being put together. x and y count from 0, and the edges clip."""

    def __init__(self, width: int, height: int, colour: Pixel = None) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Pixel]] = [[colour] * width for _ in range(height)]

    def plot(self, x: int, y: int, colour: Pixel) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Pixel) -> None:
        left, right = max(0, x), min(self.width, x + width)
        if left < right:
            for row in self.rows[max(0, y) : max(0, y + height)]:
                row[left:right] = [colour] * (right - left)

    def stamp(self, x: int, y: int, art: Picture) -> None:
        for down, row in enumerate(art):
            for across, colour in enumerate(row):
                if colour is not None:
                    self.plot(x + across, y + down, colour)

    def line(self, start: tuple[int, int], end: tuple[int, int], colour: Pixel) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            self.plot(x + round(across * step / steps), y + round(down * step / steps), colour)

    def round_corners(self) -> None:
        for x in (0, self.width - 1):
            for y in (0, self.height - 1):
                self.plot(x, y, None)

    def picture(self) -> Picture:
        return tuple(map(tuple, self.rows))


def paint(screen: Screen, row: int, column: int, art: Picture, ground: int = BLACK) -> None:
    for offset in range(0, len(art), 2):
        cells = _cells(art[offset : offset + 2], ground, screen.display)
        screen.put(row + offset // 2, column, cells)


@lru_cache(1024)
def _cells(pair: Picture, ground: int, display: Display) -> Sequence[Cell]:
    lower = pair[1] if len(pair) > 1 else (None,) * len(pair[0])
    return [_cell(top, bottom, ground, display) for top, bottom in zip(pair[0], lower, strict=True)]


@lru_cache(1024)
def _cell(upper: Pixel, lower: Pixel, ground: int, display: Display) -> Cell:
    top, bottom = (ground if pixel is None else pixel for pixel in (upper, lower))
    if display.monochrome:
        on_paper = is_light(ground)
        lit_top, lit_bottom = (
            is_light(pixel) if on_paper else pixel not in (ground, BLACK) for pixel in (top, bottom)
        )
        return " ▄▀█"[2 * lit_top + lit_bottom], Style(GREY)
    if top == bottom or not display.has_half_blocks:
        return " ", Style(GREY, bottom if top == ground else top)
    # The brighter colour is the ink, because some terminals have only dim backgrounds.
    return ("▀", Style(top, bottom)) if top > bottom else ("▄", Style(bottom, top))
