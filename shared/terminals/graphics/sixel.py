"""Sixel: pictures as bands six pixels high, printed once for each colour that is in them.

No loop here runs once for each pixel. That work is left to SDL, to `translate` and to big integers.
"""

import re
import sys
from collections import Counter
from functools import lru_cache, partial
from math import dist

from pygame import Surface

from shared.screen.cells import Area

MOST_COLOURS = 64
KEPT_PICTURES = 300
_SAMPLES = 3000
_FINE, _COARSE = 6, 36  # how far a common colour, and a rare one, may be from what is shown
_BAND = 6
_FIFTEEN_BITS = 0x7C00, 0x3E0, 0x1F, 0
_UTF_16 = "utf-16-le" if sys.byteorder == "little" else "utf-16-be"
_ONLY = [bytes(number) + b"\1" + bytes(255 - number) for number in range(MOST_COLOURS)]
_AS_LETTERS = bytes((63 + bits) % 256 for bits in range(256))
_RUN = re.compile(r"(([?-~])\2{3,})")

Colour = tuple[int, int, int]


class SixelWriter:
    is_cut_by_text = True

    def __init__(self, cell: tuple[int, int], colours: int) -> None:
        self.origin = 0, 0  # the rows above the screen, and the columns to its left
        self._cell, self._colours = cell, min(colours, MOST_COLOURS)
        self._encoded: dict[object, str] = {}  # the longest unused first

    def show(self, area: Area, pieces: list[Area], pixels: Surface, digest: int) -> str:
        """The codes that print these pieces of a tile."""
        (width, height), (top, left) = self._cell, self.origin
        codes: list[str] = []
        for piece in pieces:
            corner = (piece.left - area.left) * width, (piece.top - area.top) * height
            part = corner, (piece.width * width, piece.height * height)
            sixel = self._encoded.pop((digest, part), None)
            self._encoded[digest, part] = sixel or encode(pixels.subsurface(part), self._colours)
            codes += f"\x1b[{top + piece.top};{left + piece.left}H", self._encoded[digest, part]
            if len(self._encoded) > KEPT_PICTURES:
                del self._encoded[next(iter(self._encoded))]
        return "".join(codes)

    def crop(self, area: Area, pieces: list[Area]) -> str:
        """No codes: the text that is written over the rest takes it away."""
        return ""

    def erasure(self) -> str:
        """No codes: clearing the screen takes every picture away."""
        return ""


def encode(pixels: Surface, most_colours: int = MOST_COLOURS) -> str:
    """The whole control string for a picture, which must have 32 bits to a pixel."""
    width, height = pixels.size
    palette = _Palette(pixels, most_colours)
    # Two bytes a pixel read as one character, which `translate` turns into a colour's number.
    coarse = Surface((width + width % 2, height), 0, 16, _FIFTEEN_BITS)
    coarse.blit(pixels)
    characters = coarse.get_buffer().raw.decode(_UTF_16)
    if width % 2:
        characters = "".join(
            characters[at : at + width] for at in range(0, len(characters), width + 1)
        )
    numbers, size = characters.translate(palette).encode("latin-1"), _BAND * width
    bands = (_band(numbers[at : at + size], width) for at in range(0, len(numbers), size))
    parts = _RUN.split("-".join(bands))
    del parts[2::3]
    parts[1::2] = map(_shortened, parts[1::2])
    colours = "".join(
        f"#{number};2;" + ";".join(str(round(part / 2.55)) for part in colour)
        for number, colour in enumerate(palette.colours)
    )
    # The second parameter keeps unset pixels as they are, so the last band spares the row below.
    return f'\x1bP0;1;0q"1;1;{width};{height}{colours}{"".join(parts)}\x1b\\'


class _Palette(dict[int, int]):
    """The number of a colour for each 15-bit key. Keys that are not in it get the nearest."""

    def __init__(self, pixels: Surface, most_colours: int) -> None:
        self.colours: list[Colour] = []
        self._most_colours = most_colours
        values = memoryview(pixels.copy().get_buffer().raw).cast("I")
        sampled = Counter(values[:: len(values) // _SAMPLES * 2 + 1]).most_common()
        # A quarter of the room is kept for small details that the sample has missed.
        for value, _ in sampled:
            colour = value >> 16 & 255, value >> 8 & 255, value & 255
            key = colour[0] >> 3 << 10 | colour[1] >> 3 << 5 | colour[2] >> 3
            if key not in self and len(self.colours) < most_colours * 3 // 4:
                self[key] = self._number_for(colour, tolerance=_FINE)

    def __missing__(self, key: int) -> int:
        colour = (key >> 10) * 255 // 31, (key >> 5 & 31) * 255 // 31, (key & 31) * 255 // 31
        self[key] = self._number_for(colour, tolerance=_COARSE)
        return self[key]

    def _number_for(self, colour: Colour, tolerance: int) -> int:
        distances = list(map(partial(dist, colour), self.colours))
        least = min(distances, default=tolerance + 1)
        if least > tolerance and len(self.colours) < self._most_colours:
            self.colours.append(colour)
            return len(distances)
        return distances.index(least)


@lru_cache(64)
def _band(numbers: bytes, width: int) -> str:
    """Up to six rows of colours' numbers. The first colour fills it, and the rest print over."""
    ground, row = numbers[0], 8 * width
    passes = [f"#{ground}" + chr(62 + (1 << len(numbers) // width)) * width]
    for number in set(numbers) - {ground}:
        bits = int.from_bytes(numbers.translate(_ONLY[number]), "little")
        # Fold the six rows onto the first, so that row N becomes bit N of each byte.
        bits |= bits >> 3 * (row - 1)
        bits = (bits | bits >> row - 1 | bits >> 2 * (row - 1)) & (1 << row) - 1
        columns = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        passes.append(f"#{number}{columns.translate(_AS_LETTERS).decode()}")
    return "$".join(passes)


@lru_cache(2048)
def _shortened(run: str) -> str:
    return f"!{len(run)}{run[0]}"
