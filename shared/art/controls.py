"""Labels, and what the mouse presses and drags: a key, and a slider."""

from shared.art.letters import HEIGHT, STROKES, centred, written
from shared.art.svg import INK, hex_of, placed, shading, slab
from shared.screen.colours import is_light

ERASE = "←"
_ERASER = "M-12 0L-5-7H11V7H-5ZM0-3L6 3M6-3L0 3"


def can_letter(text: str) -> bool:
    return text == ERASE or all(letter in STROKES for letter in text.upper())


def fitted_label(text: str, colour: str, x: float, y: float, width: float, height: float) -> str:
    """Lettering about a point, as large as fits."""
    across = max(1, written(text, colour)[1])
    return centred(text, colour, x, y, min(height, HEIGHT * width / across), 3.8) if text else ""


def label(width: int, height: int, text: str, colour: int) -> str:
    return fitted_label(text, hex_of(colour), width / 2, height / 2, width * 0.94, height * 0.64)


def key_cap(width: int, height: int, text: str, caption: str, colour: int, is_live: bool) -> str:
    edge, depth = max(1, height / 22), max(1, height / 11)
    across, down = width - 2 * edge, height - 2 * edge - depth
    corner, ink = min(across, down) / 5, INK if is_light(colour) else "#fff"
    body = slab(edge, edge + depth, across, down, corner, hex_of(colour, -0.45))
    body += shading("cap", hex_of(colour, 0.3), hex_of(colour, -0.08), edge, down)
    body += slab(edge, edge, across, down, corner, "url(#cap)")
    middle, size = edge + down * (0.38 if caption else 0.5), down * (0.4 if caption else 0.5)
    if text == ERASE:
        pen = f'fill="none" stroke="{ink}" stroke-width="2.2" stroke-linejoin="round"'
        scale = min(size / 13, across / 32)
        body += placed(f'<path d="{_ERASER}" {pen}/>', width / 2, middle, scale)
    else:
        body += fitted_label(text, ink, width / 2, middle, across * 0.76, size)
    body += fitted_label(caption, ink, width / 2, edge + down * 0.78, across * 0.7, down * 0.17)
    return body if is_live else f'<g opacity=".4">{body}</g>'


def slider(width: int, height: int, cells: int, place: float, text: str, colour: int) -> str:
    """A track with its knob, which is `place` cells after the middle of the first."""
    thick = min(height / 3, width / cells * 0.8)
    x, top = (place + 0.5) * width / cells, (height - thick) / 2
    body = slab(0, top, width, thick, thick / 2, "#181c28", 'stroke="#778" stroke-width="1"')
    body += slab(0, top, max(x, thick), thick, thick / 2, hex_of(colour))
    across = min(width, max(height * 0.9, height * 0.3 * (len(text) + 1.5)))
    knob = key_cap(round(across), height, text, "", colour, True)
    return body + placed(knob, min(max(0, x - across / 2), width - across), 0)
