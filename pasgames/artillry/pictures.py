"""The window's pictures: a summer countryside, cannons, and a target."""

from pasgames.kit.figures import star
from shared.art.letters import STROKES, centred, written
from shared.art.shapes import disc, faded, line, mirrored, oval, shape, stretched, turned
from shared.art.svg import INK, fitted, hex_of, outlined, placed, shading, slab
from shared.screen.colours import is_light, rgb
from shared.screen.glyphs import without_accents

RED_PAINT = rgb(205, 45, 40)
_CLOUD = shape(
    "M20 44C0 44 0 22 20 23C20 0 52-6 60 14C72 4 88 12 85 25C104 26 102 44 84 44Z", "#fff"
)
_TREE = (
    slab(-2, -10, 4, 12, 0, "#7a6a4a") + disc(0, -17, 10, "#4e9e62") + disc(-3, -20, 5, "#62b274")
)
_PEAKS = (
    "M0 290L70 232L120 268L200 206L290 280L350 246L420 286L520 222L590 270L680 214L800 286V340H0Z"
)
_SNOW = (
    "M200 206L178 223L194 221L203 230L210 220L222 224Z"
    "M680 214L658 228L675 227L684 235L690 225L702 227Z"
    "M520 222L500 235L517 233L523 240L528 232L538 234Z"
)
_DOWNS = "M0 306Q90 272 200 304T420 302T620 298T800 290V340H0Z"
_FLAMES = (
    "M22 92C4 70 26 58 26 40C36 48 38 54 39 58C40 40 52 34 52 14C68 32 70 46 66 60"
    "C72 56 76 50 76 44C90 62 94 80 78 92Z"
)


def countryside(width: int, height: int, scale: tuple[int, int] | tuple[()]) -> str:
    """800 by 360, with the line of fire at 320. The scale is the pixel of 0, and feet a pixel."""
    drawn = shading("sky", "#3f8fe0", "#c4e9ff", 0, 280) + slab(0, 0, 800, 280, 0, "url(#sky)")
    drawn += disc(250, 56, 38, "#fff", 'opacity=".2"') + disc(250, 56, 26, "#ffe75e")
    clouds = ((60, 110, 0.9), (270, 58, 0.7), (440, 96, 1.1), (690, 130, 0.6))
    drawn += faded("".join(placed(_CLOUD, *cloud) for cloud in clouds), 0.7)
    distance = shape(_PEAKS, "#8fb2d6") + shape(_SNOW, "#f2f8ff") + shape(_DOWNS, "#86c784")
    distance += "".join(
        placed(_TREE, x, y, 0.8)
        for x, y in ((160, 304), (182, 312), (396, 314), (560, 304), (742, 306), (764, 302))
    )
    drawn += placed(distance, 0, -36) + slab(0, 296, 800, 48, 0, "#5fb455")
    drawn += slab(-4, 341, 808, 26, 0, "#3f9b43", f'stroke="{INK}" stroke-width="2"')
    if scale:
        for feet in range(0, 1301, 100):
            x = 10 * (scale[0] + 0.5 + feet / scale[1])
            drawn += line(f"M{x:.1f} 342V346", "#fff", 1.5)
            if feet % 200 == 0:
                drawn += centred(str(feet), "#fff", x, 353, 9)
    return stretched(drawn, 800, 360, width, height)


def hill(width: int, height: int) -> str:
    drawn = shape("M1 101Q100-99 199 101", "#4fae4d", f'stroke="{INK}" stroke-width="2"')
    drawn += shape("M118 7Q160 24 196 99H150Q150 40 118 7Z", "#3f9b43")
    drawn += line("M56 62l3-6l3 6M92 30l3-6l3 6M104 78l3-6l3 6M36 90l3-6l3 6", "#2d7d36", 1.6)
    return stretched(drawn, 200, 100, width, height)


def wind_sock(width: int, height: int, wind: int) -> str:
    """Longer and straighter in a stronger wind."""
    sock = "".join(
        shape(f"M{x} {3 + n}L{x + 11} {4 + n}V{18 - n}L{x} {19 - n}Z", "#fff" if n % 2 else "#f52")
        for n, x in enumerate(range(52, 63 + 11 * abs(wind), 11))
    )
    drawn = outlined(turned(sock, 42 - 14 * abs(wind), 50, 10), 1.6) + line("M50 60V3", INK, 3)
    return stretched(drawn if wind > 0 else mirrored(drawn), 100, 60, width, height)


def cannon(
    width: int, height: int, angle: int, faces_right: bool, colour: int, is_firing: bool
) -> str:
    """It turns about the middle of the picture."""
    barrel = disc(43, 64, 3.5, "#445") + shape("M54 55L100 58V70L54 73C42 73 42 55 54 55Z", "#556")
    barrel += (
        slab(97, 56, 6, 16, 2, "#fc4")
        + slab(78, 56, 4, 16, 1, "#fc4")
        + line("M56 59L75 60M86 61H94", "#aab", 2)
    )
    flash = placed(star(7, 48, 24, "#f92") + star(7, 30, 14, "#ff9"), 99, 49, 0.3)
    spokes = "".join(
        turned(line("M64 58V80", "#eca", 2.2), turn, 64, 69) for turn in (0, 45, 90, 135)
    )
    drawn = turned((flash if is_firing else "") + outlined(barrel, 2), -angle, 64, 64)
    drawn += outlined(shape("M68 62L56 60L30 78V82H42L68 72Z", hex_of(colour, -0.2)), 2)
    drawn += outlined(disc(64, 69, 14, hex_of(colour)) + disc(64, 69, 9.5, "#432"), 2) + spokes
    drawn += outlined(disc(64, 69, 3.5, "#fc4"), 1.6)
    return stretched(drawn if faces_right else mirrored(drawn, 128), 128, 128, width, height)


def blaze(width: int, height: int) -> str:
    smoke = faded(
        "".join(disc(*puff, "#556") for puff in ((48, 34, 17), (62, 20, 13), (76, 11, 9))), 0.8
    )
    fire = outlined(shape(_FLAMES, "#f62"), 2.5) + placed(shape(_FLAMES, "#fd4"), 22, 39, 0.56)
    return fitted(smoke + fire, 100, 100, width, height)


def bullseye(width: int, height: int) -> str:
    """It lies flat, since a low shell would pass through anything that stood up."""
    drawn = oval(100, 40, 97, 37, "#e33", f'stroke="{INK}" stroke-width="3"')
    for share, colour in ((0.78, "#fff"), (0.56, "#e33"), (0.34, "#fff"), (0.14, "#e33")):
        drawn += oval(100, 40, 97 * share, 37 * share, colour)
    return stretched(drawn, 200, 80, width, height)


def crater(width: int, height: int) -> str:
    drawn = outlined(
        shape("M4 34L20 16L34 24L50 19L68 24L80 15L96 34Q50 56 4 34Z", "#964"), 4
    ) + oval(50, 33, 27, 7, "#321")
    return stretched(drawn, 100, 60, width, height)


def shell(width: int, height: int) -> str:
    return fitted(disc(50, 50, 46, INK) + disc(36, 36, 13, "#aab"), 100, 100, width, height)


def dot(width: int, height: int, colour: str) -> str:
    return fitted(
        disc(50, 50, 38, colour, f'stroke="{INK}" stroke-opacity=".4" stroke-width="16"'),
        100,
        100,
        width,
        height,
    )


def notice(width: int, height: int, words: str, colour: int) -> str:
    """A line of the log: an angle at the left and its result at the right, or a name."""
    ink, size = INK if is_light(colour) else "#fff", 0.5
    left, degrees, right = without_accents(words).upper().partition("°")
    lettered, across = written("".join(it for it in left.strip() if it in STROKES), ink)
    drawn = slab(0, 1, 170, 18, 5, hex_of(colour), 'opacity=".88"')
    if not degrees:
        size = min(size, 156 / max(1, across))
        return stretched(
            drawn + placed(lettered, 85 - size * across / 2, 10 - 10 * size, size),
            170,
            20,
            width,
            height,
        )
    drawn += placed(lettered, 56 - size * across, 5, size) + disc(
        62, 7, 2, "none", f'stroke="{ink}" stroke-width="1.2"'
    )
    lettered, across = written(right.strip(), "#b22" if "+" in right else "#149")
    return stretched(drawn + placed(lettered, 162 - size * across, 5, size), 170, 20, width, height)
