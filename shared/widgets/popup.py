"""Boxes that come up over the screen."""

import re
from collections.abc import Sequence

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import ROWS, Area
from shared.screen.colours import BLACK, BLUE, DARK_GREY, LIGHT_CYAN, RED, WHITE, Style
from shared.widgets.key_bar import centre_keys
from shared.widgets.prompt import one_of
from shared.widgets.push_button import draw_buttons

ALERT, _QUESTION = Style(WHITE, RED), Style(WHITE, BLUE)
TEXT_WIDTH = 66
MOST_LINES = 19


def wrap(text: str, width: int) -> list[str]:
    """Fill each paragraph to the width. Lines that fit, such as tables, stay as they are."""
    import textwrap

    lines = []
    for paragraph in text.split("\n"):
        lines += [paragraph] if len(paragraph) <= width else textwrap.wrap(paragraph, width)
    return lines


def window(console: Console, area: Area, style: Style, title: str = "") -> Area:
    """Draw a framed window with a shadow, and return the room inside it."""
    console.forget_buttons()
    shade = Style(DARK_GREY, BLACK)
    for row in range(area.top + 1, min(area.bottom + 1, ROWS) + 1):
        start = area.left + 2 if row > area.bottom else area.right + 1
        # Text shows through the shadow. A picture's letters would be scraps, and so do not.
        behind = zip(console.line(row), console.art[row - 1], strict=True)
        dimmed = "".join(" " if art or glyph in "▀▄█" else glyph for glyph, art in behind)
        console.write(row, start, dimmed[start - 1 : area.right + 2], shade)
    console.box(area, style, title=title)
    return area.inset(1, 2)


def show(console: Console, lines: Sequence[str], style: Style = ALERT, title: str = "") -> Area:
    """Draw the lines in a window in the middle of the screen. Returns where they are."""
    width = max(len(title) + 2, *map(len, lines))
    inside = window(console, Area.centred(len(lines) + 4, width + 6), style, title).inset(1, 1)
    console.write_lines(inside.top, inside.left, lines, style)
    console.focus = inside.top, inside.left
    return inside


def message(
    console: Console,
    text: str,
    prompt: str = "Press any key ...",
    style: Style = ALERT,
    title: str = "",
) -> str:
    """Show the text until a key is pressed, and return that key."""
    with console.overlay():
        lines = [*wrap(text, TEXT_WIDTH)[: MOST_LINES - 2], "", prompt]
        inside = show(console, lines, style, title)
        console.button(inside.inset(-2, -3), keys.SPACE)
        for choice in re.finditer(r"\b(Esc|[YNO])\b(?: \w+)+", prompt):
            key = keys.ESCAPE if choice[1] == "Esc" else choice[1]
            console.button(
                Area(inside.bottom, inside.left + choice.start(), 1, len(choice[0])), key
            )
        return console.key()


def confirm(console: Console, question: str, yes: str, no: str, is_usual: bool = False) -> bool:
    """Asks with two buttons. Y means yes, and N and Esc no. Enter means yes if it `is_usual`."""
    with console.overlay():
        lines = wrap(question, TEXT_WIDTH)
        width = max(32, *map(len, lines))
        inside = show(console, [*(it.center(width) for it in lines), *[""] * 5], _QUESTION)
        buttons = inside._replace(top=inside.top + len(lines) + 1, height=3)
        draw_buttons(console, buttons, {"Y": yes, "N": no}, BLUE, "Y" if is_usual else "N")
        hints = f"{'Enter' if is_usual else 'Y'} {yes}   Esc {no}"
        centre_keys(console, inside.bottom, hints, Style(LIGHT_CYAN, BLUE), inside)
        key = one_of(console, ("Y", "N", keys.ENTER, keys.ESCAPE), lambda: None)
    return key == "Y" or (key == keys.ENTER and is_usual)
