"""Lists, questions, sheets, progress bars and bar plots."""

from collections.abc import Sequence
from textwrap import shorten

from proker.screens.app import WINDOW, App
from proker.words.chart import BACK_KEY, EARLIER_KEY, MORE_KEY
from proker.words.dialogs import PICK_KEYS, WORKING, YES_OR_NO
from proker.words.phrase import Phrase
from shared.art.pixels import Canvas, paint
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, WHITE, Style
from shared.widgets import pager, popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys

PAPER, HEADING = Style(BLACK, WHITE), Style(BLUE, WHITE)
SHEET = Area(2, 1, 22, 80)
PAGE = Area(SHEET.top + 1, 3, 19, 76)


def pick(
    app: App, title: Phrase, lines: Sequence[str], first: int = 0, text: str = ""
) -> int | None:
    """The index of the line that the player picks from a list under the text. None after Esc."""
    said = [*popup.wrap(text, popup.TEXT_WIDTH), ""] if text else []
    console, width = app.console, max(40, *(len(line) + 6 for line in (*said, *lines)))
    rows = min(len(lines), 18)
    area = Area.centred(len(said) + rows + 5, width)
    room = Area(area.top + 2 + len(said), area.left + 2, rows, width - 4)
    menu = BarMenu(room, [f" {line}" for line in lines], WINDOW, Style(WHITE, BLUE))
    menu.index = first
    with console.overlay():
        popup.window(console, area, WINDOW, app.say(title))
        console.write_lines(area.top + 2, area.left + 3, said, WINDOW)
        centre_keys(console, area.bottom - 1, app.say(PICK_KEYS), WINDOW, area)
        picked = menu.choose(console, ends=[keys.ESCAPE])
    return picked if isinstance(picked, int) else None


def agrees(app: App, question: Phrase, *values: object) -> bool:
    key = popup.message(app.console, app.say(question, *values), app.say(YES_OR_NO))
    return key in tuple("yYoO")


def sheet(app: App, title: str, hints: Phrase, terms: str = "") -> None:
    """Draw a page over the table. `terms`, on its bottom edge, says what its figures are for."""
    app.console.forget_buttons()
    app.console.box(SHEET, PAPER, title=title[:74])
    if terms:
        app.console.centre(
            SHEET.bottom, f" {shorten(terms, 74, placeholder=' ...')} ", PAPER, SHEET
        )
    centre_keys(app.console, SHEET.bottom - 1, app.say(hints), HEADING, SHEET)


def read(app: App, title: str, lines: Sequence[str], terms: str = "") -> None:
    """Show the lines on a sheet, a page at a time."""

    def show_keys(page: int, has_more: bool) -> None:
        hints = [
            hint for hint, applies in ((EARLIER_KEY, page > 1), (MORE_KEY, has_more)) if applies
        ]
        row = SHEET.bottom - 1
        app.console.fill(PAGE._replace(top=row, height=1), PAPER)
        line = "  ".join(map(app.say, [*hints, BACK_KEY]))
        centre_keys(app.console, row, line, HEADING, SHEET)

    sheet(app, title, BACK_KEY, terms)
    pager.page(app.console, PAGE, lines, PAPER, show_keys)


def progress(app: App, title: Phrase, share: float) -> None:
    area, console = Area.centred(7, 56), app.console
    inside = popup.window(console, area, WINDOW, app.say(title))
    console.write(
        area.top + 2, inside.left, ("█" * round(52 * share)).ljust(52, "░"), Style(BLUE, GREY)
    )
    console.centre(area.top + 4, app.say(WORKING), WINDOW, area)
    console.button(area, keys.ESCAPE)


def plot(console: Console, area: Area, bars: Sequence[tuple[float, int]]) -> None:
    """Draw a bar plot. Each bar is a height from 0 to 1, and a colour. They share the width."""
    tall, wide = 2 * area.height, max(1, min(4, area.width // max(1, len(bars))))
    canvas = Canvas(area.width, tall, BLACK)
    for place, (height, colour) in enumerate(bars):
        pixels = max(height > 0, round(height * tall))
        canvas.rectangle(place * wide, tall - pixels, wide - (wide > 2), pixels, colour)
    paint(console, area.top, area.left, canvas.picture())
