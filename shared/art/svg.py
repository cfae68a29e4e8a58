"""What every picture is put together with."""

from shared.screen.colours import channels

INK = "#223"


def hex_of(colour: int, light: float = 0) -> str:
    """The colour for SVG, lightened by that share, or darkened if it is negative."""
    parts = (part + light * (255 - part if light > 0 else part) for part in channels(colour))
    return "#" + bytes(map(round, parts)).hex()


def placed(elements: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn}) scale({scale:.4f})"
    return f'<g transform="{transform}">{elements}</g>'


def fitted(
    elements: str, across: float, down: float, width: float, height: float, share: float = 1
) -> str:
    """A drawing of so many units across and down, as large as fits in the middle."""
    scale = share * min(width / across, height / down)
    return placed(elements, (width - scale * across) / 2, (height - scale * down) / 2, scale)


def outlined(elements: str, width: float) -> str:
    return (
        f'<g stroke="{INK}" stroke-width="{width}" stroke-linejoin="round" '
        f'stroke-linecap="round">{elements}</g>'
    )


def slab(
    x: float, y: float, width: float, height: float, corner: float, fill: str, more: str = ""
) -> str:
    place = f'x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"'
    return f'<rect {place} rx="{corner:.2f}" fill="{fill}" {more}/>'


def underside(
    x: float, y: float, width: float, height: float, corner: float, fill: str, more: str = ""
) -> str:
    """The right and bottom of a slab that another will hide. A fill costs by its area."""
    right, bottom, reach = x + width, y + height, 2 * corner
    bend = f"a{corner} {corner} 0 0 1"
    path = (
        f"M{right - reach:.2f} {y}h{corner}{bend} {corner} {corner}V{bottom - corner:.2f}"
        f"{bend} {-corner} {corner}H{x + corner:.2f}{bend} {-corner} {-corner}v{-corner}"
        f"H{right - reach:.2f}Z"
    )
    return f'<path d="{path}" fill="{fill}" {more}/>'


def rim(x: float, y: float, width: float, height: float, corner: float, ink: str) -> str:
    """A slab's outline. In one piece, it would cost as much as filling the slab."""
    bend = f"a{corner} {corner} 0 0 1"
    half = (
        f"M{corner - width / 2:.2f} {-height / 2:.2f}h{width - 2 * corner:.2f}"
        f"{bend} {corner} {corner}v{height - 2 * corner:.2f}{bend} {-corner} {corner}"
    )
    drawn = f'<path d="{half}" fill="none" {ink}/>'
    return placed(drawn + placed(drawn, 0, 0, turn=180), x + width / 2, y + height / 2)


def shading(name: str, top: str, bottom: str, y: float, height: float) -> str:
    """A gradient, to be used as the fill url(#name)."""
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="{y:.2f}" '
        f'x2="0" y2="{y + height:.2f}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
    )


def nothing(width: int, height: int) -> str:
    return ""


def round_shading(name: str, inner: str, outer: str, x: float, y: float, radius: float) -> str:
    """A round gradient, to be used as the fill url(#name)."""
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" '
        f'r="{radius}"><stop offset="0" stop-color="{inner}"/>'
        f'<stop offset="1" stop-color="{outer}"/></radialGradient></defs>'
    )


def pen(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width}"'
