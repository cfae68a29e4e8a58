"""The VGA palette. A colour is a DOS colour number, 0 to 15, or the result of rgb()."""

from functools import cache
from typing import NamedTuple

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = range(8)
DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = range(8, 16)

_VGA = (
    *(0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA),
    *(0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF),
)
_IS_RGB = 1 << 24
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class Style(NamedTuple):
    fg: int
    bg: int = BLACK
    blink: bool = False


def rgb(red: int, green: int, blue: int) -> int:
    return _IS_RGB | red << 16 | green << 8 | blue


# White that stays white under NO_COLOR, whatever the theme, because a camera has to read it.
TRUE_WHITE = rgb(255, 255, 255)


def channels(colour: int) -> tuple[int, int, int]:
    packed = colour if colour & _IS_RGB else _VGA[colour]
    return packed >> 16 & 255, packed >> 8 & 255, packed & 255


@cache
def is_light(colour: int) -> bool:
    """Whether a monochrome terminal shows this colour as lit when it is a background."""
    red, green, blue = channels(colour)
    return 3 * red + 6 * green + blue > 1150


def _distance(first: tuple[int, ...], second: tuple[int, ...]) -> int:
    return sum((a - b) ** 2 for a, b in zip(first, second, strict=True))


@cache
def nearest_dos(colour: int) -> int:
    wanted = channels(colour)
    return min(range(16), key=lambda number: _distance(channels(number), wanted))


@cache
def nearest_256(colour: int) -> int:
    """An index into xterm's colour cube or grey ramp, which themes leave alone."""
    wanted = channels(colour)
    red, green, blue = steps = [
        min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - level)) for level in wanted
    ]
    grey = min(23, max(0, (sum(wanted) // 3 - 3) // 10))
    cube_error = _distance(tuple(_CUBE_LEVELS[step] for step in steps), wanted)
    if _distance((8 + 10 * grey,) * 3, wanted) < cube_error:
        return 232 + grey
    return 16 + 36 * red + 6 * green + blue
