"""The window's pictures: three planets, the craft, and what befalls it."""

from random import Random

from pasgames.kit.figures import inked, person, star
from shared.art.shapes import (
    BARE,
    disc,
    faded,
    glow,
    line,
    mirrored,
    oval,
    shape,
    stretched,
    turned,
)
from shared.art.svg import INK, fitted, hex_of, outlined, placed, shading, slab
from shared.screen.colours import rgb

# For each planet: its soil, and the world that hangs over it.
_PLANETS = ((rgb(205, 150, 85), "#6bd"), (rgb(205, 90, 60), "#ec8"), (rgb(160, 115, 205), "#f97"))
_PEAKS = (
    "M0 262L34 226L58 246L96 204L140 262L172 248L214 284"
    "L300 288L346 250L372 264L420 212L452 244L482 222L520 256V360H0Z"
)
_SHADES = "M96 204L140 262L112 280L104 240ZM420 212L452 244L436 276L426 246ZM34 226L58 246L42 268Z"
_PLAIN = "M-4 296Q50 280 110 304T190 318H320Q380 316 420 300T524 292V364H-4Z"
_LEG = (
    inked("M34 50L14 58L9 75", "#dde", 3)
    + inked("M34 60L12 66", "#dde", 1.6)
    + outlined(oval(9, 76, 7.5, 2.4, "#ccd"), 2)
)
_BASE = outlined(
    shape("M39 60H51L56 70H34Z", "#667")
    + slab(23, 42, 44, 19, 3, "#fb3")
    + line("M34 43V60M56 43V60", "#b71", 1.6)
    + slab(39, 47, 12, 8, 1.5, "#e33", 'stroke-width="1.4"'),
    2.2,
)
_CABIN = outlined(
    line("M57 16L65 7", "#ccd", 1.8)
    + shape("M60 3Q60 13 70 12Z", "#ccd")
    + shape("M28 42L24 27L35 11H55L66 27L62 42Z", "#f2f2fa")
    + shape("M56 14L64 27L61 41H55L58 27Z", "#bbd", BARE)
    + disc(44, 27, 9, "#4bf")
    + line("M39 26Q40 22 44 22", "#fff", 2),
    2.2,
)
_FIRE = "M50 4C78 4 76 40 50 96C24 40 22 4 50 4Z"


def sky(width: int, height: int) -> str:
    """520 by 360. It is the same for every planet, so that a new one is quick to draw."""
    chance = Random(2)
    drawn = slab(0, 0, 520, 150, 0, "#0b0b22") + shading("sky", "#0b0b22", "#2f3f78", 149, 140)
    drawn += slab(0, 149, 520, 150, 0, "url(#sky)")
    for _ in range(70):
        at = chance.randrange(520), chance.randrange(230)
        drawn += disc(*at, chance.choice((0.6, 0.8, 1.3)), chance.choice(("#fff", "#9ad", "#fec")))
    drawn += "".join(
        placed(star(4, 50, 10, "#fff"), *at, 0.13) for at in ((60, 40), (170, 130), (350, 24))
    )
    drawn += shape(_PEAKS, "#544a6c") + shape(_SHADES, "#3f3753")
    return stretched(drawn, 520, 360, width, height)


def neighbour(width: int, height: int, planet: int) -> str:
    world = line("M-30-7C-78 6-60 16 0 12S78-10 30-11", "#edc", 4) + disc(
        0, 0, 32, _PLANETS[planet][1]
    )
    world += shape("M22-23A32 32 0 0 1-22 23A44 44 0 0 0 22-23Z", INK, 'opacity=".3"')
    world += faded(line("M-22-14Q0-9 20-16M-27-2Q0 3 26-4", "#fff", 3), 0.35) + line(
        "M-55 6Q-46 16 0 12T56-5", "#edc", 4
    )
    return fitted(placed(world, 70, 40, 1, -14), 140, 80, width, height)


def ground(width: int, height: int, planet: int) -> str:
    """The sky's last 80, in its units. The top of the pad is at 320."""
    soil = _PLANETS[planet][0]
    drawn = outlined(shape(_PLAIN, hex_of(soil)), 2)
    for x, y, size in (
        (52, 322, 26),
        (128, 342, 17),
        (402, 338, 24),
        (474, 316, 16),
        (336, 350, 10),
    ):
        drawn += oval(x, y + 1.5, size + 3, size / 3.2 + 2, hex_of(soil, 0.25))
        drawn += oval(x, y, size, size / 3.6, hex_of(soil, -0.35))
    pad = slab(185, 318, 140, 12, 3, "#556")
    pad += "".join(shape(f"M{x} 328l6-8h8l-6 8z", "#fd3", BARE) for x in range(191, 312, 16))
    drawn += outlined(pad, 2)
    for x in (188, 322):
        drawn += (
            line(f"M{x} 318V308", INK, 2.5) + glow(x, 306, 11, "#5f8") + disc(x, 306, 3, "#cfd")
        )
    return stretched(placed(drawn, 0, -280), 520, 80, width, height)


def craft(width: int, height: int) -> str:
    return stretched(_LEG + mirrored(_LEG, 90) + _BASE + _CABIN, 90, 80, width, height)


def wreck(width: int, height: int) -> str:
    smoke = "".join(disc(*puff, "#667") for puff in ((50, 28, 13), (60, 16, 10), (52, 8, 7)))
    fire = placed(
        turned(shape(_FIRE, "#f72") + placed(shape(_FIRE, "#fe6"), 25, 4, 0.5), 180), 22, 16, 0.52
    )
    parts = placed(turned(_BASE + _LEG, 16, 45, 60), 12, 8) + placed(
        turned(_CABIN, -62, 45, 27), -12, 38, 0.85
    )
    return stretched(faded(smoke, 0.8) + fire + parts, 90, 80, width, height)


def flame(width: int, height: int, strength: int) -> str:
    """The strength is from 1 to 5."""
    fire = (
        shape(_FIRE, "#f62")
        + placed(shape(_FIRE, "#fd3"), 15, 2, 0.7)
        + placed(shape(_FIRE, "#fff"), 30, 3, 0.4)
    )
    return stretched(fire, 100, 100, width, height * strength / 5)


def meteor(width: int, height: int) -> str:
    tail = shape("M4 4L44 26L36 6L84 54L54 84L8 38L26 44Z", "#f72") + shape(
        "M30 30L78 58L58 78Z", "#fd3"
    )
    stone = (
        outlined(disc(70, 70, 22, "#a98"), 4) + disc(64, 65, 5, "#765") + disc(77, 76, 4, "#765")
    )
    return fitted(tail + stone, 100, 100, width, height)


def pilot(width: int, height: int) -> str:
    helmet = disc(50, 35, 28, "#bef", 'fill-opacity=".3" stroke="#fff"')
    flag = inked("M108 94V8", "#dde", 3) + outlined(shape("M110 10L142 22L110 36Z", "#e33"), 3)
    return fitted(flag + person(helmet, "#eef", "glad"), 146, 100, width, height)


def gauge(width: int, height: int, lit: int, lamps: int, ink: int) -> str:
    each = width / lamps
    return "".join(
        slab(
            each * (n + 0.1),
            height * 0.1,
            each * 0.8,
            height * 0.8,
            each / 5,
            hex_of(ink, 0 if n < lit else -0.82),
        )
        for n in range(lamps)
    )
