"""A racehorse and its jockey."""

from shared.art.svg import fitted, hex_of

# For each stride: the knee and the hoof of the two hind legs and the two forelegs.
_LEGS = (
    ((36, 52, 33, 68), (42, 52, 43, 68), (72, 52, 72, 68), (77, 52, 80, 68)),
    ((24, 47, 8, 55), (31, 52, 17, 63), (84, 47, 99, 55), (88, 40, 104, 43)),
    ((43, 52, 54, 61), (47, 48, 62, 53), (72, 54, 59, 64), (83, 49, 72, 58)),
)
_HIPS = ((36, 37), (40, 38), (71, 38), (74, 36))


def _stroke(path: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def horse(width: int, height: int, coat: int, silks: int, stride: int) -> str:
    hide, shade, hair = hex_of(coat), hex_of(coat, -0.3), hex_of(coat, -0.7)
    body = _stroke("M29 28Q16 20 7 30" if stride else "M29 28Q20 30 20 46", hair, 6)
    for number in (0, 2, 1, 3):
        (x, y), (knee_x, knee_y, hoof_x, hoof_y) = _HIPS[number], _LEGS[stride][number]
        colour = hide if number % 2 else shade
        body += _stroke(f"M{x} {y}L{knee_x} {knee_y}", colour, 7)
        body += _stroke(f"M{knee_x} {knee_y}L{hoof_x} {hoof_y}", colour, 4)
        body += f'<circle cx="{hoof_x}" cy="{hoof_y}" r="2.6" fill="#222"/>'
    body += (
        f'<path fill="{hide}" d="M27 31Q28 21 42 23Q56 27 68 22Q78 14 88 9L89 2L94 8Q100 10 108 23'
        'Q107 28 102 27L91 21Q84 28 81 39Q76 47 62 46Q50 45 44 43Q28 45 27 31z"/>'
    )
    body += _stroke("M68 21Q77 12 87 8", hair, 4) + '<circle cx="96" cy="14" r="1.5" fill="#111"/>'
    body += _stroke("M52 16L62 23L56 32", "#fff", 5.5) + _stroke("M58 29L55 35", "#222", 4.5)
    body += _stroke("M52 14L66 10", hex_of(silks), 9) + _stroke("M66 11L76 17", hex_of(silks), 4)
    body += '<circle cx="73" cy="6" r="4.2" fill="#fc9"/>'
    body += _stroke("M70 4Q73 1 78 4", hex_of(silks), 3.5)
    return fitted(body, 112, 72, width, height)
