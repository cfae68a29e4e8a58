"""What lies over the cells: sprites, and a light on the button that is under the pointer."""

from collections.abc import Hashable
from itertools import groupby

import pygame
from pygame import Rect, Surface

from shared.screen.cells import COLUMNS, ROWS, Area, Screen
from shared.screen.colours import YELLOW, channels
from shared.screen.sprites import Sprite
from shared.terminals.window.grid import Grid
from shared.terminals.window.pictures import Pictures

_GLOW = 44, 44, 44
_LARGEST_LIT = ROWS * COLUMNS // 5  # a larger button is a whole panel that takes any key


class Foreground:
    """Draws sprites and lights over a surface, and can put back the pixels that they cover."""

    def __init__(self, surface: Surface, grid: Grid, pictures: Pictures) -> None:
        self._surface, self._grid, self._pictures = surface, grid, pictures
        self._covered: list[tuple[Surface, Rect]] = []
        self._last_looks: dict[Hashable, Surface] = {}  # by each sprite's name, and by its place

    def lift(self) -> None:
        self._surface.blits(self._covered[::-1])
        self._covered.clear()

    def lay(self, screen: Screen, sprites: list[tuple[Area, Sprite]], lit: list[Area]) -> None:
        """While a sprite's picture is put off, it looks as it did, or as what it replaces did."""
        before, self._last_looks = self._last_looks, {}
        for area, scene in groupby(sprites, lambda pair: pair[0]):
            showing = list(map(self._grid.rect_of, _showing(screen, area)))
            for _, sprite in scene:
                whole = self._grid.rect_around(sprite)
                if not (parts := list(filter(None, map(whole.clip, showing)))):
                    continue
                name, place = (area, sprite.name, whole.size), (area, *whole)
                picture = self._pictures.of_sprite(sprite, whole.size)
                if not (picture := picture or before.get(name) or before.get(place)):
                    continue
                self._last_looks[name] = self._last_looks[place] = picture
                for part in parts:
                    self._cover(part)
                    self._surface.blit(picture, part, part.move(-whole.x, -whole.y))
        for area in lit:
            part = self._cover(self._grid.rect_of(area))
            self._surface.fill(_GLOW, part, pygame.BLEND_RGB_ADD)
            if len(lit) == 1 and part:  # white takes no glow
                line = max(1, self._grid.height // 16)
                pygame.draw.rect(
                    self._surface, channels(YELLOW), part, line, border_radius=2 * line
                )

    def _cover(self, rect: Rect) -> Rect:
        rect = rect.clip(self._surface.get_rect())
        if rect:
            self._covered.append((self._surface.subsurface(rect).copy(), rect))
        return rect


def button_at(screen: Screen, row: int, column: int) -> list[Area]:
    """The pieces of the button there. Another button for the same key stays dark."""
    if not (key := screen.key_at(row, column)):
        return []
    apart = rectangles(
        [[it == key for it in marks] if key in marks else [] for marks in screen.buttons]
    )
    joined = [piece for piece in apart if piece.contains(row, column)]
    for piece in joined:  # which grows
        joined += [it for it in apart if it not in joined and _touch(it, piece)]
    return joined if sum(it.height * it.width for it in joined) <= _LARGEST_LIT else []


def _touch(one: Area, other: Area) -> bool:
    is_stacked = one.top == other.bottom + 1 or other.top == one.bottom + 1
    return is_stacked and one.left <= other.right and other.left <= one.right


def _showing(screen: Screen, area: Area) -> list[Area]:
    """The pieces of a picture over which nothing has been written."""
    return rectangles([[it is not None and it.area == area for it in row] for row in screen.art])


def rectangles(marked: list[list[bool]]) -> list[Area]:
    """The marked cells, as a few rectangles."""
    pieces, top = [], 1
    for marks, alike in groupby(marked):
        height, left = len(list(alike)), 1
        for is_marked, run in groupby(marks):
            width = len(list(run))
            if is_marked:
                pieces.append(Area(top, left, height, width))
            left += width
        top += height
    return pieces
