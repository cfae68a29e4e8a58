"""DTQ's pictures in the window."""

import re
from functools import cache
from pathlib import Path

from dtq import faces
from dtq.match import YOU
from shared.art.letters import centred
from shared.art.svg import INK, fitted, hex_of, outlined, placed, shading, slab
from shared.screen.colours import is_light
from shared.widgets.two_players import SIDES, mark_picture

_SPOT_MARKS = (
    "",
    "M50 35a15 15 0 1 0 .1 0",
    "M32 50H68",
    "M50 32V68",
    "M32 50H68M50 32V68",
    "M37 63L63 37",
)
_OWNED = {
    True: ("#2fbf55", "#127a32", "M26 53L43 70L75 31"),
    False: ("#e04444", "#961c22", "M31 31L69 69M69 31L31 69"),
}
_CUP = (
    '<path d="M27 16H9Q7 44 34 48M73 16H91Q93 44 66 48" fill="none" stroke-width="9"/>'
    '<path d="M27 16H9Q7 44 34 48M73 16H91Q93 44 66 48" fill="none" '
    'stroke="#e8a818" stroke-width="5"/>'
    '<path d="M45 58H55V68Q57 76 66 79H34Q43 76 45 68Z" fill="#e8a818"/>'
    '<path d="M24 7H76C78 44 66 60 50 60S22 44 24 7Z" fill="url(#gold)"/>'
    '<rect x="21" y="4" width="58" height="6" rx="3" fill="#ffe680"/>'
    '<rect x="26" y="79" width="48" height="17" rx="2" fill="#853"/>'
    '<rect x="38" y="84" width="24" height="7" fill="#ffe680" stroke="none"/>'
    '<path d="M31 16Q31 38 39 49" fill="none" stroke="#fff" stroke-width="3"/>'
    '<path d="M52 18L55 27L65 27L57 33L60 43L52 37L44 43L47 33L39 27L49 27Z" '
    'fill="#fff" stroke="none"/>'
)


@cache
def _icons() -> list[str]:
    sheet = Path(__file__).with_name("icons.svg").read_text("ascii")
    return re.findall(r"^<g id=[^>]*>(.*)</g>$", sheet, re.MULTILINE)


def _tile(width: int, height: int, top: str, bottom: str, has_square: bool) -> str:
    unit = min(width, height) / 100
    gap, corner = 4 * unit, 12 * unit
    square = slab(0, 0, width, height, corner + gap, "#fff") if has_square else ""
    gap = 2 * gap if has_square else gap
    size = width - 2 * gap, height - 2 * gap
    body = shading("tile", top, bottom, gap, size[1]) + slab(gap, gap, *size, corner, "url(#tile)")
    return square + body


def face_up(width: int, height: int, face: int, is_spot: bool, has_square: bool) -> str:
    if not is_spot:
        icon = fitted(outlined(_icons()[face], 3.5), 100, 100, width, height, 0.82)
        return _tile(width, height, "#fffaea", "#f1dfb8", has_square) + icon
    colour = faces.spot_colour(face)
    stops = zip((0, 0.3, 0.8, 1), (0.55, 0, 0, -0.35), strict=True)
    ball = (
        '<defs><radialGradient id="ball" gradientUnits="userSpaceOnUse" cx="38" cy="34" r="68">'
        + "".join(f'<stop offset="{at}" stop-color="{hex_of(colour, by)}"/>' for at, by in stops)
        + '</radialGradient></defs><circle cx="50" cy="50" r="46" fill="url(#ball)"/>'
    )
    mark = _line(_SPOT_MARKS[face // faces.SPOTS_A_MARK], INK if is_light(colour) else "#fff", 11)
    return _tile(width, height, "#30303c", "#1a1a22", has_square) + fitted(
        ball + mark, 100, 100, width, height, 0.84
    )


def face_down(
    width: int, height: int, label: str, needs_shift: bool, has_square: bool, is_grey: bool
) -> str:
    top, bottom, ink = (
        ("#a848c8", "#64208c", "#fdf") if needs_shift else ("#3c6ef0", "#1630a0", "#bdf")
    )
    if is_grey:
        top, bottom, ink = "#5c5c68", "#34343e", "#dde"
    if has_square:
        top, bottom, ink = "#fff", "#c4d0f0", "#3c6ef0"
    if label:
        mark = centred(label, ink, 50, 50, 44) + _line("M8 26V74" if needs_shift else "", "#fd3", 9)
    else:
        star = "M50 24Q53 47 76 50Q53 53 50 76Q47 53 24 50Q47 47 50 24Z"
        mark = f'<path d="{star}" fill="{ink}" opacity=".5"/>'
    return _tile(width, height, top, bottom, has_square) + fitted(mark, 100, 100, width, height)


def owned(width: int, height: int, owner: int) -> str:
    top, bottom, mark = _OWNED[owner == YOU]
    return _tile(width, height, top, bottom, False) + fitted(
        _line(mark, "#fff", 11), 100, 100, width, height, 0.8
    )


def owned_by_a_person(width: int, height: int, owner: int) -> str:
    top, bottom = (hex_of(SIDES[owner].colour, light) for light in (0.15, -0.2))
    mark = fitted(mark_picture(owner), 100, 100, width, height, 0.9)
    return _tile(width, height, top, bottom, False) + mark


def cup(width: int, height: int) -> str:
    gold = shading("gold", "#ffe45c", "#e09a10", 7, 53)
    return fitted(gold + outlined(_CUP, 2), 100, 100, width, height)


def flake(width: int, height: int, colour: int, turn: int) -> str:
    piece = slab(-4, -2, 8, 4, 0.6, hex_of(colour))
    return placed(piece, width / 2, height / 2, width / 9, turn)


def _line(path: str, colour: str, width: float) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}/>' if path else ""
