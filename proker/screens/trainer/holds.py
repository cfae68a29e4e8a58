"""The 32 holds in order of worth, for the hand in play or one that is typed."""

from collections.abc import Sequence
from textwrap import shorten

from proker.poker.parsing import parse_hand
from proker.screens.app import WINDOW, App
from proker.screens.table import coach
from proker.screens.widgets.pads import card_pad
from proker.solver.one_hand import shortfall
from proker.words import coach as words
from proker.words import figures
from proker.words.dialogs import NO_ROOM, TITLED
from proker.words.menus import ALL_HOLDS, TYPE_A_HAND
from proker.words.phrase import Complaint
from shared.cards import SUIT_GLYPHS, Card
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import centre_keys
from shared.widgets.line_editor import LineEditor

_SUIT_SIGNS = frozenset(SUIT_GLYPHS)


def show_holds(app: App, cards: Sequence[Card], yours: int | None = None) -> None:
    console, area, paper = app.console, Area(2, 1, 22, 80), Style(BLACK, WHITE)
    french = app.french
    holds = app.rank(cards)
    with console.overlay():
        console.box(area, paper, title=app.say(TITLED, ALL_HOLDS, app.spell(cards)))
        terms = f"{app.game.table.name}, {app.terms}"
        console.centre(area.bottom, f" {shorten(terms, 74, placeholder=' ...')} ", paper, area)
        why = popup.wrap(coach.line_that_applies(app, cards), 76)[:2]
        for row, line in enumerate(why, area.top + 1):
            console.centre(row, line, paper, area)
        heading = area.top + 1 + len(why)
        for left in (4, 43):
            console.write(heading, left, app.say(words.HOLDS_HEADING), Style(BLUE, WHITE))
        for place, hold in enumerate(holds):
            row, left = heading + 1 + place % 16, 3 + 39 * (place // 16)
            is_best = not shortfall(hold, holds[0], app.preferences.for_chance)
            style = Style(BLACK, YELLOW) if is_best else paper
            worth = figures.decimal(hold.expected, 4, french)[:8]
            chance = app.percent(hold.chance, 1)
            mark = "►" if hold.mask == yours else " "
            console.write(row, left, f"{mark}{place + 1:2}{worth:>25}{chance:>7} ", style)
            for index, card in enumerate(cards):
                label = f"{card.label:>3}" if hold.mask >> index & 1 else "  ·"
                console.write(row, left + 4 + 3 * index, label, style._replace(fg=card.ink))
        console.centre(area.bottom - 1, app.say(words.HOLDS_FOOT), Style(BLUE, WHITE), area)
        console.key()


def analyze_typed_hand(app: App) -> None:
    console, area, editor = app.console, Area.centred(14, 58), LineEditor(24)
    editor.alphabet = editor.alphabet | _SUIT_SIGNS

    pad = card_pad(Area(area.top + 7, area.left + 3, 4, 52))

    def see(key: str) -> bool:
        pad.draw(console, editor.text_after(key))
        return key in ("\ufe0e", "\ufe0f")  # they only make a suit an emoji

    def complain(reason: str) -> None:
        console.write(area.top + 5, area.left + 1, reason.center(area.width - 2), Style(RED, GREY))

    popup.window(console, area, WINDOW, app.say(TYPE_A_HAND))
    console.centre(area.top + 2, app.say(words.HAND_EXAMPLE), WINDOW, area)
    centre_keys(console, area.bottom - 1, app.say(words.SUIT_LEGEND), WINDOW, area)
    pad.draw(console)
    place = (area.top + 4, area.left + 17)
    while (
        editor.run(
            console,
            place,
            Style(WHITE),
            lambda _: complain(app.say(NO_ROOM)),
            intercept=see,
        )
        == keys.ENTER
    ):
        try:
            hand = parse_hand(editor.text, app.game.table.variant)
        except Complaint as complaint:
            complain(app.explain(complaint))
        else:
            show_holds(app, hand)
            return
