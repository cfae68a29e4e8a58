"""HANGMAN's pictures in the window."""

from shared.art.controls import can_letter, fitted_label, key_cap
from shared.art.svg import INK, fitted, hex_of, outlined, placed, shading, slab

_ACROSS, _DOWN = 208, 320
_SKIN, _SHIRT, _JEANS, _ROPE, _WOOD = "#fdb", "#e33", "#38e", "#ec7", "#a63"


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _limb(path: str, colour: str, width: float) -> str:
    return _line(path, INK, width + 5) + _line(path, colour, width)


def _mirrored(elements: str) -> str:
    return f'<g transform="scale(-1 1)">{elements}</g>'


_DESERT = (
    shading("sky", "#3a2c80", "#ff9a5a", 0, 240)
    + slab(0, 0, _ACROSS, _DOWN, 0, "url(#sky)")
    + "".join(_disc(x, y, 1.2, "#fff") for x, y in ((16, 70), (80, 84), (190, 62), (188, 18)))
    + _disc(82, 238, 40, "#ffc070")
    + _disc(82, 238, 29, "#ffe9a0")
    + _shape("M0 226H14L22 248H120L134 232H160L166 210H196L202 236H208V290H0Z", "#a04c68")
    + _shape("M0 264Q60 250 120 264T208 260V320H0Z", "#d89050")
    + _shape("M0 296Q90 280 208 294V320H0Z", "#e8b068")
)
_CACTUS = _limb("M190 280V238M190 262H180V250M190 256H199V244", "#4a4", 5)
_GALLOWS = (
    _limb("M38 74L78 34", "#853", 8)
    + slab(28, 16, 17, 276, 2, _WOOD)
    + slab(18, 22, 142, 16, 2, "#b74")
    + slab(10, 286, 74, 16, 2, "#b74")
    + _line("M34 90V150M39 170V230M34 240V270M56 28H96M88 33H124M20 294H56", "#853", 1.5)
    + _line("M36 30h.1", INK, 4)
    + _limb("M140 40V76", _ROPE, 3)
    + _limb("M136 21V39M143 21V39", _ROPE, 3)
)
_CROW = (
    _line("M-2 0V-6M3 0V-6", "#fc3", 1.5)
    + _shape("M-17-6Q-7-9-3-15Q0-24 7-20L15-17L8-14Q8-3-5-5Z", INK)
    + _line("M4-18h.1", "#fff", 2.4)
)


def gallows(width: int, height: int, ground: int) -> str:
    """The yard, stretched over its cells so that the rope is always above the figure."""
    props = outlined(_CACTUS + _GALLOWS, 2.5) + placed(outlined(_CROW, 1), 96, 21, 0.7)
    hole = "M16 4H192Q204 4 204 16V304Q204 316 192 316H16Q4 316 4 304V16Q4 4 16 4Z"
    frame = f'<path d="M-1-1H209V321H-1Z{hole}" fill-rule="evenodd" fill="{hex_of(ground)}"/>'
    stretch = f"scale({width / _ACROSS:.4f} {height / _DOWN:.4f})"
    return f'<g transform="{stretch}">{_DESERT}{props}{frame}</g>'


_EYES = "".join(_disc(x, 29, 6, "#fff") + _line(f"M{x} 30h.1", INK, 5) for x in (-9, 9))
_FACES = {
    "calm": _EYES + _line("M-7 43Q0 47 7 43", INK, 2.5),
    "worried": _EYES + _line("M-7 46Q0 41 7 46M-15 21L-5 18M15 21L5 18", INK, 2.5),
    "frightened": _EYES + _disc(0, 45, 4.5, "#612") + _shape("M28 8Q37 22 29 23T28 8Z", "#9df"),
    "hanged": _line("M-13 25l8 8m0-8l-8 8M5 25l8 8m0-8l-8 8M-8 44H8", INK, 2.5),
    "free": _line("M-14 30Q-9 23-4 30M14 30Q9 23 4 30", INK, 2.5)
    + _shape("M-11 38H11Q9 50 0 50T-11 38Z", "#c34"),
}
_SHOULDERS = _shape("M-27 84Q-29 62-9 60H9Q29 62 27 84Z", _SHIRT) + _shape(
    "M-11 60H11L0 76Z", "#fd3"
)
_BODY = (
    _shape("M-21 80H21V122H-21Z", _SHIRT)
    + _line("M0 94h.1M0 106h.1", "#fff", 5)
    + slab(-22, 117, 44, 9, 1, "#853")
    + slab(-6, 116, 12, 11, 2, "#fd3")
)
_LEG = _limb("M-11 128L-14 170", _JEANS, 15) + _shape("M-24 172H-4V190H-36Q-36 180-24 180Z", "#853")
_NOOSE = _limb("M0 0V14C-26 36-18 60 0 60S26 36 0 14", _ROPE, 3) + _limb(
    "M-3 9H3M-3 15H3", _ROPE, 3
)
_TO_COME = (
    '<g fill="none" stroke="#fff" stroke-width="2.5" stroke-dasharray="1 6" opacity=".6">'
    '<path d="M-22 70H22M0 66V122M-24 74L-38 116M24 74L38 116M-8 126L-14 184M8 126L14 184"/></g>'
)


def _head(mood: str) -> str:
    hair = _shape("M-24 26C-30-4 30-4 24 26Q18 12 6 13Q-14 10-24 26Z", "#742")
    ears = _disc(-24, 33, 5, _SKIN) + _disc(24, 33, 5, _SKIN)
    return ears + _disc(0, 31, 24, _SKIN) + hair + _FACES[mood]


def _arm(x: int, y: int) -> str:
    return _disc(x, y, 7, _SKIN) + _limb(
        f"M-23 73L{x + 2} {y + (11 if y < 73 else -11)}", _SHIRT, 11
    )


def _person(parts: int, mood: str, arm: str) -> str:
    """The parts that so many misses have added, laid from back to front."""
    layers = (
        (6, _LEG),
        (7, _mirrored(_LEG)),
        (3, arm),
        (4, _mirrored(arm)),
        (5, _BODY),
        (2, _SHOULDERS),
        (1, _head(mood)),
    )
    return "".join(elements for miss, elements in layers if miss <= parts)


def _framed(elements: str, width: int, height: int) -> str:
    return fitted(placed(outlined(elements, 2.5), 50, 0), 100, 194, width, height)


def figure(width: int, height: int, missed: int) -> str:
    mood = ("calm", "calm", "calm", "worried", "worried", "frightened", "frightened", "hanged")
    rope = _limb("M0 0V9", _ROPE, 3) + _limb("M-13 56Q0 62 13 56", _ROPE, 3) if missed else _NOOSE
    person = _person(missed, mood[missed], _arm(-38, 120))
    return _framed((_TO_COME if missed < 7 else "") + rope + person, width, height)


def freed(width: int, height: int, wave: int) -> str:
    return _framed(_person(7, "free", _arm(-41 + 4 * wave, 30 - 8 * wave)), width, height)


def tile(width: int, height: int, letter: str, is_missed: bool) -> str:
    """One place of the word: face down while `letter` is empty."""
    top, bottom, ink = ("#e04444", "#961c22", "#fff") if is_missed else ("#fffaea", "#f1dfb8", INK)
    if not letter:
        top, bottom = "#3c6ef0", "#1630a0"
    gap = width / 16
    body = shading("tile", top, bottom, 0, height)
    body += slab(gap, 0, width - 2 * gap, height, width / 7, "url(#tile)")
    if not letter:
        return body + slab(width * 0.24, height * 0.76, width * 0.52, height / 16, gap / 2, "#bdf")
    label = letter if can_letter(letter) else "?"
    return body + fitted_label(label, ink, width / 2, height / 2, width * 0.58, height * 0.42)


def struck_key(width: int, height: int, letter: str, colour: int) -> str:
    """A letter that is not in the word."""
    stroke = _line(
        f"M{width * 0.2} {height * 0.76}L{width * 0.8} {height * 0.16}", "#f66", height / 24
    )
    return key_cap(width, height, letter, "", colour, True) + stroke
