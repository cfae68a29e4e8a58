"""Casino chips, from above and in stacks."""

from shared.art.controls import fitted_label
from shared.art.svg import INK, fitted, hex_of, placed
from shared.screen.colours import is_light

_SPOT_TURNS = range(0, 360, 60)


def _spots(colour: int) -> str:
    return "#2450b0" if is_light(colour) else "#fffdf6"


def chip(width: int, height: int, label: str, colour: int, is_live: bool) -> str:
    spot = f'<path d="M-8-45.3A46 46 0 0 1 8-45.3L6.5-33H-6.5Z" fill="{_spots(colour)}"/>'
    body = (
        '<circle cx="1.5" cy="3" r="46.5" fill="#000" opacity=".4"/>'
        f'<circle r="46" fill="{hex_of(colour)}"/>'
        + "".join(placed(spot, 0, 0, turn=turn) for turn in _SPOT_TURNS)
        + f'<circle r="46" fill="none" stroke="{INK}" stroke-width="2"/>'
        f'<circle r="29" fill="#fffdf6" stroke="{hex_of(colour, -0.4)}" stroke-width="2.5"/>'
        + fitted_label(label, INK, 0, 0, 42, 24)
    )
    drawn = fitted(placed(body, 49, 48), 100, 100, width, height)
    return drawn if is_live else f'<g opacity=".3">{drawn}</g>'


def _lying(colour: int, turn: int) -> str:
    """One chip seen from the side, 40 across, with its top's middle at the origin."""
    pen = f'stroke="{INK}" stroke-width=".8"'
    marks = "".join(
        f'<path d="M{x} {10 * (1 - (x / 20) ** 2) ** 0.5:.1f}v4.5"/>'
        for x in ((-13, 2, 15), (-16, -4, 11))[turn % 2]
    )
    return (
        f'<path d="M-20 0V4.5A20 10 0 0 0 20 4.5V0Z" fill="{hex_of(colour, -0.2)}" {pen}/>'
        f'<g stroke="{_spots(colour)}" stroke-width="4.5">{marks}</g>'
        f'<ellipse rx="20" ry="10" fill="{hex_of(colour)}" {pen}/>'
    )


def _stack(colour: int, count: int) -> str:
    body = '<ellipse cx="2" cy="6" rx="22" ry="11" fill="#000" opacity=".3"/>'
    body += "".join(placed(_lying(colour, n), n * 7 % 3 * 0.6, -4.5 * n) for n in range(count))
    ring = f'fill="none" stroke="{_spots(colour)}" stroke-width="3" stroke-dasharray="6 7.1"'
    top = f'<ellipse rx="17" ry="8.3" {ring}/><ellipse rx="10" ry="4.8" fill="#fffdf6"/>'
    return body + placed(top, (count - 1) * 7 % 3 * 0.6, -4.5 * (count - 1))


def stacks(width: int, height: int, piles: tuple[tuple[int, int], ...], tallest: int) -> str:
    """Piles of chips, each a colour and a count. The second row stands in front."""
    down = 4.5 * tallest + 38
    scale, back, front = height / down, piles[::2], piles[1::2]
    left = (width / scale - 23 * (len(piles) - 1)) / 2
    body = "".join(
        placed(_stack(*pile), left + 46 * place + 23 * row, down - 35 + 14 * row)
        for row, line in enumerate((back, front))
        for place, pile in enumerate(line)
    )
    return placed(body, 0, 0, scale)
