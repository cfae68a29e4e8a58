"""Turns pictures into pixels, and keeps the latest of them ready."""

import io
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from math import inf
from time import perf_counter

import pygame
from pygame import Surface

from shared.screen.cells import Art
from shared.screen.colours import channels
from shared.screen.sprites import Mosaic, Sprite

KEPT_PIXELS = 4_200_000  # two backdrops at 1920x1080, and some small pictures
SECONDS_A_FRAME = 0.003  # for new pictures: the rest follow in later frames, so keys stay quick
SLOW_PIXELS = 60_000  # so many take about a frame's whole allowance
_WHOLE_FRAME_SECONDS = 1 / 60
_BACKDROP_SHARE = 5  # a picture that fills a fifth of the window counts as a backdrop
_SMALLEST_GAPPED_TILE = 6

Size = tuple[int, int]


def rendered(elements: str, width: int, height: int) -> Surface:
    svg = f'<svg width="{width}" height="{height}">{elements}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))


def sheet(like: Surface, size: Size, colour: int) -> Surface:
    """A surface of one colour. Its rows have an odd length, which SDL copies 25 times faster."""
    whole = Surface((size[0] | 1, size[1]), 0, like)
    whole.fill(channels(colour))
    return whole.subsurface((0, 0), size)


class _Cache:
    """Keeps so many pixels, and lets go of the pictures that were used longest ago."""

    def __init__(self, pixels: int) -> None:
        self._kept: OrderedDict[object, Surface] = OrderedDict()
        self._room = pixels

    def get(self, key: object) -> Surface | None:
        if picture := self._kept.get(key):
            self._kept.move_to_end(key)
        return picture

    def keep(self, key: object, picture: Surface) -> Surface:
        self._room -= picture.width * picture.height
        while self._room < 0 and self._kept:
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height
        self._kept[key] = picture
        return picture


class _Worker:
    """Draws on a thread of its own, so that no key waits. pygame lets Python run meanwhile."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._orders: dict[object, Future[Surface]] = {}
        self._wanted: set[object] = set()

    def order(self, key: object, elements: str, size: Size) -> None:
        self._orders[key] = self._thread.submit(_for_blending, elements, size)

    def is_busy_with(self, key: object) -> bool:
        self._wanted.add(key)
        return key in self._orders and not self._orders[key].done()

    def collect(self, key: object) -> Surface | None:
        return self._orders.pop(key).result() if key in self._orders else None

    def drop_unwanted(self) -> None:
        """Cancel the orders that nobody has asked about since the last call."""
        for key in self._orders.keys() - self._wanted:
            self._orders.pop(key).cancel()
        self._wanted.clear()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Pictures:
    def __init__(self, like: Surface, hurries_backdrops: bool = True) -> None:
        """Pictures get the format of `like`. Those that fill much of it may be drawn at once."""
        self._like, self._hurries_backdrops = like, hurries_backdrops
        # Apart, or sprites, which are used in every frame, would push out what they move over.
        self._art, self._sprites = _Cache(KEPT_PIXELS), _Cache(KEPT_PIXELS // 3)
        self._worker = _Worker()
        self._seconds_to_spare = self._last_seconds = 0.0
        self.is_behind = False  # a picture has been put off in this frame

    def start_frame(self, has_news: bool = False) -> None:
        """Set the frame's time for new pictures: none, if late ones have just held up new text."""
        is_urgent = has_news and self.is_behind and self._last_seconds > 0
        self._seconds_to_spare = -SECONDS_A_FRAME if is_urgent else SECONDS_A_FRAME
        self._last_seconds, self.is_behind = 0.0, False
        self._worker.drop_unwanted()

    def close(self) -> None:
        self._worker.close()

    def of_art(self, art: Art, size: Size, can_wait: bool = True) -> Surface | None:
        """The picture's pixels, or None if it must wait for the next frame."""
        key = art.draw, art.arguments, art.ground, size
        if ready := self._art.get(key):
            return ready
        if can_wait and (self._worker.is_busy_with(key) or self._puts_off()):
            self.is_behind = True
            return None
        pixels = size[0] * size[1]
        is_large = pixels * _BACKDROP_SHARE >= self._like.width * self._like.height
        is_backdrop = (is_large and self._hurries_backdrops) or not can_wait
        with self._timed(is_backdrop):
            if drawn := self._worker.collect(key):
                return self._art.keep(key, self._grounded(drawn, size, art.ground))
            drawing = art.draw(*size, *art.arguments)
            if isinstance(drawing, Mosaic):  # quick to draw, and seldom seen twice
                return self._tiled(drawing, size, art.ground)
            is_due_now = is_backdrop or self._seconds_to_spare == inf
            if drawing and pixels >= SLOW_PIXELS and not is_due_now:
                self._worker.order(key, drawing, size)
                self.is_behind = True
                return None
            drawn = _for_blending(drawing, size)
            return self._art.keep(key, self._grounded(drawn, size, art.ground))

    def of_sprite(self, sprite: Sprite, size: Size) -> Surface | None:
        """The sprite's pixels, or None if it must wait for the next frame."""
        key = sprite.draw, sprite.arguments, size
        if (ready := self._sprites.get(key)) or self._puts_off():
            return ready
        with self._timed():
            drawing = sprite.draw(*size, *sprite.arguments)
            return self._sprites.keep(key, _for_blending(drawing, size))

    def _puts_off(self) -> bool:
        """Whether this frame lacks the time for another picture as slow as the last."""
        is_short = self._seconds_to_spare < self._last_seconds
        self.is_behind |= is_short
        return is_short

    @contextmanager
    def _timed(self, is_backdrop: bool = False) -> Iterator[None]:
        """After a backdrop the frame is late whatever we do, so its scene had better come whole."""
        start = perf_counter()
        yield
        seconds = self._last_seconds = perf_counter() - start
        is_late = is_backdrop and seconds > _WHOLE_FRAME_SECONDS
        self._seconds_to_spare += inf if is_late else -seconds

    def _grounded(self, drawn: Surface, size: Size, ground: int) -> Surface:
        picture = sheet(self._like, size, ground)
        picture.blit(drawn)
        return picture

    def _tiled(self, mosaic: Mosaic, size: Size, ground: int) -> Surface:
        (width, height), across = size, mosaic.columns
        down = len(mosaic.colours) // across
        dots = pygame.image.frombytes(mosaic.colours, (across, down), "P")
        dots.set_palette([channels(colour) for colour in range(16)])
        has_gaps = mosaic.gap and min(width / across, height / down) >= _SMALLEST_GAPPED_TILE
        # One line of pixels for each row of tiles, so that the gaps are cut in little.
        lines = pygame.transform.scale(dots.convert(self._like), (width, down))
        for column in range(1, across + 1) if has_gaps else ():
            lines.fill(channels(ground), (round(column * width / across) - 1, 0, 1, down))
        picture = Surface((width | 1, height), 0, self._like).subsurface((0, 0), size)
        for row in range(down):
            top, bottom = row * height // down, (row + 1) * height // down
            line = lines.subsurface(0, row, width, 1)
            picture.fblits([(line, (0, y)) for y in range(top, bottom - has_gaps)])
            picture.fill(channels(ground), (0, bottom - 1, width, int(has_gaps)))
        return picture


def _for_blending(elements: str, size: Size) -> Surface:
    """The drawing in the screen's order of channels, in which it blends ten times faster."""
    clear = Surface((1, 1), pygame.SRCALPHA)
    return rendered(elements, *size).convert(clear) if elements else clear
