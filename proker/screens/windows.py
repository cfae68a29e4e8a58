"""Windows that the Study menu's screens have in common."""

from collections.abc import Sequence

from proker.screens.sitting import WINDOW, Sitting
from proker.words.chart import BACK_KEY, EARLIER_KEY, MORE_KEY
from proker.words.phrase import Phrase
from proker.words.windows import PICK_KEYS, WORKING, YES_OR_NO
from shared.art.pixels import Canvas, paint
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, Style
from shared.widgets import pager, popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys

PAPER, HEADING = Style(BLACK, WHITE), Style(BLUE, WHITE)
SHEET = Area(2, 1, 22, 80)
PAGE = Area(SHEET.top + 1, 3, 19, 76)


def pick(sitting: Sitting, title: Phrase, lines: Sequence[str], first: int = 0) -> int | None:
    picked = pick_or_turn(sitting, title, lines, first, None)
    return picked if isinstance(picked, int) else None


def pick_or_turn(
    sitting: Sitting, title: Phrase, lines: Sequence[str], first: int, turn: Phrase | None
) -> int | str:
    """The line that was picked, or Esc; or, where `turn` offers another page, Left or Right."""
    console, width = sitting.console, max(40, *(len(line) + 6 for line in lines))
    area = Area.centred(len(lines) + 5, width)
    room = Area(area.top + 2, area.left + 2, len(lines), width - 4)
    menu = BarMenu(room, [f" {line}" for line in lines], WINDOW, Style(WHITE, BLUE))
    menu.index = first
    with console.overlay():
        popup.window(console, area, WINDOW, sitting.say(title))
        centre_keys(console, area.bottom - 1, sitting.say(PICK_KEYS), WINDOW, area)
        if turn:
            centre_keys(console, area.bottom - 2, sitting.say(turn), Style(RED, GREY), area)
        return menu.choose(console, ends=[keys.ESCAPE, *[keys.LEFT, keys.RIGHT] * bool(turn)])


def agrees(sitting: Sitting, question: Phrase, *values: object) -> bool:
    key = popup.message(sitting.console, sitting.say(question, *values), sitting.say(YES_OR_NO))
    return key in tuple("yYoO")


def sheet(sitting: Sitting, title: str, hints: Phrase, terms: str = "") -> None:
    """Draw a page over the table. `terms`, on its bottom edge, says what its figures are for."""
    sitting.console.forget_buttons()
    sitting.console.box(SHEET, PAPER, title=title[:74])
    if terms:
        sitting.console.centre(SHEET.bottom, f" {terms[:74]} ", PAPER, SHEET)
    centre_keys(sitting.console, SHEET.bottom - 1, sitting.say(hints), HEADING, SHEET)


def read(sitting: Sitting, title: str, lines: Sequence[str], terms: str = "") -> None:
    """Show the lines on a sheet, a page at a time."""

    def show_keys(page: int, has_more: bool) -> None:
        hints = [
            hint for hint, applies in ((EARLIER_KEY, page > 1), (MORE_KEY, has_more)) if applies
        ]
        row = SHEET.bottom - 1
        sitting.console.fill(PAGE._replace(top=row, height=1), PAPER)
        line = "  ".join(map(sitting.say, [*hints, BACK_KEY]))
        centre_keys(sitting.console, row, line, HEADING, SHEET)

    sheet(sitting, title, BACK_KEY, terms)
    pager.page(sitting.console, PAGE, lines, PAPER, show_keys)


def progress(sitting: Sitting, title: Phrase, share: float) -> None:
    area, console = Area.centred(7, 56), sitting.console
    inside = popup.window(console, area, WINDOW, sitting.say(title))
    console.write(
        area.top + 2, inside.left, ("█" * round(52 * share)).ljust(52, "░"), Style(BLUE, GREY)
    )
    console.centre(area.top + 4, sitting.say(WORKING), WINDOW, area)
    console.button(area, keys.ESCAPE)


def plot(console: Console, area: Area, bars: Sequence[tuple[float, int]]) -> None:
    """Each bar is a height from 0 to 1, and a colour. They share the width."""
    tall, wide = 2 * area.height, max(1, min(4, area.width // max(1, len(bars))))
    canvas = Canvas(area.width, tall, BLACK)
    for place, (height, colour) in enumerate(bars):
        pixels = max(height > 0, round(height * tall))
        canvas.rectangle(place * wide, tall - pixels, wide - (wide > 2), pixels, colour)
    paint(console, area.top, area.left, canvas.picture())
