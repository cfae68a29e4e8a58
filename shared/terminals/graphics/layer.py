"""Keeps the pictures on a terminal in step with the screen, a few tiles at a time."""

import time
from typing import NamedTuple

import pygame
from pygame import Surface

from shared.screen.cells import ROWS, Area, Art, Cell, Screen
from shared.terminals.frames import CellSet
from shared.terminals.graphics.kitty import KittyWriter
from shared.terminals.graphics.sixel import SixelWriter
from shared.terminals.graphics.tiles import Cutter, Tile, pieces_of
from shared.terminals.window.grid import Grid
from shared.terminals.window.pictures import Pictures

STEP_SECONDS = 0.003  # no tile is begun after this, so that keys are looked for in between
# A screen that changes this often, for this long, before its pictures are done is shown as text.
MOST_OVERRUNS, LONGEST_LAG_SECONDS = 3, 0.3
STILL_SECONDS = 0.5  # and it gets them back once it has been still for this long
_DRAWING_POLL_SECONDS = 0.002


class _Shown(NamedTuple):
    tile: Tile  # its cells are those that are still whole on the terminal
    digest: int  # of its pixels
    beneath: list[list[Cell]]


class Step(NamedTuple):
    codes: str
    cells: CellSet  # which the codes cover


class Layer:
    def __init__(self, protocol: str, cell: tuple[int, int], colours: int) -> None:
        self._grid = Grid(*cell)
        self._writer = KittyWriter(cell) if protocol == "kitty" else SixelWriter(cell, colours)
        self._cutter = Cutter(self._grid)
        self._pictures = Pictures(Surface((1, 1), 0, 32), hurries_backdrops=False)
        self._backdrop: tuple[Art, Surface] | None = None  # the last, since no mosaic is cached
        self._screen = Screen()
        self._wanted: dict[Area, Tile] = {}
        self._shown: dict[Area, _Shown] = {}
        self._to_send: list[Tile] = []
        self._changed_at = self._behind_since = 0.0
        self._overruns = 0
        self._is_resting = self._is_waiting = False

    @property
    def fragile_cells(self) -> CellSet:
        """Those in which text would cut a hole in a picture."""
        if not self._writer.is_cut_by_text:
            return 0
        return sum(shown.tile.cells for shown in self._shown.values())

    @property
    def erasure(self) -> str:
        """The codes to send before the screen is cleared, even in the middle of a picture."""
        return "\x1b\\" + self._writer.erasure()

    @property
    def seconds_to_wait(self) -> float | None:
        """How soon there is more to do, or None if every picture is up to date."""
        if self._is_resting:
            return max(0.001, self._changed_at + STILL_SECONDS - time.monotonic())
        if not self._to_send:
            return None
        return _DRAWING_POLL_SECONDS if self._is_waiting else 0

    def close(self) -> None:
        self._pictures.close()

    def follow(self, screen: Screen, origin: tuple[int, int], height: int) -> str:
        """Note what has to be sent, and return the codes that take away what has gone.

        A tile that has changed stays until the new one is ready.
        """
        self._screen, self._writer.origin = screen, origin
        # A sixel picture in the terminal's last row would scroll the screen.
        rows = height - origin[0] - (1 if self._writer.is_cut_by_text else 0)
        wanted = self._cutter.tiles(screen, min(rows, ROWS))
        self._keep_pace(has_changed=wanted != self._wanted)
        self._wanted, self._is_waiting = wanted, False
        if self._is_resting:
            wanted = {}
        codes = [self._trim(area, wanted.get(area)) for area in list(self._shown)]
        self._to_send = [tile for tile in wanted.values() if not self._is_up_to_date(tile)]
        return "".join(codes)

    def _keep_pace(self, has_changed: bool) -> None:
        """Fall back on text while the screen changes faster than its pictures can be sent."""
        now = time.monotonic()
        if not has_changed:
            self._is_resting &= now < self._changed_at + STILL_SECONDS
        else:
            self._changed_at = now
        if not self._to_send:
            self._overruns, self._behind_since = 0, now
        elif has_changed:
            self._overruns += 1
            is_late = now > self._behind_since + LONGEST_LAG_SECONDS
            self._is_resting = is_late and self._overruns >= MOST_OVERRUNS

    def _trim(self, area: Area, wanted: Tile | None) -> str:
        shown = self._shown[area]
        cells = shown.tile.cells & wanted.cells if wanted else 0
        if cells == shown.tile.cells:
            return ""
        if not cells:
            del self._shown[area]
            return self._writer.crop(area, [])
        tile = shown.tile._replace(cells=cells)
        self._shown[area] = _Shown(tile, shown.digest, self._beneath(tile))
        return self._writer.crop(area, pieces_of(area, cells))

    def _is_up_to_date(self, tile: Tile) -> bool:
        shown = self._shown.get(tile.area)
        return bool(shown and shown.tile == tile and shown.beneath == self._beneath(tile))

    def _beneath(self, tile: Tile) -> list[list[Cell]]:
        """The text under a tile, if changing it means sending the tile again."""
        if not self._writer.is_cut_by_text:
            return []
        return [
            row[piece.left - 1 : piece.right]
            for piece in pieces_of(tile.area, tile.cells)
            for row in self._screen.rows[piece.top - 1 : piece.bottom]
        ]

    def step(self) -> Step:
        """Draw and encode the next few tiles."""
        deadline, codes, cells, put_off = time.monotonic() + STEP_SECONDS, [], 0, []
        self._pictures.start_frame()
        self._is_waiting = True
        for tile in self._to_send:
            is_late = not self._is_waiting and time.monotonic() > deadline
            if is_late or not (pixels := self._pixels(tile)):
                put_off.append(tile)
                continue
            self._is_waiting = False
            digest = hash((pixels.size, pygame.image.tobytes(pixels, "RGBX")))
            before, now = self._shown.get(tile.area), _Shown(tile, digest, self._beneath(tile))
            self._shown[tile.area] = now
            if not before or before._replace(tile=tile) != now or before.tile.cells != tile.cells:
                pieces = pieces_of(tile.area, tile.cells)
                codes.append(self._writer.show(tile.area, pieces, pixels, digest))
                cells |= tile.cells
        self._to_send = put_off
        return Step("".join(codes), cells)

    def _pixels(self, tile: Tile) -> Surface | None:
        """The tile with its sprites, or None if some part of it has yet to be drawn."""
        whole, part = self._grid.rect_of(tile.art.area), self._grid.rect_of(tile.area)
        if not self._backdrop or self._backdrop[0] is not tile.art:
            if not (picture := self._pictures.of_art(tile.art, whole.size)):
                return None
            self._backdrop = tile.art, picture
        pixels = self._backdrop[1].subsurface(part.move(-whole.x, -whole.y)).copy()
        for sprite in tile.sprites:
            outline = self._grid.rect_around(sprite)
            if not (picture := self._pictures.of_sprite(sprite, outline.size)):
                return None
            pixels.blit(picture, outline.move(-part.x, -part.y))
        return pixels
