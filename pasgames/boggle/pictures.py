"""BOGGLE's pictures in the window."""

from shared.art.letters import centred
from shared.art.svg import INK, fitted, hex_of, slab
from shared.screen.colours import is_light

_RING = '<circle cx="50" cy="50" r="38" fill="none" stroke="#fd3" stroke-width="6"/>'


def _ball(colour: int, radius: int) -> str:
    stops = zip((0, 0.35, 0.8, 1), (0.6, 0, -0.05, -0.4), strict=True)
    light = f'cx="{50 - radius / 3:.0f}" cy="{48 - radius / 2.5:.0f}" r="{radius * 1.5}"'
    return (
        f'<defs><radialGradient id="ball" gradientUnits="userSpaceOnUse" {light}>'
        + "".join(f'<stop offset="{at}" stop-color="{hex_of(colour, by)}"/>' for at, by in stops)
        + f'</radialGradient></defs><circle cx="52" cy="53" r="{radius}" opacity=".4"/>'
        f'<circle cx="50" cy="48" r="{radius}" fill="url(#ball)"/>'
    )


def peg(width: int, height: int, mark: str, colour: int) -> str:
    label = centred(mark, INK if is_light(colour) else "#fff", 50, 48, 42, 4.2)
    return fitted(_ball(colour, 44) + label, 100, 100, width, height)


def clue(width: int, height: int, colour: int) -> str:
    return fitted(_ball(colour, 40), 100, 100, width, height)


def hole(width: int, height: int, radius: int, is_next: bool) -> str:
    rim = f'<circle cx="50" cy="54" r="{radius}" fill="#fff" opacity=".3"/>'
    pit = f'<circle cx="50" cy="50" r="{radius}" fill="#4a280e"/>'
    return fitted((_RING if is_next else "") + rim + pit, 100, 100, width, height)


def note(width: int, height: int, digit: str, colour: int | None, is_chosen: bool) -> str:
    """A digit that may be in a place, or with no colour, one that is crossed off."""
    edge = 'stroke="#fff" stroke-width="12"' if is_chosen else ""
    drawn = slab(8, 8, 134, 84, 26, "#5c3208" if colour is None else hex_of(colour), edge)
    ink = "#96622c" if colour is None else INK if is_light(colour) else "#fff"
    return fitted(drawn + centred(digit, ink, 75, 50, 52, 4.4), 150, 100, width, height)


def count(width: int, height: int, number: int, is_lit: bool) -> str:
    light = slab(6, 4, 108, 52, 20, "#6ef") if is_lit else ""
    label = centred(str(number), INK if is_lit else "#fdb", 60, 30, 30)
    return fitted(light + label, 120, 60, width, height)


def tray(width: int, height: int, rows: int, colour: int, label: str) -> str:
    """A wooden tray. Its rim lies in the outer cells, and the rest is plain, to be drawn on."""
    rim = height / rows * 0.3
    inside = slab(rim, rim, width - 2 * rim, height - 2 * rim, rim, hex_of(colour, -0.4))
    floor = slab(rim, rim * 1.6, width - 2 * rim, height - 2.6 * rim, rim, hex_of(colour))
    drawn = slab(0, 0, width, height, 2 * rim, hex_of(colour, 0.28)) + inside + floor
    if label:
        drawn += slab(width * 0.12, 0, width * 0.76, 3.2 * rim, rim, hex_of(colour, 0.28))
        drawn += centred(label, INK, width / 2, 1.7 * rim, 1.5 * rim)
    return drawn
