"""A gaming table and what stands on it. The cloth is 640 by 272: 8 by 16 for each cell."""

from collections.abc import Callable, Hashable

from shared.art.deck import card_picture
from shared.art.dice import flat_die
from shared.art.letters import aligned, centred, written
from shared.art.shapes import disc, faded, line, stretched
from shared.art.svg import INK, fitted, hex_of, outlined, pen, placed, round_shading, shading, slab
from shared.cards import Card
from shared.screen.cells import Area

GOLD, CREAM = "#f4cf58", "#fdf6dc"
_EDGE = "M-3-3V232Q-3 269 40 269H600Q643 269 643 232V-3"


def cloth(
    width: int, height: int, felt: int, printing: Callable[..., str], *arguments: Hashable
) -> str:
    body = round_shading("lamp", hex_of(felt, 0.1), hex_of(felt, -0.42), 340, 110, 400)
    body += f'<path d="{_EDGE}Z" fill="url(#lamp)"/>' + printing(*arguments)
    body += line(_EDGE, "#000", 14, 'opacity=".2"') + line(_EDGE, "#9a5c28", 6)
    return stretched(body + line(_EDGE, "#d8a060", 1.2), 640, 272, width, height)


def card_printing(goal: str, title: str, *lines: str) -> str:
    """The rules, a ring for the bet, places for the cards, and the shoe."""
    body = centred(title, GOLD, 94, 30, 16, 4) + line("M22 47H166", GOLD, 1)
    body += "".join(centred(it, CREAM, 94, 64 + 16 * n, 8.5) for n, it in enumerate(lines))
    body += f'<ellipse cx="94" cy="174" rx="46" ry="27" fill="none" {pen(GOLD, 2)}/>'
    body += faded(f'<ellipse cx="94" cy="174" rx="41" ry="23" fill="#000" {pen(GOLD, 1)}/>', 0.2)
    for x in (192, 272):
        body += faded(
            "".join(slab(x, y, 69, 103, 6, "none", pen(GOLD, 1)) for y in (19, 162)), 0.35
        )
    rays = "".join(
        placed('<path d="M0-50L4-44L0-38L-4-44Z"/>', 0, 0, turn=20 * n) for n in range(18)
    )
    rings = disc(0, 0, 54, "none", pen(GOLD, 2)) + disc(0, 0, 34, "none", pen(GOLD, 1))
    seal = f'<g fill="{GOLD}">{rays}</g>{rings}{centred(goal, GOLD, 0, 0, 32, 4)}'
    return body + faded(placed(seal, 560, 200), 0.45) + placed(_shoe(), 596, 58, turn=-12)


def _shoe() -> str:
    body = slab(-30, -44, 80, 98, 7, "#000", 'opacity=".3"')
    body += outlined(slab(-33, -48, 82, 96, 6, "#7a4020"), 1.2)
    body += slab(-8, -41, 52, 82, 2, CREAM)
    body += line("".join(f"M{x}-40V40" for x in range(14, 44, 3)), "#998", 0.7)
    body += placed(card_picture(56, 82, None), -42, -40)
    return body + outlined(slab(-6, -48, 20, 96, 3, "#a8622c"), 1.2) + disc(4, 0, 4, GOLD)


def turning_card(width: int, height: int, card: Card | None, share: float = 1) -> str:
    """A card that is turning over, narrowed to a share of its width."""
    squeeze = f"translate({width * (1 - share) / 2:.1f} 0) scale({share} 1)"
    return f'<g transform="{squeeze}">{card_picture(width, height, card)}</g>'


def hand_label(width: int, height: int, owner: str, worth: str) -> str:
    size = height * 0.56
    body = aligned(owner, CREAM, size / 4, height / 2, size)
    if worth:
        left, across = (written(it, "")[1] * size / 20 + 1.2 * size for it in (owner, worth))
        body += slab(left, height * 0.04, across, height * 0.92, height * 0.46, GOLD)
        body += centred(worth, INK, left + across / 2, height / 2, size, 4.2)
    return body


def plaque(width: int, height: int, purse: str, bet: str) -> str:
    body = slab(6, 4, 172, 40, 7, "#1c100c", pen("#9a5c28", 1.5))
    for y, name, amount, colour in ((15, "Purse", purse, GOLD), (33, "Bet", bet, CREAM)):
        body += aligned(name, "#c9a57c", 15, y, 8)
        if amount:
            body += aligned(amount, colour, 169, y, min(11, 2200 / written(amount, "")[1]), 1)
    return fitted(body, 184, 48, width, height)


def lit_box(width: int, height: int, colour: str, fill: float) -> str:
    """A frame round a place on the cloth, with a fill of the given opacity."""
    thick = height / 18
    paint = f'fill-opacity="{fill}" {pen(colour, thick)}'
    return slab(thick, thick, width - 2 * thick, height - 2 * thick, 2 * thick, colour, paint)


def dice_tray(left: float, right: float) -> str:
    body = slab(left, 9, right - left, 112, 26, "#000", 'opacity=".3"')
    body += shading("wood", "#c07c3c", "#7a4020", 6, 112)
    return body + slab(left, 7, right - left, 112, 26, "none", pen("url(#wood)", 6))


def birdcage() -> str:
    """The hourglass of wire in which chuck-a-luck's dice are turned. It is 110 high."""
    stand = line("M-42 50V0H42V50", "#8a6a1c", 4) + line("M42 0H52V16H60", "#8a6a1c", 3)
    stand += outlined(slab(-50, 47, 100, 9, 4, "#7a4020"), 1)
    wires = "".join(
        f"M{x}-44C{x * 1.2}-16 {x / 3}-14 {x / 3} 0S{x * 1.2} 16 {x} 40" for x in range(-30, 31, 10)
    )
    ends = (
        slab(-33, -50, 66, 7, 3, GOLD)
        + slab(-33, 37, 66, 7, 3, GOLD)
        + slab(-13, -3, 26, 6, 2, GOLD)
    )
    dice = "".join(flat_die(3 + n, 17 * n - 17, 29, 15, CREAM, INK) for n in range(3))
    return stand + dice + line(wires, GOLD, 1.3) + outlined(ends, 1)


def dice_cup() -> str:
    """A dice cup on its side, with its mouth to the left."""
    body = '<ellipse cx="8" cy="34" rx="50" ry="12" fill="#000" opacity=".25"/>'
    body += shading("hide", "#b8622c", "#52240e", -34, 68)
    body += outlined('<path d="M-34-36L40-27Q54 0 40 27L-34 36Z" fill="url(#hide)"/>', 1.2)
    body += line("M-18-33Q-2 0-18 33M30-27Q43 0 30 27", CREAM, 1.2, 'stroke-dasharray="3 4"')
    return body + f'<ellipse cx="-34" rx="14" ry="35" fill="#240c08" {pen("#d8a060", 3.5)}/>'


def number_box(box: Area, colour: str) -> str:
    x, y, across = 8 * box.left - 8, 16 * box.top - 32, 8 * box.width
    return slab(x + 3, y + 3, across - 6, 16 * box.height - 6, 5, colour, pen(CREAM, 1.5))
