"""kitty's graphics protocol: an image is sent once, and then placed wherever it is wanted.

https://sw.kovidgoyal.net/kitty/graphics-protocol/
"""

import zlib
from binascii import b2a_base64
from itertools import count, islice

import pygame
from pygame import Surface

from shared.screen.cells import Area

KEPT_IMAGES = 500  # of a tile each, so about 40 MB in the terminal
_CHUNK = 4096
_FIRST_ID = 0x5E1F_0000  # away from the low numbers that other programs take


class KittyWriter:
    is_cut_by_text = False

    def __init__(self, cell: tuple[int, int]) -> None:
        self.origin = 0, 0  # the rows above the screen, and the columns to its left
        self._cell = cell
        self._images: dict[int, int] = {}  # ids by digest, the longest unused first
        self._placed: dict[Area, tuple[int, list[int]]] = {}  # an image's id, and its placements'
        self._image_ids, self._placement_ids = count(_FIRST_ID), count(1)

    def show(self, area: Area, pieces: list[Area], pixels: Surface, digest: int) -> str:
        """The codes that show these pieces of a tile, in place of the last one of its area."""
        image, codes = self._images.pop(digest, None), ""
        if image is None:
            image = next(self._image_ids)
            codes = self._made_room() + _transmission(image, pixels)
        self._images[digest] = image
        return codes + self._place(area, image, pieces)

    def crop(self, area: Area, pieces: list[Area]) -> str:
        """The codes that leave only these pieces of a tile that is showing."""
        return self._place(area, self._placed[area][0], pieces)

    def erasure(self) -> str:
        """The codes that take every image off the screen and out of the terminal's memory."""
        return "".join(map(_deletion, self._images.values()))

    def _place(self, area: Area, image: int, pieces: list[Area]) -> str:
        (width, height), (top, left), codes = self._cell, self.origin, []
        old_image, old_placements = self._placed.pop(area, (0, []))
        placements = [next(self._placement_ids) for _ in pieces]
        for piece, placement in zip(pieces, placements, strict=True):
            x, y = (piece.left - area.left) * width, (piece.top - area.top) * height
            part = f"x={x},y={y},w={piece.width * width},h={piece.height * height}"
            size = f"c={piece.width},r={piece.height}"
            codes.append(f"\x1b[{top + piece.top};{left + piece.left}H")
            codes.append(_command(f"a=p,i={image},p={placement},{part},{size},C=1"))
        codes += [_command(f"a=d,d=i,i={old_image},p={it}") for it in old_placements]
        if pieces:
            self._placed[area] = image, placements
        return "".join(codes)

    def _made_room(self) -> str:
        """The codes that free the oldest images, of those that are not showing."""
        if (excess := len(self._images) + 1 - KEPT_IMAGES) <= 0:
            return ""
        showing = {image for image, _ in self._placed.values()}
        unused = (digest for digest, image in self._images.items() if image not in showing)
        return "".join(_deletion(self._images.pop(it)) for it in list(islice(unused, excess)))


def _transmission(image: int, pixels: Surface) -> str:
    data = zlib.compress(pygame.image.tobytes(pixels, "RGB"), 2)
    text, codes = b2a_base64(data, newline=False).decode(), []
    keys = f"a=t,i={image},f=24,o=z,s={pixels.width},v={pixels.height},"
    for start in range(0, len(text), _CHUNK):
        has_more = start + _CHUNK < len(text)
        codes.append(_command(f"{keys}m={has_more:d}", text[start : start + _CHUNK]))
        keys = ""
    return "".join(codes)


def _deletion(image: int) -> str:
    return _command(f"a=d,d=I,i={image}")


def _command(keys: str, payload: str = "") -> str:
    """With q=2 the terminal sends no reply, which would come as input."""
    return f"\x1b_G{keys},q=2{';' if payload else ''}{payload}\x1b\\"
