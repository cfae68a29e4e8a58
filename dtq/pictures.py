"""DTQ's pictures in the window."""

import re
from functools import cache
from pathlib import Path

from dtq import faces
from dtq.faces import Kind
from dtq.match import YOU
from shared.art.letters import centred
from shared.art.svg import INK, fitted, hex_of, outlined, placed, shading, slab
from shared.screen.colours import WHITE, is_light
from shared.widgets.two_players import SIDES, mark_picture

_SPOT_MARKS = (
    "",
    "M50 35a15 15 0 1 0 .1 0",
    "M32 50H68",
    "M50 32V68",
    "M32 50H68M50 32V68",
    "M37 63L63 37",
)
# Signs that the lettering lacks: a letter, and a path to add to it.
_OTHER_SIGNS = {"Ö": ("O", "M42 16h.1M58 16h.1"), "_": (" ", "M32 74H68")}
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


def _tile(width: int, height: int, top: str, bottom: str, cursor: int | None = None) -> str:
    unit = min(width, height) / 100
    gap, corner, frame = 4 * unit, 12 * unit, ""
    if cursor is not None:
        frame, gap = slab(0, 0, width, height, corner + gap, hex_of(cursor)), 2 * gap
    size = width - 2 * gap, height - 2 * gap
    body = shading("tile", top, bottom, gap, size[1]) + slab(gap, gap, *size, corner, "url(#tile)")
    return frame + body


def _back(width: int, height: int, paper: int, cursor: int | None) -> str:
    return _tile(width, height, hex_of(paper, 0.25), hex_of(paper, -0.15), cursor)


def face_up(width: int, height: int, face: int, kind: Kind, cursor: int | None = None) -> str:
    if kind == Kind.ICON:
        icon = fitted(outlined(_icons()[face], 3.5), 100, 100, width, height, 0.82)
        return _tile(width, height, "#fffaea", "#f1dfb8", cursor) + icon
    colour = faces.spot_colour(face)
    stops = zip((0, 0.3, 0.8, 1), (0.55, 0, 0, -0.35), strict=True)
    ball = (
        '<defs><radialGradient id="ball" gradientUnits="userSpaceOnUse" cx="38" cy="34" r="68">'
        + "".join(f'<stop offset="{at}" stop-color="{hex_of(colour, by)}"/>' for at, by in stops)
        + '</radialGradient></defs><circle cx="50" cy="50" r="46" fill="url(#ball)"/>'
    )
    if kind == Kind.SPOT:
        ink = INK if is_light(colour) else "#fff"
        ball += _line(_SPOT_MARKS[face // faces.SPOTS_A_MARK], ink, 11)
    return _tile(width, height, "#30303c", "#1a1a22", cursor) + fitted(
        ball, 100, 100, width, height, 0.84
    )


def face_down(width: int, height: int, paper: int, cursor: int | None) -> str:
    star = "M50 24Q53 47 76 50Q53 53 50 76Q47 53 24 50Q47 47 50 24Z"
    ink = "#cdf" if cursor is None else hex_of(paper)
    mark = fitted(f'<path d="{star}" fill="{ink}" opacity=".5"/>', 100, 100, width, height)
    return _back(width, height, paper if cursor is None else WHITE, cursor) + mark


def key(
    width: int,
    height: int,
    label: str,
    needs_shift: bool,
    finger: str,
    ink: int,
    paper: int,
    cursor: int | None,
) -> str:
    """A cell that is face down, with its key and the name of the finger for it."""
    colour, middle = hex_of(ink, 0.3), 40 if finger else 50
    letter, more = _OTHER_SIGNS.get(label.upper(), (label, ""))
    mark = centred(letter, colour, 50, middle, 44)
    mark += placed(_line(more, colour, 8), 0, middle - 50)
    if needs_shift:
        mark += _line("M8 26V74", "#fd3", 9)
    if finger:
        mark += centred(finger, colour, 50, 83, 10, 3)
    return _back(width, height, paper, cursor) + fitted(mark, 100, 100, width, height)


def hands(
    width: int, height: int, fingers: tuple[tuple[int, int, int], ...], columns: int, skin: int
) -> str:
    """Each finger is its column, how far down its tip is, and the colour of that tip."""
    across, down, fill = width / columns, height / 10, hex_of(skin)
    shapes = ""
    for left, tip, colour in fingers:
        x, y = (left + 1) * across, tip * down
        shapes += slab(x, y, 4 * across, height, 2 * across, fill)
        shapes += slab(x, y, 4 * across, 4 * down, 2 * across, hex_of(colour, 0.2))
    for left, thumb in ((1, "M24 11L31 7"), (43, "M45 11L38 7")):
        shapes += slab(left * across, 8 * down, 25 * across, height, across, fill)
        shapes += placed(_line(thumb, fill, 3.6), 0, 0, across)
    return shapes


def owned(width: int, height: int, owner: int) -> str:
    top, bottom, mark = _OWNED[owner == YOU]
    return _tile(width, height, top, bottom) + fitted(
        _line(mark, "#fff", 11), 100, 100, width, height, 0.8
    )


def owned_by_a_person(width: int, height: int, owner: int) -> str:
    top, bottom = (hex_of(SIDES[owner].colour, light) for light in (0.15, -0.2))
    mark = fitted(mark_picture(owner), 100, 100, width, height, 0.9)
    return _tile(width, height, top, bottom) + mark


def cup(width: int, height: int) -> str:
    gold = shading("gold", "#ffe45c", "#e09a10", 7, 53)
    return fitted(gold + outlined(_CUP, 2), 100, 100, width, height)


def flake(width: int, height: int, colour: int, turn: int) -> str:
    piece = slab(-4, -2, 8, 4, 0.6, hex_of(colour))
    return placed(piece, width / 2, height / 2, width / 9, turn)


def _line(path: str, colour: str, width: float) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}/>' if path else ""
