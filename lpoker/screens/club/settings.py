"""The club's settings, which are a panel of the host's screen and are kept in the books."""

from lpoker.accounts.books import Books
from lpoker.accounts.records import NOTE_WIDTH, parse_note
from lpoker.game import MOST_GAMES
from lpoker.money import SIGN_WIDTH, parse_sign
from lpoker.printers import DEFAULT_PRINTER
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL
from lpoker.screens.widgets.asking import SIDE, ask, ask_at_the_side, list_choices
from lpoker.screens.widgets.fields import ask_games, ask_stake, ask_steps, steps_words
from shared.screen.cells import SINGLE, Area
from shared.widgets.number_pad import NumberPad

SETTING_KEYS = (*"1234567", "$")
_PANEL = Area(12, SIDE.left - 1, 11, SIDE.width + 2)
_SIGNS = NumberPad(Area(14, SIDE.left, 2, 30), ["$ £ ¥ EUR kr"], is_instant=True)
_PRINTERS = [
    "lp         the system's printer, or lp:QUEUE for one of several",
    "NAME.pdf   a new PDF each time",
    "NAME       a file in this folder, or a device such as /dev/usb/lp0 or LPT1",
    f"none       sheets go to {DEFAULT_PRINTER}",
    "",
    "--printer overrides it for one run.",
]


def games_to_deal(books: Books) -> int:
    return books.settings.games or MOST_GAMES


def draw_settings(desk: Desk, books: Books) -> None:
    settings, rules = books.settings, books.settings.rules
    values = {
        "Stake": books.money(settings.stake),
        "Games to a deal": str(games_to_deal(books)),
        "Printer": desk.options.printer or settings.printer or "none",
        "Currency sign": settings.sign,
        "Rebid after all say liar": "on" if rules.rebid else "off",
        "Sixes pay double": "on" if rules.sixes else "off",
        "High counts": steps_words(rules.steps),
    }
    desk.console.box(_PANEL, PANEL, SINGLE, "Settings, kept until changed")
    lines = [_line(*setting) for setting in values.items()]
    list_choices(desk, _PANEL.top + 2, dict(zip(SETTING_KEYS, lines, strict=False)))


def _line(label: str, value: str, width: int = 30) -> str:
    room = width - len(label) - 1
    return f"{label} {value if len(value) <= room else '...' + value[3 - room :]:>{room}}"


def change_setting(desk: Desk, books: Books, key: str) -> None:
    """Only that one changes, whatever another copy has done to the others."""
    old, change = books.settings, desk.files.change_settings
    if key in ("1", "$"):
        stake = ask_stake(desk, books, old.stake)
        change(lambda it: it._replace(stake=stake))
    elif key == "2":
        games = ask_games(desk, "For the regulars, and for More.", games_to_deal(books))
        change(lambda it: it._replace(games=games))
    elif key == "3":
        printer = _ask_printer(desk, old.printer)
        change(lambda it: it._replace(printer=printer))
    elif key == "4":
        explanation = (
            "What amounts are written with. Nothing is converted. DOS has no euro sign: use EUR."
        )
        usual = old.sign, old.sign
        sign = ask_at_the_side(desk, explanation, "Sign", parse_sign, usual, _SIGNS, SIGN_WIDTH)
        change(lambda it: it._replace(sign=sign))
    elif key == "5":
        change(lambda it: it._replace(rules=it.rules._replace(rebid=not old.rules.rebid)))
    elif key == "6":
        change(lambda it: it._replace(rules=it.rules._replace(sixes=not old.rules.sixes)))
    else:
        steps = ask_steps(desk, old.rules.steps)
        change(lambda it: it._replace(rules=it.rules._replace(steps=steps)))


def _ask_printer(desk: Desk, old: str) -> str:
    def parse(text: str) -> str:
        return "" if text.lower() == "none" else parse_note(text) or old

    desk.view.page("The Club's Printer")
    desk.console.write_lines(5, 4, [*_PRINTERS, "", f"Now: {old or 'none'}"], PANEL)
    desk.view.offer([("Enter", "Done, or no change if empty"), ("Esc", "Cancel")])
    return ask(desk, 14, "Printer", NOTE_WIDTH, parse, left=4)
