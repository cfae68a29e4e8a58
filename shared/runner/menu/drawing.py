"""The menu's screen."""

from shared.art.lettering import headline
from shared.console import Console
from shared.runner.catalogue import HEADLINERS, PROGRAMS
from shared.runner.icons import draw_icon
from shared.runner.menu.listing import FILTERS, MOST_ROWS, Listing
from shared.runner.menu.standing import Standing
from shared.screen import colours, keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.bar_menu import BAR
from shared.widgets.key_bar import KeyHints, draw_keys

FRAME, PLAIN, GOLD = Style(LIGHT_CYAN, BLUE), Style(WHITE, BLUE), Style(YELLOW, BLUE)
QUIET, _WAITING = Style(GREY, BLUE), Style(LIGHT_GREEN, BLUE)
_LIST, _WIDTH, _TALL = Area(7, 4, MOST_ROWS, 74), 37, 3
_WAITS, _BAR_KEY = "►", Style(colours.RED, GREY)


def draw(console: Console, title: str, listing: Listing, standing: Standing) -> None:
    console.fill(WHOLE, PLAIN)
    headline(console, 2, title, GOLD)
    draw_keys(console, 1, 4, [("F4", standing.who)], FRAME, PLAIN)
    draw_keys(console, 1, 69, [("F5", "Scores")], FRAME, PLAIN)
    _draw_frame(console, listing, standing)
    _draw_entries(console, listing, standing)
    _draw_description(console, listing.chosen, standing)
    draw_key_bar(console, [("↑↓←→", "Move"), ("A-Z", "Jump"), ("Enter", "Run")])
    common = [("F3", "Options"), ("F1", "Help"), ("Esc", "Leave")]
    draw_keys(console, 24, 50, common, _BAR_KEY, BAR)


def draw_key_bar(console: Console, hints: KeyHints) -> None:
    console.fill(Area(24, 1, 1, 80), BAR)
    draw_keys(console, 24, 2, hints, _BAR_KEY, BAR)


def _draw_frame(console: Console, listing: Listing, standing: Standing) -> None:
    box, column = _LIST.inset(-1, -2), 5
    console.box(box, FRAME)
    for key, (label, _) in FILTERS.items():
        start, is_chosen = column, key == listing.filter
        styles = (Style(BLACK, YELLOW),) * 2 if is_chosen else (GOLD, PLAIN)
        column = console.write(box.top, column, f" {key.strip('<>')} ", styles[0])
        column = console.write(box.top, column, f"{label} ", styles[1])
        if not is_chosen:
            console.button(Area(box.top, start, 1, column - start), key)
    if standing.waiting.intersection(listing.names):
        console.write(box.bottom, 40, f" {_WAITS} A game is waiting ", _WAITING)
    for left, arrow, key, has_more in (
        (61, "▲", keys.PAGE_UP, listing.first_row),
        (70, "▼", keys.PAGE_DOWN, listing.first_row + MOST_ROWS < listing.rows),
    ):
        if has_more:
            console.write(box.bottom, left, f" {arrow} more ", FRAME)
            console.button(Area(box.bottom, left, 1, 8), key)


def _draw_entries(console: Console, listing: Listing, standing: Standing) -> None:
    """Draws the list, with larger pictures if it is short."""
    height = _TALL if listing.rows * _TALL <= _LIST.height else 1
    has_gaps = height > 1 and listing.rows * (height + 1) <= _LIST.height
    first, step = _LIST.top + 1 if height > 1 else _LIST.top, height + 1 if has_gaps else height
    for number, name in enumerate(listing.names):
        column, row = divmod(number, listing.rows)
        top = first + (row - listing.first_row) * step
        if _LIST.top <= top <= _LIST.bottom:
            area = Area(top, _LIST.left + _WIDTH * column, height, _WIDTH)
            _draw_entry(console, area, name, name == listing.chosen, standing)
            console.button(area, keys.answer(name))


def _draw_entry(
    console: Console, area: Area, name: str, is_chosen: bool, standing: Standing
) -> None:
    styles = GOLD if name in HEADLINERS else PLAIN, _WAITING, QUIET
    named, marked, captioned = (BAR,) * 3 if is_chosen else styles
    console.fill(area._replace(width=area.width - 1), named)
    draw_icon(console, area._replace(width=2 * area.height), name, named.bg)
    left, is_tall = area.left + 2 * area.height + 1, area.height > 1
    place = (area.top + 1, left) if is_tall else (area.top, left + 10)
    console.write(*place, PROGRAMS[name].caption, captioned)
    after = console.write(area.top, left, name.upper(), named)
    if standing.has_new_record(name):
        after = console.write(area.top, after, "*", named)
    if name in standing.waiting:
        console.write(area.top, after, _WAITS, marked)
    if is_chosen:
        console.focus = area.top, left


def _draw_description(console: Console, name: str, standing: Standing) -> None:
    draw_icon(console, Area(21, 4, _TALL, 2 * _TALL), name)
    after = console.write(21, 11, name.upper(), FRAME)
    if name in standing.waiting:
        console.write(21, after + 2, f"{_WAITS} Your game is waiting.", _WAITING)
    console.write(22, 11, PROGRAMS[name].summary, PLAIN)
    console.write(23, 11, standing.words(name)[:69], GOLD)
