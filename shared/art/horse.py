"""A racehorse and its jockey."""

from shared.art.letters import centred
from shared.art.shapes import disc, faded, line, oval, shape
from shared.art.svg import INK, fitted, hex_of, pen, placed, slab

STANDING, GALLOP = 0, (1, 2, 3, 4)
# For each stride: the knee and the hoof of the two hind legs and the two forelegs.
_LEGS = (
    ((36, 52, 33, 68), (42, 52, 43, 68), (72, 52, 72, 68), (77, 52, 80, 68)),
    ((24, 47, 8, 55), (31, 52, 17, 63), (84, 47, 99, 55), (88, 40, 104, 43)),
    ((30, 51, 16, 52), (38, 53, 26, 61), (72, 53, 69, 68), (82, 51, 90, 66)),
    ((43, 52, 54, 61), (47, 48, 62, 53), (72, 54, 59, 64), (83, 49, 72, 58)),
    ((33, 52, 27, 68), (44, 52, 46, 68), (84, 47, 79, 60), (89, 41, 95, 53)),
)
_HIPS = ((36, 37), (40, 38), (71, 38), (74, 36))
_RISE = (0, -2, 0, -3, -1)
_BODY = (
    "M27 31Q28 21 42 23Q56 27 68 22Q78 14 88 9L89 2L94 8Q100 10 108 23"
    "Q107 28 102 27L91 21Q84 28 81 39Q76 47 62 46Q50 45 44 43Q28 45 27 31z"
)


def _limb(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2) + line(path, colour, width)


def _leg(number: int, stride: int, colour: str) -> str:
    (x, y), (knee_x, knee_y, hoof_x, hoof_y) = _HIPS[number], _LEGS[stride][number]
    thigh, shank = f"M{x} {y}L{knee_x} {knee_y}", f"M{knee_x} {knee_y}L{hoof_x} {hoof_y}"
    leg = line(shank, INK, 6) + _limb(thigh, colour, 7) + line(shank, colour, 4)
    return leg + disc(hoof_x, hoof_y, 2.8, INK)


def horse(width: int, height: int, coat: int, silks: int, stride: int, number: str = "") -> str:
    """A horse with its nose at the right edge, and the number on its saddle cloth."""
    hide, hair, shirt = hex_of(coat), hex_of(coat, -0.65), hex_of(silks)
    body = _limb("M29 28Q16 20 7 30" if stride else "M29 28Q20 30 20 46", hair, 5)
    body += "".join(_leg(n, stride, hide if n % 2 else hex_of(coat, -0.3)) for n in (0, 2, 1, 3))
    body += shape(_BODY, hide, pen(INK, 1)) + line("M68 21Q77 12 87 8", hair, 4)
    body += disc(96, 14, 1.5, INK) + line("M104 18L99 24L76 17", "#52240e", 1)
    body += slab(36, 24, 20, 16, 2, shirt, pen(INK, 1)) + centred(number, INK, 46, 32, 9, 4.4)
    body += _limb("M52 16L63 22L60 30", "#fff", 5) + line("M61 28L59 35", INK, 5)
    body += _limb("M52 14L66 10", shirt, 8) + _limb("M66 11L75 17", shirt, 3.5)
    body += disc(73, 6, 4.2, "#fc9", pen(INK, 1)) + _limb("M70 3Q73 0 78 3.5", shirt, 3)
    shadow = faded(oval(56, 74, 38, 3.5, "#000"), 0.3)
    return fitted(shadow + placed(body, 0, 5 + _RISE[stride]), 110, 78, width, height)
