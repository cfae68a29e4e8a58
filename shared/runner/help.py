"""A program's help: its picture and three lines of how to play, and then the rest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shared.console import Console
from shared.runner.catalogue import PROGRAMS
from shared.runner.icons import draw_icon
from shared.screen import keys
from shared.screen.cells import COLUMNS, WHOLE, Area
from shared.screen.colours import BLACK, BLUE, GREY, LIGHT_CYAN, RED, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import draw_keys

_PLAIN, _BRIGHT, _KEY = Style(WHITE, BLUE), Style(YELLOW, BLUE), Style(LIGHT_CYAN, BLUE)
_BAR = Style(BLACK, GREY)
_PICTURE, _PAGE = Area(3, 3, 10, 20), Area(3, 3, 21, 76)
_OPENING_ROWS = _PICTURE.height + 1
_KEY_LINE = re.compile(r" *\S+(?: \S+)*(?=  +\S)")  # what stands before two spaces or more


class HelpLabels(NamedTuple):
    """The words around the help, for a program that has another language."""

    title: str = "How {} works"
    more: tuple[str, str] = ("Space", "More")
    back: tuple[str, str] = ("PgUp", "Back")
    close: tuple[str, str] = ("Esc", "Close")
    page: str = "Page {} of {}"


class Help(NamedTuple):
    """In `details`, paragraphs are wrapped. A line that begins with "# " is a heading, and one
    such as "Enter  Roll", with two spaces or more in it, has its first part in another colour."""

    how_to_play: tuple[str, str, str]  # each at most 56 characters
    details: str = ""
    is_laid_out: bool = False  # for all 80 columns, as a text file from DOS is
    labels: HelpLabels = HelpLabels()


def show_help(console: Console, name: str, text: Help) -> None:
    """Covers the screen until the player has read enough."""
    area = _PAGE._replace(left=1, width=COLUMNS) if text.is_laid_out else _PAGE
    lines = [""] * _OPENING_ROWS + popup.wrap(text.details.strip("\n"), area.width)
    pages = [lines[first : first + area.height] for first in range(0, len(lines), area.height)]
    number, shown_name = 0, name.upper() if name in PROGRAMS else name
    with console.overlay():
        while number < len(pages):
            _draw_page(console, text.labels.title.format(shown_name), area, pages[number])
            if not number:
                _draw_opening(console, name, text.how_to_play)
            _draw_keys(console, text.labels, number, len(pages))
            with console.scrolling(keys.UP, keys.DOWN):
                key = console.key()
            if key in (keys.PAGE_UP, keys.UP):
                number = max(0, number - 1)
            elif key in (keys.PAGE_DOWN, keys.DOWN):
                number = min(number + 1, len(pages) - 1)
            elif key in (keys.SPACE, keys.ENTER):
                number += 1
            else:
                return


def _draw_page(console: Console, title: str, area: Area, lines: Sequence[str]) -> None:
    console.fill(WHOLE, _PLAIN)
    console.write(1, 1, f" {title}".ljust(COLUMNS), Style(BLACK, YELLOW))
    for row, line in enumerate(lines, area.top):
        if line.startswith("# "):
            console.write(row, area.left, line[2:], _BRIGHT)
            continue
        console.write(row, area.left, line, _PLAIN)
        if key := _KEY_LINE.match(line):
            console.write(row, area.left, key[0], _KEY)
    console.focus = area.top, area.left


def _draw_opening(console: Console, name: str, how_to_play: Sequence[str]) -> None:
    draw_icon(console, _PICTURE, name)
    for number, line in enumerate(how_to_play):
        console.write(_PICTURE.top + 2 + 2 * number, _PICTURE.right + 3, line, _BRIGHT)
    console.focus = _PICTURE.top + 2, _PICTURE.right + 3


def _draw_keys(console: Console, labels: HelpLabels, number: int, pages: int) -> None:
    console.fill(Area(24, 1, 1, COLUMNS), _BAR)
    # Each keeps its place from page to page, so that none moves under the pointer.
    for column, hint, is_shown in (
        (2, labels.more, number < pages - 1),
        (14, labels.back, number > 0),
        (71, labels.close, True),
    ):
        if is_shown:
            draw_keys(console, 24, column, [hint], Style(RED, GREY), _BAR)
    if pages > 1:
        console.centre(24, labels.page.format(number + 1, pages), _BAR)
