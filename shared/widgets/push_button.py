"""A button that is large enough to be seen as one."""

from collections.abc import Collection, Mapping

from shared.art.controls import can_letter, key_cap
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, DARK_GREY, WHITE, Style, is_light, rgb

IVORY, GOLD, GO = rgb(226, 224, 212), rgb(244, 196, 48), rgb(20, 140, 60)


def draw_button(
    console: Console,
    area: Area,
    label: str,
    key: str | None,
    ground: int = BLACK,
    colour: int = IVORY,
    caption: str = "",
) -> None:
    """Draws a button, dim and dead if it has no key. Its last column is left as a gap."""
    is_plain = console.display.monochrome  # where only a light face would show
    lit = Style(BLACK, IVORY) if is_plain else Style(BLACK if is_light(colour) else WHITE, colour)
    style = lit if key else Style(DARK_GREY, ground)
    face = area._replace(width=area.width - (area.width > 2))
    console.fill(area, Style(WHITE, ground))
    console.fill(face, style)
    has_edges = console.display.has_half_blocks and not is_plain
    if area.height > 1 + bool(caption):
        console.write(face.bottom, face.left, " ▀"[has_edges] * face.width, Style(style.bg, ground))
    if area.height > 2 + bool(caption):
        console.write(face.top, face.left, " ▄"[has_edges] * face.width, Style(style.bg, ground))
    row = area.top + (area.height - 1 - bool(caption)) // 2
    console.centre(max(row, area.top), label, style, face)
    if caption and area.height > 1:
        console.centre(row + 1, caption, style, face)
    if can_letter(label) and can_letter(caption):
        console.cover(Art(area, key_cap, (label, caption.strip(), colour, bool(key)), ground))
    if key:
        console.button(area, key)


def draw_buttons(
    console: Console,
    area: Area,
    labels: Mapping[str, str],
    ground: int = BLACK,
    usual: str = "",
    dead: Collection[str] = (),
) -> None:
    """A row of buttons, by their keys, in the middle of the area. The usual one is gold.

    Dead ones hold their places, so that the others do not move under the pointer.
    """
    width = min(area.width // len(labels), max(12, 4 + max(map(len, labels.values()))))
    left = area.left + (area.width - width * len(labels)) // 2
    console.fill(area, Style(WHITE, ground))
    for place, (key, label) in enumerate(labels.items()):
        where = Area(area.top, left + place * width, area.height, width)
        colour = GOLD if key == usual else IVORY
        draw_button(console, where, label, None if key in dead else key, ground, colour)
