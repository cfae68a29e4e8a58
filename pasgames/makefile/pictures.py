"""The notebook's pictures in the window."""

from pasgames.kit.word_file import NAME
from shared.art.letters import HEIGHT, centred, written
from shared.art.svg import INK, hex_of, placed, slab
from shared.screen.colours import rgb

PAPER = rgb(252, 246, 222)


def binding(width: int, height: int) -> str:
    paper = slab(0, height * 0.2, width, height, height * 0.2, hex_of(PAPER))
    rings = ""
    for ring in range(19):
        x, thick = width * (ring + 0.5) / 19, height * 0.09
        rings += slab(x - thick, height * 0.3, 2 * thick, 2 * thick, thick, INK)
        rings += slab(x - thick / 2, height * 0.05, thick, height * 0.36, thick / 2, "#bcc4d4")
    return paper + rings + centred(NAME, "#c33", width / 2, height * 0.76, height * 0.3)


def ruled_line(width: int, height: int, number: int, word: str, is_next: bool) -> str:
    margin, rule = width * 0.29, max(1, height / 24)
    body = slab(0, height - rule, width, rule, 0, "#b4cce4")
    body += slab(margin, 0, rule, height, 0, "#eaa")
    digits, across = written(str(number), "#c33" if is_next else "#89a", 3)
    scale = min(height * 0.36 / HEIGHT, margin * 0.8 / across)
    body += placed(digits, margin * 0.88 - across * scale, height * 0.4, scale)
    if word:
        letters, across = written(word, "#136")
        scale = min(height * 0.52 / HEIGHT, width * 0.64 / across)
        body += placed(letters, margin * 1.14, height * 0.78 - HEIGHT * scale, scale)
    elif is_next:
        pencil = '<path d="M0 0L9-4V4Z" fill="#c96"/>' + slab(9, -4, 34, 8, 0, "#fb2")
        pencil += slab(43, -4, 7, 8, 2, "#e78")
        body += placed(pencil, margin * 1.2, height * 0.66, height / 22, -8)
    return body
