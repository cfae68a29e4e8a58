"""A row that shows the keys."""

import re
from collections.abc import Sequence

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import Style

KeyHints = Sequence[tuple[str, str]]

_BY_NAME = {key[1:-1]: key for key in keys.NAMED} | dict(zip("↑↓←→", keys.STEPS, strict=True))
_BY_NAME |= {"Esc": keys.ESCAPE, "Return": keys.ENTER, "Entrée": keys.ENTER, "Del": keys.DELETE}
_BY_NAME |= dict.fromkeys(("Space", "Espace", "Any"), keys.SPACE)


def hint_button(console: Console, area: Area, name: str) -> None:
    """Makes the area a button for the key of this name, if there is such a key."""
    first = re.split("[/ ]", name)[0] or name
    if key := _BY_NAME.get(first) or (keys.is_character(first) and first):
        console.button(area, key)


def draw_keys(
    console: Console, row: int, column: int, hints: KeyHints, key: Style, meaning: Style
) -> int:
    """Write each key and what it does. Returns the column after the last."""
    for number, (name, action) in enumerate(hints):
        start = console.write(row, column, "  " if number else "", key)
        column = console.write(row, console.write(row, start, name, key), " " + action, meaning)
        hint_button(console, Area(row, start, 1, column - start), name)
    return column


def centre_keys(console: Console, row: int, line: str, style: Style, within: Area = WHOLE) -> None:
    """Centres a line of hints, with two spaces or more between them, and makes each a button."""
    console.centre(row, line, style, within)
    left = within.left + (within.width - len(line)) // 2
    for hint in re.finditer(r"\S+(?: \S+)*", line):
        hint_button(console, Area(row, left + hint.start(), 1, len(hint[0])), hint[0])
