"""A row that shows the keys."""

from collections.abc import Sequence

from shared.colours import Style
from shared.console import Console

KeyHints = Sequence[tuple[str, str]]


def draw_keys(
    console: Console, row: int, column: int, hints: KeyHints, key: Style, meaning: Style
) -> int:
    """Write each key and what it does. Returns the column after the last."""
    for number, (name, action) in enumerate(hints):
        column = console.write(row, column, "  " * bool(number) + name, key)
        column = console.write(row, column, " " + action, meaning)
    return column
