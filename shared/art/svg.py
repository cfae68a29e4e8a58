"""What every picture is put together with."""

from shared.screen.colours import channels

INK = "#223"


def hex_of(colour: int, light: float = 0) -> str:
    """Towards white by that share, or if it is negative towards black."""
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
