"""The plain shapes of a drawing, and ways to lay one over cells."""

from shared.screen.cells import Area

BARE = 'stroke="none"'  # for a shape inside an outlined group
COLUMN, ROW = 10, 20  # the units of a drawing that is laid out by cells


def shape(path: str, fill: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{fill}" {more}/>'


def line(path: str, colour: str, width: float, more: str = "") -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return shape(path, "none", f"{pen} {more}")


def oval(x: float, y: float, across: float, down: float, fill: str, more: str = "") -> str:
    size = f'rx="{across:.2f}" ry="{down:.2f}"'
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" {size} fill="{fill}" {more}/>'


def disc(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return oval(x, y, radius, radius, fill, more)


def faded(elements: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{elements}</g>'


def glow(x: float, y: float, radius: float, colour: str, strength: float = 1) -> str:
    name = f"glow{colour[1:]}-{x:.0f}-{y:.0f}"
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" '
        f'r="{radius}"><stop offset="0" stop-color="{colour}" stop-opacity="{strength}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient></defs>'
    ) + disc(x, y, radius, f"url(#{name})", BARE)


def mirrored(elements: str, across: float = 100) -> str:
    return f'<g transform="translate({across} 0) scale(-1 1)">{elements}</g>'


def turned(elements: str, degrees: float, x: float = 50, y: float = 50) -> str:
    """The drawing turned clockwise about a point."""
    return f'<g transform="rotate({degrees:.2f} {x} {y})">{elements}</g>'


def stretched(elements: str, across: float, down: float, width: float, height: float) -> str:
    """A drawing of so many units across and down, filling the picture exactly."""
    return f'<g transform="scale({width / across:.5f} {height / down:.5f})">{elements}</g>'


def by_cells(elements: str, area: Area, width: float, height: float) -> str:
    """A drawing in which the middle of each cell is at its column * COLUMN and its row * ROW."""
    shift = f"translate({COLUMN * (0.5 - area.left)} {ROW * (0.5 - area.top)})"
    moved = f'<g transform="{shift}">{elements}</g>'
    return stretched(moved, COLUMN * area.width, ROW * area.height, width, height)
