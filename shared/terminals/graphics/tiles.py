"""Cuts a screen's pictures into tiles, so that each is quick to send and few have to be resent."""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from shared.screen.cells import COLUMNS, ROWS, Area, Art, Screen
from shared.screen.sprites import Sprite
from shared.terminals.frames import CellSet
from shared.terminals.window.foreground import rectangles
from shared.terminals.window.grid import Grid

_WIDEST, _HIGHEST = 180, 120  # in pixels


class Tile(NamedTuple):
    area: Area
    art: Art
    sprites: tuple[Sprite, ...]  # those that touch it, the lowest first
    cells: CellSet  # those over which nothing has been written


def cells_of(area: Area) -> CellSet:
    """The area's cells, as far as it is on the screen."""
    start, end = max(0, area.left - 1), min(area.right, COLUMNS)
    one_row = (1 << max(0, end - start)) - 1 << start
    return sum(one_row << row * COLUMNS for row in range(max(0, area.top - 1), area.bottom))


@lru_cache(4096)
def pieces_of(area: Area, cells: CellSet) -> list[Area]:
    """These cells of the area, as a few rectangles."""
    if cells == cells_of(area) and 1 <= area.left <= area.right <= COLUMNS and area.top >= 1:
        return [area]
    rows = (cells >> row * COLUMNS & (1 << COLUMNS) - 1 for row in range(ROWS))
    return rectangles([[bool(row >> at & 1) for at in range(row.bit_length())] for row in rows])


class Cutter:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._cut: dict[tuple[Art, CellSet, tuple[Sprite, ...]], list[Tile]] = {}

    def tiles(self, screen: Screen, rows: int) -> dict[Area, Tile]:
        """The tiles that show in the screen's first so many rows. Sprites are where they end."""
        before, self._cut = self._cut, {}
        for art, cells in _showing(screen, rows).items():
            key = art, cells, screen.sprites.get(art.area, ())
            self._cut[key] = before.get(key) or self._tiles_of(*key)
        return {tile.area: tile for tiles in self._cut.values() for tile in tiles}

    def _tiles_of(self, art: Art, cells: CellSet, sprites: tuple[Sprite, ...]) -> list[Tile]:
        grid, whole, tiles = self._grid, art.area, []
        lasting = [sprite for sprite in sprites if not sprite.fleeting]
        outlines = list(map(grid.rect_around, lasting))
        for top, height in _spans(whole.top, whole.height, _HIGHEST // grid.height):
            for left, width in _spans(whole.left, whole.width, _WIDEST // grid.width):
                area = Area(top, left, height, width)
                if showing := cells & cells_of(area):
                    touching = grid.rect_of(area).collidelistall(outlines)
                    tiles.append(Tile(area, art, tuple(lasting[at] for at in touching), showing))
        return tiles


def _showing(screen: Screen, rows: int) -> dict[Art, CellSet]:
    """The cells in which each picture shows. Pictures go by identity, as they are slow to hash."""
    arts: dict[int, Art] = {}
    cells: dict[int, CellSet] = defaultdict(int)
    for number, row in enumerate(screen.art[:rows]):
        column = 0
        for identity, run in groupby(map(id, row)) if any(row) else ():
            width = len(list(run))
            if art := row[column]:
                arts[identity] = art
                cells[identity] |= (1 << width) - 1 << number * COLUMNS + column
            column += width
    showing: dict[Art, CellSet] = defaultdict(int)
    for identity, art in arts.items():
        showing[art] |= cells[identity]
    return showing


def _spans(start: int, length: int, longest: int) -> list[tuple[int, int]]:
    """The start and length of each of the fewest even parts."""
    count = -(-length // max(1, longest))
    edges = (start + length * part // count for part in range(count + 1))
    return [(edge, following - edge) for edge, following in pairwise(edges)]
