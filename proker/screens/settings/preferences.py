"""The Change Prefs window."""

from collections.abc import Callable

from proker.poker import rules
from proker.screens.app import App
from proker.screens.widgets.form import Form, Setting
from proker.words import settings as words
from proker.words.dialogs import CANCEL, NO, OK, YES
from proker.words.menus import CHANGE_PREFS


def change_preferences(app: App, redraw: Callable[[], object]) -> None:
    """Show the window. `redraw` draws the table behind it, so that each change shows at once."""
    before, yes_or_no = app.preferences, (NO, YES)
    settings = [
        Setting(words.WHO_PLAYS, before.computer, (words.HUMAN, words.COMPUTER)),
        Setting(words.LANGUAGE, before.french, (words.ENGLISH, words.FRENCH)),
        Setting(words.SHOW_BEST, before.show_best, yes_or_no),
        Setting(words.AIM, before.for_chance, (words.AIM_PAYOFF, words.AIM_CHANCE)),
        Setting(words.LAST_CARD, before.last_card_percent, highest=100),
        Setting(words.EIGHT_COUNT, before.eight_count, highest=rules.MOST_RISKS),
    ]
    form = Form(app, CHANGE_PREFS, settings, (OK, CANCEL))
    pressed = None
    while pressed is None:
        redraw()
        form.draw()
        pressed = form.press(app.console.key())
        computer, french, show_best, for_chance, percent, count = (s.value for s in settings)
        app.preferences = before._replace(
            computer=bool(computer),
            french=bool(french),
            show_best=bool(show_best),
            for_chance=bool(for_chance),
            last_card_percent=percent,
            eight_count=count,
        )
    if pressed == CANCEL:
        app.preferences = before
    elif app.preferences.computer and not before.computer:
        app.offered = None  # the computer would wait for an answer to the offer
