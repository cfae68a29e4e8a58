"""Paints cells and their pictures on a surface of any size, and only those that have changed."""

import io
from collections import OrderedDict, defaultdict
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter

import pygame
from pygame import Rect, Surface

from shared.screen.cells import COLUMNS, ROWS, Area, Art, Cell, Screen
from shared.screen.colours import Style, channels
from shared.terminals.window import font

TURN_SECONDS = 0.16
_WIDEST, _NARROWEST = 9 / 16, 5 / 12  # a cell's shape: VGA's own, and that of a 4:3 monitor
_PICTURE_PIXELS = 3_000_000  # how much is kept ready drawn
_PIXELS_A_FRAME = 100_000  # of new pictures: the rest follow a frame later, so keys stay quick
_CURSOR = "_"
_STYLE, _BLINK = itemgetter(1), attrgetter("blink")

_Look = Cell | Art


def rendered(elements: str, width: int, height: int) -> Surface:
    svg = f'<svg width="{width}" height="{height}">{elements}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))


class Painter:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        width, height = max(1, surface.width // COLUMNS), max(1, surface.height // ROWS)
        self._width = max(1, min(width, int(height * _WIDEST)))
        self._height = min(height, int(width / _NARROWEST))
        self._left = (surface.width - COLUMNS * self._width) // 2
        self._top = (surface.height - ROWS * self._height) // 2
        self._sources: dict[int, tuple[list[Cell], list[Art | None], int]] = {}
        self._shown: dict[int, list[_Look | None]] = defaultdict(lambda: [None] * COLUMNS)
        self._unfinished: set[int] = set()
        self._pixels_to_spare = 0
        self._lit = True
        self._pictures: OrderedDict[object, Surface] = OrderedDict()
        self._turning: dict[Area, tuple[Art, float]] = {}  # what was there, and when it went
        self._mask = lru_cache(None)(self._scaled_mask)
        self._cell = lru_cache(1024)(self._drawn_cell)
        self.blinking_rows: set[int] = set()
        surface.fill("black")

    @property
    def is_moving(self) -> bool:
        return bool(self._unfinished)

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        return (y - self._top) // self._height + 1, (x - self._left) // self._width + 1

    def rect_of(self, area: Area) -> Rect:
        x, y = (area.left - 1) * self._width, (area.top - 1) * self._height
        size = area.width * self._width, area.height * self._height
        return Rect((self._left + x, self._top + y), size)

    def paint(self, screen: Screen, lit: bool, now: float) -> bool:
        """True if anything changed."""
        self._turning = {a: it for a, it in self._turning.items() if now < it[1] + TURN_SECONDS}
        frames: dict[Art, Surface | None] = {}
        self._pixels_to_spare = _PIXELS_A_FRAME
        has_changed = False
        for row, (cells, art) in enumerate(zip(screen.rows, screen.art, strict=True), 1):
            cursor = screen.cursor[1] if lit and screen.cursor and screen.cursor[0] == row else 0
            before = self._sources.get(row)
            is_blinking = row in self.blinking_rows and lit != self._lit
            if before != (cells, art, cursor) or is_blinking or row in self._unfinished:
                if before and art != before[1]:
                    self._notice_turns(before[1], art, now)
                self._sources[row], has_changed = (cells.copy(), art.copy(), cursor), True
                self._paint_row(row, self._looks(row, cells, art, cursor, lit), frames, now)
        self._lit = lit
        return has_changed

    def _notice_turns(self, before: list[Art | None], after: list[Art | None], now: float) -> None:
        for (old, new), _ in groupby(zip(before, after, strict=True)):
            if (
                old
                and new
                and old.area == new.area
                and None is not old.side != new.side is not None
            ):
                self._turning[new.area] = old, now

    def _looks(
        self, row: int, cells: list[Cell], art: list[Art | None], cursor: int, lit: bool
    ) -> list[_Look]:
        self.blinking_rows.discard(row)
        if any(map(_BLINK, map(_STYLE, cells))):
            self.blinking_rows.add(row)
            cells = [(" " if style.blink and not lit else glyph, style) for glyph, style in cells]
        looks: list[_Look] = [
            picture or (_blank(cell[1].bg) if cell[0] == " " else cell)
            for cell, picture in zip(cells, art, strict=True)
        ]
        if 1 <= cursor <= COLUMNS and not art[cursor - 1]:
            looks[cursor - 1] = (cells[cursor - 1][0] + _CURSOR, cells[cursor - 1][1])
        return looks

    def _paint_row(
        self, row: int, looks: list[_Look], frames: dict[Art, Surface | None], now: float
    ) -> None:
        """A cell that is not final, because its picture turns or is put off, is painted again."""
        shown, (left, y) = self._shown[row], self.rect_of(Area(row, 1, 1, 1)).topleft
        self._unfinished.discard(row)
        stamps, end = [], 0
        changes = [new if new != old else None for new, old in zip(looks, shown, strict=True)]
        shown[:] = looks
        for look, run in groupby(changes):
            start, end = end, end + len(list(run))
            if look is None:
                continue
            if not isinstance(look, Art):
                x, width = left + start * self._width, (end - start) * self._width
                cell = self._cell(look)
                stamps += [(cell, (at, y)) for at in range(x, x + width, self._width)]
                continue
            if look not in frames:
                frames[look] = self._frame(look, now)
            if frame := frames[look]:
                target = self.rect_of(Area(row, start + 1, 1, end - start))
                whole = self.rect_of(look.area)
                self._surface.blit(frame, target, target.move(-whole.x, -whole.y))
            if not frame or look.area in self._turning:
                shown[start:end] = [None] * (end - start)
                self._unfinished.add(row)
        self._surface.fblits(stamps)

    def _sheet(self, width: int, height: int, colour: int) -> Surface:
        """Its rows are of odd length. SDL copies others past the cache: 25 times slower a cell."""
        sheet = Surface((width | 1, height), 0, self._surface)
        sheet.fill(channels(colour))
        return sheet.subsurface(0, 0, width, height)

    def _drawn_cell(self, cell: Cell) -> Surface:
        glyph, (ink, paper, _) = cell
        drawn = self._sheet(self._width, self._height, paper)
        letter = self._mask(glyph[0]).copy()
        letter.fill((*channels(ink), 255), special_flags=pygame.BLEND_RGBA_MIN)
        drawn.blit(letter)
        if glyph[1:] == _CURSOR:
            drawn.fill(channels(ink), (0, self._height * 13 // 16, self._width, self._height // 8))
        return drawn

    def _scaled_mask(self, character: str) -> Surface:
        """Enlarged by a whole number and then shrunk smoothly, it is sharp and even at any size."""
        dots = b"".join(
            b"\xff\xff\xff" + (b"\xff" if row & 128 >> x else b"\0")
            for row in font.glyph(character)
            for x in range(font.WIDTH)
        )
        mask = pygame.image.frombytes(dots, (font.WIDTH, font.HEIGHT), "BGRA")
        size = self._width, self._height
        if character in "▀▄█▌▐":  # which must have no soft edge
            return pygame.transform.scale(mask, size)
        larger = (
            -(-self._width // font.WIDTH) * font.WIDTH,
            -(-self._height // font.HEIGHT) * font.HEIGHT,
        )
        scaled = pygame.transform.smoothscale(pygame.transform.scale(mask, larger), size)
        # Smoothing falls just short of full strength, which would dim the palette.
        scaled.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        scaled.blit(_scaled_alpha(scaled), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return scaled

    def _frame(self, art: Art, now: float) -> Surface | None:
        if art.area not in self._turning:
            return self._picture(art)
        old, start = self._turning[art.area]
        progress = 2 * (now - start) / TURN_SECONDS - 1
        if not (face := self._picture(old if progress < 0 else art)):
            return None
        frame = self._sheet(*face.size, art.ground)
        narrow = pygame.transform.scale(face, (max(1, abs(progress) * face.width), face.height))
        frame.blit(narrow, ((face.width - narrow.width) // 2, 0))
        return frame

    def _picture(self, art: Art) -> Surface | None:
        size = self.rect_of(art.area).size
        key = art.draw, art.arguments, art.ground, size
        if key not in self._pictures:
            if self._pixels_to_spare <= 0:
                return None
            self._pixels_to_spare -= size[0] * size[1]
            picture = self._pictures[key] = self._sheet(*size, art.ground)
            if elements := art.draw(*size, *art.arguments):
                # In the screen's order of channels it blends ten times faster.
                picture.blit(rendered(elements, *size).convert(Surface((1, 1), pygame.SRCALPHA)))
            kept = sum(each.width * each.height for each in self._pictures.values())
            while kept > _PICTURE_PIXELS and len(self._pictures) > 1:
                _, oldest = self._pictures.popitem(last=False)
                kept -= oldest.width * oldest.height
        self._pictures.move_to_end(key)
        return self._pictures[key]


@cache
def _blank(paper: int) -> Cell:
    """Blanks of one colour are alike, whatever their ink."""
    return " ", Style(paper, paper)


def _scaled_alpha(mask: Surface) -> Surface:
    """A sixteenth of the mask's own strength."""
    boost = mask.copy()
    boost.fill((0, 0, 0, 16), special_flags=pygame.BLEND_RGBA_MULT)
    return boost
