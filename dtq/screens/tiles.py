"""One cell of a board, in pixels, or in letters where the terminal has no half blocks."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dtq import faces, pictures
from dtq.controls import needs_shift
from dtq.match import COMPUTER, YOU
from shared.art.lettering import lettering
from shared.art.pixels import Canvas, Picture, paint, picture
from shared.art.svg import nothing
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, BLUE, GREEN, GREY, RED, WHITE, Style
from shared.screen.display import Display
from shared.widgets.two_players import SIDES


class Owner(NamedTuple):
    """How a cell looks once it is somebody's."""

    paper: int
    ink: int
    pixels: str
    sign: str
    word: str
    draw: Callable[[int, int, int], str]
    side: int


AGAINST_THE_COMPUTER = {
    YOU: Owner(
        GREEN, colours.LIGHT_GREEN, "..... ....x ...x. x.x.. .x...", "√", "YOU", pictures.owned, YOU
    ),
    COMPUTER: Owner(
        RED, colours.LIGHT_RED, "x...x .x.x. ..x.. .x.x. x...x", "x", "x", pictures.owned, COMPUTER
    ),
}
_DISC, _TRIANGLE = ".xxx. xxxxx xxxxx xxxxx .xxx.", "..x.. ..x.. .xxx. .xxx. xxxxx"
FOR_TWO = {
    side.number: Owner(
        side.colour,
        side.style.fg,
        pixels,
        side.mark,
        side.mark * 3,
        pictures.owned_by_a_person,
        side.number,
    )
    for side, pixels in zip(SIDES, (_DISC, _TRIANGLE), strict=True)
}


class Tile(NamedTuple):
    face: int | None = None  # when it is turned up
    spot: bool = False
    owner: Owner | None = None
    key: str = ""
    label: str = ""  # what the player's keyboard calls that key
    is_grey: bool = False  # beside a player whose colour is blue
    has_square: bool = False


class Size(NamedTuple):
    """In pixels. A gutter one pixel wide runs between tiles."""

    width: int
    height: int


LARGE, TALL, SMALL = Size(11, 11), Size(7, 9), Size(7, 5)


def _face_of(tile: Tile) -> faces.Face:
    return (faces.spot if tile.spot else faces.icon)(tile.face or 0)


def _back_colours(tile: Tile) -> tuple[int, int]:
    if tile.owner is not None:
        return tile.owner.paper, tile.owner.ink
    if tile.has_square:
        return WHITE, WHITE
    if needs_shift(tile.key) and not tile.is_grey:
        return colours.MAGENTA, colours.PINK
    return (colours.DARK_GREY, GREY) if tile.is_grey else (BLUE, colours.LIGHT_BLUE)


@lru_cache(512)
def tile_picture(tile: Tile, size: Size, monochrome: bool) -> Picture:
    canvas = Canvas(*size)
    if tile.face is not None:
        art = _face_of(tile).large if size == LARGE else _face_of(tile).small
    else:
        paper, ink = _back_colours(tile)
        if tile.has_square or not monochrome:
            canvas.rectangle(0, 0, *size, paper)
        elif tile.owner is not None:
            return canvas.picture()  # a small mark in text tells it from a letter
        elif not tile.key:
            for x in (0, size.width - 1):
                canvas.plot(x, 0, ink)
                canvas.plot(x, size.height - 1, ink)
        art = _back_art(tile, size, ink)
        if needs_shift(tile.key):
            canvas.rectangle(0, 0, 1, size.height, colours.YELLOW)
    left = max((size.width - len(art[0])) // 2, 2 if needs_shift(tile.key) else 0)
    canvas.stamp(left, (size.height - len(art)) // 2, art)
    return canvas.picture()


def _back_art(tile: Tile, size: Size, ink: int) -> Picture:
    if tile.owner is not None:
        return picture(tile.owner.pixels, {"x": ink})
    if tile.key:
        return lettering(tile.label, ink)
    return picture("x" if size == SMALL else ".x. x.x .x.", {"x": ink})


def draw_tiles(
    console: Console,
    tiles: list[Tile],
    columns: int,
    size: Size,
    row: int,
    column: int,
) -> list[Area]:
    """A grid of tiles, with its top left gutter in the given cell. Returns where each one is."""
    across, down = size.width + 1, size.height + 1
    places = [
        (index % columns * across + 1, index // columns * down + 1) for index in range(len(tiles))
    ]
    if console.display.has_half_blocks:
        canvas = Canvas(columns * across + 1, -(-len(tiles) // columns) * down + 1)
        for (x, y), tile in zip(places, tiles, strict=True):
            if tile.has_square:
                canvas.rectangle(x - 1, y - 1, across + 1, down + 1, WHITE)
            art = tile_picture(tile, size, console.display.monochrome)
            for offset, pixels in enumerate(art):
                canvas.rows[y + offset][x : x + size.width] = pixels
        paint(console, row, column, canvas.picture())
        below, beside = row + canvas.height // 2, column + canvas.width - 1
        console.cover(Art(Area(below, column, 1, canvas.width), nothing))  # the last gutters
        console.cover(Art(Area(row, beside, below - row, 1), nothing))
    areas = [Area(row + y // 2, column + x - 1, down // 2, across) for x, y in places]
    for (x, y), tile in zip(places, tiles, strict=True):
        area = Area(row + (y + 1) // 2, column + x, size.height // 2, size.width)
        middle = row + (y + size.height // 2) // 2
        if not console.display.has_half_blocks:
            _spell_tile(console, tile, area)
        elif tile.owner is not None and console.display.monochrome:
            console.centre(middle, tile.owner.sign, Style(GREY), area)
        elif tile.face is not None and tile.spot and _too_few_colours(console.display):
            console.centre(middle, _face_of(tile).name, Style(BLACK, WHITE), area)
        elif tile.face is not None and console.display.monochrome:
            console.centre(area.bottom, _face_of(tile).name.upper(), Style(WHITE), area)
    for area, tile in zip(areas, tiles, strict=True):
        console.cover(_art(area, tile))
    return areas


def _art(area: Area, tile: Tile) -> Art:
    if tile.owner is not None:
        return Art(area, tile.owner.draw, (tile.owner.side,), side="taken")
    if tile.face is not None:
        return Art(area, pictures.face_up, (tile.face, tile.spot, tile.has_square), side="up")
    back = tile.label, needs_shift(tile.key), tile.has_square, tile.is_grey
    return Art(area, pictures.face_down, back, side="down")


def _too_few_colours(display: Display) -> bool:
    return display.depth in ("16", "mono")


def _spell_tile(console: Console, tile: Tile, area: Area) -> None:
    if tile.face is not None:
        style, word, ground = Style(BLACK, GREY), _face_of(tile).name.upper(), " "
    else:
        style = Style(BLACK if tile.has_square else WHITE, _back_colours(tile)[0])
        word = f" {'^' if needs_shift(tile.key) else ''}{tile.label} " if tile.key else ""
        word, ground = (tile.owner.word, " ") if tile.owner is not None else (word, ".")
    console.fill(area, style, ground)
    console.centre(area.top + (area.height - 1) // 2, word, style, area)
    if tile.has_square:
        for edge, bracket in ((area.left - 1, "["), (area.right + 1, "]")):
            console.fill(area._replace(left=edge, width=1), Style(WHITE), bracket)
