"""Paints cells and their pictures on a surface of any size, and only those that have changed."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter

import pygame
from pygame import Surface

from shared.screen.cells import COLUMNS, Area, Art, Cell, Screen
from shared.screen.colours import Style, channels
from shared.screen.sprites import Sprite
from shared.terminals.window import font
from shared.terminals.window.foreground import Foreground, button_at
from shared.terminals.window.grid import Grid
from shared.terminals.window.motion import Motion
from shared.terminals.window.pictures import Pictures, sheet

TURN_SECONDS = 0.16
_CURSOR = "_"
_STYLE, _BLINK = itemgetter(1), attrgetter("blink")


class _Laid:
    """Stands for all equal pictures. Their arguments can be too long to compare for every cell."""

    def __init__(self, art: Art) -> None:
        self.art = art


_Look = Cell | _Laid
_Row = list[_Laid | None]


class Painter:
    def __init__(self, surface: Surface, motion: Motion | None = None) -> None:
        self.grid, self.motion = Grid.filling(*surface.size), motion or Motion()
        self.pointed_at: tuple[int, int] | None = None
        self.blinking_rows: set[int] = set()
        self.is_animated = False
        self._surface, self._pictures = surface, Pictures(surface)
        self._foreground = Foreground(surface, self.grid, self._pictures)
        self._in_front: tuple[list[tuple[Area, Sprite]], list[Area]] = [], []
        self._laid: dict[Art, _Laid] = {}
        self._sources: dict[int, tuple[list[Cell], _Row, int]] = {}
        self._shown: dict[int, list[_Look | None]] = defaultdict(lambda: [None] * COLUMNS)
        self._unfinished: set[int] = set()
        self._backdrops: set[Area] = set()  # never put off, or sprites would lie on the last screen
        self._lit = True
        self._turning: dict[Area, tuple[Art, float]] = {}  # what was there, and when it went
        self._mask = lru_cache(None)(self._scaled_mask)
        self._cell = lru_cache(1024)(self._drawn_cell)
        surface.fill("black")

    @property
    def is_moving(self) -> bool:
        """Another frame is wanted: something is on its way, or a picture has been put off."""
        return self.is_animated or self._pictures.is_behind

    def paint(self, screen: Screen, lit: bool, now: float) -> bool:
        """Bring the surface up to date. True if anything changed."""
        self._turning = {a: it for a, it in self._turning.items() if now < it[1] + TURN_SECONDS}
        before = self._sources.copy()
        rows = self._changed_rows(screen, lit, now)
        button = button_at(screen, *self.pointed_at) if self.pointed_at else []
        in_front = self.motion.seen(screen.sprites, now), button
        has_changed = bool(rows) or in_front != self._in_front or self._pictures.is_behind
        if has_changed:
            self._foreground.lift()
            self._pictures.start_frame(has_news=self._sources != before)
            self._backdrops = set(screen.sprites)
            frames: dict[_Laid, Surface | None] = {}
            for row in rows:
                self._paint_row(row, self._looks(row, *self._sources[row], lit), frames, now)
            self._foreground.lay(screen, *in_front)
        self._lit, self._in_front = lit, in_front
        self.is_animated = bool(self._turning) or self.motion.is_moving(now)
        return has_changed

    def close(self) -> None:
        self._pictures.close()

    def _changed_rows(self, screen: Screen, lit: bool, now: float) -> list[int]:
        changed = []
        for row, (cells, art) in enumerate(zip(screen.rows, self._laid_on(screen), strict=True), 1):
            cursor = screen.cursor[1] if lit and screen.cursor and screen.cursor[0] == row else 0
            before = self._sources.get(row)
            is_blinking = row in self.blinking_rows and lit != self._lit
            if before != (cells, art, cursor) or is_blinking or row in self._unfinished:
                if before and art != before[1]:
                    self._notice_turns(before[1], art, now)
                self._sources[row] = cells.copy(), art, cursor
                changed.append(row)
        return changed

    def _laid_on(self, screen: Screen) -> list[_Row]:
        before, self._laid = self._laid, {}
        by_identity = {
            identity: self._laid.setdefault(art, before.get(art) or _Laid(art))
            for identity, art in {id(art): art for row in screen.art for art in row if art}.items()
        }
        return [list(map(by_identity.get, map(id, row))) for row in screen.art]

    def _notice_turns(self, before: _Row, after: _Row, now: float) -> None:
        for (was, is_now), _ in groupby(zip(before, after, strict=True)):
            if was and is_now:
                old, new = was.art, is_now.art
                if old.area == new.area and None is not old.side != new.side is not None:
                    self._turning[new.area] = old, now

    def _looks(self, row: int, cells: list[Cell], art: _Row, cursor: int, lit: bool) -> list[_Look]:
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
        self, row: int, looks: list[_Look], frames: dict[_Laid, Surface | None], now: float
    ) -> None:
        """A cell that is not final, because its picture turns or is put off, is painted again."""
        shown, grid = self._shown[row], self.grid
        left, y = grid.rect_of(Area(row, 1, 1, 1)).topleft
        self._unfinished.discard(row)
        stamps, end = [], 0
        changes = [new if new != old else None for new, old in zip(looks, shown, strict=True)]
        before, shown[:] = shown.copy(), looks
        for look, run in groupby(changes):
            start, end = end, end + len(list(run))
            if look is None:
                continue
            if not isinstance(look, _Laid):
                x, width = left + start * grid.width, (end - start) * grid.width
                cell = self._cell(look)
                stamps += [(cell, (at, y)) for at in range(x, x + width, grid.width)]
                continue
            if look not in frames:
                frames[look] = self._frame(look.art, now)
            target = grid.rect_of(Area(row, start + 1, 1, end - start))
            if frame := frames[look]:
                whole = grid.rect_of(look.art.area)
                self._surface.blit(frame, target, target.move(-whole.x, -whole.y))
            elif not all(_may_stand_in(it, look.art) for it in before[start:end]):
                self._surface.fill(channels(look.art.ground), target)
            if not frame or look.art.area in self._turning:
                shown[start:end] = [None] * (end - start)
                self._unfinished.add(row)
        self._surface.fblits(stamps)

    def _drawn_cell(self, cell: Cell) -> Surface:
        glyph, (ink, paper, _) = cell
        width, height = self.grid.width, self.grid.height
        drawn = sheet(self._surface, (width, height), paper)
        letter = self._mask(glyph[0]).copy()
        letter.fill((*channels(ink), 255), special_flags=pygame.BLEND_RGBA_MIN)
        drawn.blit(letter)
        if glyph[1:] == _CURSOR:
            drawn.fill(channels(ink), (0, height * 13 // 16, width, height // 8))
        return drawn

    def _scaled_mask(self, character: str) -> Surface:
        """Enlarged by a whole number and then shrunk smoothly, it is sharp and even at any size."""
        dots = b"".join(
            b"\xff\xff\xff" + (b"\xff" if row & 128 >> x else b"\0")
            for row in font.glyph(character)
            for x in range(font.WIDTH)
        )
        mask = pygame.image.frombytes(dots, (font.WIDTH, font.HEIGHT), "BGRA")
        width, height = size = self.grid.width, self.grid.height
        if character in "▀▄█▌▐":  # which must have no soft edge
            return pygame.transform.scale(mask, size)
        larger = -(-width // font.WIDTH) * font.WIDTH, -(-height // font.HEIGHT) * font.HEIGHT
        scaled = pygame.transform.smoothscale(pygame.transform.scale(mask, larger), size)
        # Smoothing falls just short of full strength, which would dim the palette.
        scaled.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        scaled.blit(_scaled_alpha(scaled), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return scaled

    def _frame(self, art: Art, now: float) -> Surface | None:
        size = self.grid.rect_of(art.area).size
        if art.area not in self._turning:
            return self._pictures.of_art(art, size, can_wait=art.area not in self._backdrops)
        old, start = self._turning[art.area]
        progress = 2 * (now - start) / TURN_SECONDS - 1
        if not (face := self._pictures.of_art(old if progress < 0 else art, size)):
            return None
        frame = sheet(self._surface, size, art.ground)
        narrow = pygame.transform.scale(face, (max(1, abs(progress) * face.width), face.height))
        frame.blit(narrow, ((face.width - narrow.width) // 2, 0))
        return frame


def _may_stand_in(shown: _Look | None, late: Art) -> bool:
    """The last picture of the same area may stay a moment, but no scraps of anything else."""
    return shown is None or (isinstance(shown, _Laid) and shown.art.area == late.area)


@cache
def _blank(paper: int) -> Cell:
    """Blanks of one colour are alike, whatever their ink."""
    return " ", Style(paper, paper)


def _scaled_alpha(mask: Surface) -> Surface:
    """A sixteenth of the mask's own strength."""
    boost = mask.copy()
    boost.fill((0, 0, 0, 16), special_flags=pygame.BLEND_RGBA_MULT)
    return boost
