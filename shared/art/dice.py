"""A die."""

from shared.art.shapes import disc
from shared.art.svg import fitted, hex_of, placed, shading, slab

# The places of the pips, numbered as on a telephone.
PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}


def die(width: int, height: int, value: int, ink: int, turn: int = 0) -> str:
    """A die as SVG. A turned one is smaller, so that its corners stay in the picture."""
    body = slab(5, 7, 94, 93, 18, "#000", 'opacity=".35"') + slab(2, 3, 94, 94, 18, "#b9b6ac")
    body += shading("ivory", "#fff", "#e9e4d6", 0, 92) + slab(2, 1, 92, 91, 17, "url(#ivory)")
    radius = 13 if value == 1 else 9.5
    for place in PIPS[value]:
        down, across = divmod(int(place) - 1, 3)
        x, y = 24 + 24 * across, 22.5 + 24 * down
        body += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{hex_of(ink, 0.08)}"/>'
        body += f'<circle cx="{x + 2.5}" cy="{y + 3}" r="2.6" fill="#fff" opacity=".3"/>'
    if turn:
        body = placed(placed(body, -50, -50), 50, 50, 0.8, turn)
    return fitted(body, 100, 100, width, height)


def flat_die(value: int, x: float, y: float, size: float, face: str, pips: str) -> str:
    """One face of a die, as printed on a cloth, centred on a point."""
    body = slab(-50, -50, 100, 100, 18, face)
    for place in PIPS[value]:
        down, across = divmod(int(place) - 1, 3)
        body += disc(26 * across - 26, 26 * down - 26, 11, pips)
    return placed(body, x, y, size / 100)
