"""A console for one widget."""

from shared.console import Console
from shared.runner.replay import parse_keys
from shared.screen.display import Display
from shared.terminals.headless import HeadlessTerminal


def typing(text="", **display):
    return Console(HeadlessTerminal(parse_keys(text), Display(**display)))


def littered(**display):
    """Full of dots, to show which cells a widget draws."""
    console = typing(**display)
    console.fill(glyph=".")
    return console


def lines_in(screen, area):
    return [
        screen.line(row)[area.left - 1 : area.right] for row in range(area.top, area.bottom + 1)
    ]


def style_at(screen, row, column):
    return screen.rows[row - 1][column - 1][1]
