"""The window's pictures for the map: rock, rooms, tunnels, and the signs in them."""

import math
from random import Random

from pasgames.wumpus import figures
from pasgames.wumpus.rules import Mark, Sense
from shared.art.letters import centred
from shared.art.shapes import disc, glow, line, oval, shape, stretched, turned
from shared.art.svg import INK, fitted, hex_of, outlined, placed, slab
from shared.screen.colours import is_light, rgb

TUNNEL_MARGIN = 0.7
FLOORS = {  # of each kind of room
    "here": rgb(255, 221, 85),
    "seen": rgb(48, 66, 176),
    "safe": rgb(102, 221, 119),
    "doubtful": rgb(255, 136, 119),
    "unseen": rgb(153, 153, 170),
    "deadly": rgb(187, 51, 51),
}
Sign = Sense | Mark  # in a visited room what was sensed, and in another what may be there
_BAT = placed(figures.BAT, -15, -12, 1.3)
_SIGNS: dict[Sign, str] = {
    Sense.SMELL: line(figures.STENCH, INK, 24) + line(figures.STENCH, "#af4", 12),
    Sense.DRAFT: line(figures.GUST, INK, 22) + line(figures.GUST, "#aef", 11),
    Sense.BATS: _BAT,
    Mark.PIT: figures.PIT,
    Mark.BATS: _BAT,
    Mark.WUMPUS: figures.wumpus("hungry"),
}
_DWELLERS = {
    "PIT": figures.PIT,
    "BATS": figures.BAT,
    "WUMPUS": figures.wumpus("hungry"),
    "SLAIN": figures.wumpus("slain"),
}
_CRYSTALS = outlined(
    shape("M36 90L16 54L22 36L38 46L52 90Z", "#58c")
    + shape("M54 90L66 48L84 40L86 58L66 90Z", "#58c")
    + shape("M42 90L38 30L52 8L64 32L60 90Z", "#7be"),
    4,
)


def _lump(chance: Random, x: float, y: float, across: float, down: float, corners: int) -> str:
    """The path round an uneven oval."""
    turns = [(2 * math.pi * n / corners, chance.uniform(0.86, 1)) for n in range(corners)]
    points = (
        f"{x + far * across * math.cos(at):.1f} {y + far * down * math.sin(at):.1f}"
        for at, far in turns
    )
    return f"M{'L'.join(points)}Z"


def rock(width: int, height: int) -> str:
    chance, drawn = Random(3), slab(0, 0, 570, 380, 0, "#1b1622")
    for row, y in enumerate(range(0, 400, 44)):
        for x in range(-30 * (row % 2), 610, 66):
            stone = _lump(chance, x + chance.randint(-5, 5), y + chance.randint(-3, 3), 36, 24, 7)
            drawn += shape(stone, chance.choice(("#272031", "#2c2436", "#231d2c")))
    crystals = ((92, 58), (372, 218), (508, 54), (22, 298), (262, 136), (478, 296), (200, 296))
    drawn += '<g opacity=".5">' + "".join(placed(_CRYSTALS, *at, 0.24) for at in crystals) + "</g>"
    return stretched(drawn, 570, 380, width, height)


def tunnel(width: int, height: int, across: float, down: float, colour: int, is_wide: bool) -> str:
    """A straight piece. Only its floor is rounded off, which hides the join with the one before."""
    size = 10 * (abs(across) + 2 * TUNNEL_MARGIN), 10 * (abs(down) + 2 * TUNNEL_MARGIN)
    half = 5 * math.hypot(across, down)
    drawn = slab(-half - 1, -6, 2 * half + 2, 12, 0, "#54402f") if is_wide else ""
    drawn += line(f"M{-half:.1f} 0H{half:.1f}", hex_of(colour), 6 if is_wide else 2)
    slant = math.degrees(math.atan2(down, across))
    return stretched(placed(drawn, size[0] / 2, size[1] / 2, 1, slant), *size, width, height)


def room(
    width: int, height: int, number: int, kind: str, signs: tuple[Sign, ...], dweller: str
) -> str:
    ink = INK if is_light(FLOORS[kind]) else "#fff"
    drawn = outlined(shape(_lump(Random(number), 70, 60, 69, 57, 13), "#6b5340"), 4)
    drawn += outlined(shape(_lump(Random(-number), 70, 62, 59, 47, 13), hex_of(FLOORS[kind])), 2.5)
    if dweller:
        drawn += placed(_DWELLERS[dweller], 26, 2, 0.88) + slab(46, 84, 48, 32, 12, INK)
        return stretched(drawn + centred(str(number), "#fff", 70, 100, 19), 140, 120, width, height)
    row = [_SIGNS[it] for it in signs]
    if kind == "doubtful":
        row.append(centred("?", INK, 40, 50, 62, 4.6))
    x, room_for_signs = (84, 84) if kind == "here" else (70, 100)  # the hunter stands at the left
    size = min(36, room_for_signs / max(1, len(row)))
    drawn += centred(str(number), ink, x, 44 if row else 62, 27 if row else 34, 4.2)
    for place, drawing in enumerate(row):
        drawn += placed(drawing, x + size * (place - len(row) / 2), 64, size / 100)
    return stretched(drawn, 140, 120, width, height)


def sign(width: int, height: int, meaning: Sign) -> str:
    return fitted(_SIGNS[meaning], 100, 100, width, height)


def tag(width: int, height: int, mark: Mark) -> str:
    """The player's own note on a room."""
    paper = outlined(slab(4, 4, 92, 92, 18, "#fff"), 6)
    return fitted(paper + placed(_SIGNS[mark], 14, 14, 0.72), 100, 100, width, height)


def halo(width: int, height: int, colour: int) -> str:
    """Round a room that a hint speaks of."""
    ring = oval(80, 72, 72, 62, "none", f'stroke="{hex_of(colour)}" stroke-width="10"')
    return stretched(ring, 160, 144, width, height)


def hunter(width: int, height: int, is_carried: bool = False, stride: int = 0) -> str:
    if is_carried:
        drawn = placed(figures.archer("scared", stride), 12, 24, 0.76) + placed(
            figures.BAT, 10, -20, 0.8
        )
    else:
        drawn = figures.archer("calm", stride)
    return fitted(drawn, 100, 100, width, height)


def arrow(width: int, height: int, heading: int) -> str:
    return stretched(
        glow(50, 50, 50, "#fe9", 0.8) + turned(figures.ARROW, heading), 100, 100, width, height
    )


def sights(width: int, height: int, order: int) -> str:
    """Round a room of the arrow's path. Badges go by order, so that a second visit shows too."""
    drawn = oval(80, 72, 70, 60, "none", f'stroke="{INK}" stroke-width="12"')
    drawn += oval(80, 72, 70, 60, "none", 'stroke="#fff" stroke-width="6"')
    x, y = ((136, 24), (24, 24), (136, 120), (24, 120))[(order - 1) % 4]
    drawn += outlined(disc(x, y, 20, "#e33"), 4) + centred(str(order), "#fff", x, y, 21, 4.4)
    return stretched(drawn, 160, 144, width, height)


def quiver(width: int, height: int, arrows: int) -> str:
    arrow = line("M14 88L44 28", "#eca", 8) + shape("M56 4L30 24L56 37Z", "#fff")
    arrow += shape("M26 64L6 72L2 90L14 86L18 99L30 85Z", "#f44")
    return fitted("".join(placed(arrow, 76 * n, 0) for n in range(arrows)), 520, 100, width, height)


def floor(width: int, height: int, kind: str) -> str:
    """A sample of a room's colour, for the legend."""
    return slab(0, height * 0.1, width, height * 0.8, height / 3, hex_of(FLOORS[kind]))
