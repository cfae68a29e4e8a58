"""BOGGLE's pictures in the window."""

from shared.art.letters import centred
from shared.art.svg import INK, fitted, hex_of, slab
from shared.screen.colours import is_light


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
    ring = '<circle cx="50" cy="50" r="38" fill="none" stroke="#fd3" stroke-width="6"/>' * is_next
    rim = f'<circle cx="50" cy="54" r="{radius}" fill="#fff" opacity=".3"/>'
    pit = f'<circle cx="50" cy="50" r="{radius}" fill="#4a280e"/>'
    return fitted(ring + rim + pit, 100, 100, width, height)


def count(width: int, height: int, number: int) -> str:
    return fitted(centred(str(number), "#fdb", 60, 30, 30), 120, 60, width, height)


def tray(width: int, height: int, rows: int, colour: int) -> str:
    """A wooden tray. Its rim lies in the outer cells, and the rest is plain, to be drawn on."""
    rim = height / rows * 0.3
    inside = slab(rim, rim, width - 2 * rim, height - 2 * rim, rim, hex_of(colour, -0.4))
    floor = slab(rim, rim * 1.6, width - 2 * rim, height - 2.6 * rim, rim, hex_of(colour))
    return slab(0, 0, width, height, 2 * rim, hex_of(colour, 0.28)) + inside + floor
