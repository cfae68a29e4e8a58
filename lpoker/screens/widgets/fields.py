"""Asking for the things that several screens need: a stake, an amount, a date and so on."""

from datetime import date

from lpoker.accounts.books import Books
from lpoker.dates import parse_day
from lpoker.game import MOST_GAMES
from lpoker.house_rules import HouseRules, Steps, parse_steps
from lpoker.money import MOST_AMOUNT, MOST_STAKE, parse_amount, parse_stake
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import SIDE, ask_at_the_side
from lpoker.screens.widgets.pads import MoneyChips, number_keys
from shared.parsing import whole_number
from shared.screen.cells import Area
from shared.widgets.number_pad import NumberPad

_PAD = Area(14, SIDE.left, 3, SIDE.width)
_USUAL_STEPS = NumberPad(_PAD._replace(height=2), ["3x2 3x2,5x3 off"], is_instant=True)
_STEPS = (
    "High counts multiply the stake. With 4 players, 3x2 doubles it for a count of 7 (4 + 3) or "
    "more, and 5x3 trebles it from 9. Type your steps, or off."
)


def _chips(books: Books, worths: tuple[int, ...], most: int, if_empty: str) -> MoneyChips:
    sign = books.settings.sign
    return MoneyChips(_PAD, worths, most, labels=("Clear", "OK"), if_empty=if_empty, sign=sign)


def ask_stake(desk: Desk, books: Books, usual: int, scope: str = "from now on") -> int:
    sign = books.settings.sign
    return ask_at_the_side(
        desk,
        f"What each player pays or is paid, {scope}. Most tables play for 25c to {sign}1.",
        "Stake",
        lambda text: parse_stake(text, sign),
        (usual, books.money(usual)),
        _chips(books, (10, 25, 100, 500), MOST_STAKE, "Same"),
    )


def ask_amount(desk: Desk, books: Books, explanation: str, whole: int = 0) -> int:
    return ask_at_the_side(
        desk,
        explanation,
        "Amount",
        lambda text: parse_amount(text, books.settings.sign),
        (whole, books.money(whole)) if whole else None,
        _chips(books, (25, 100, 500, 2500), MOST_AMOUNT, "All" if whole else ""),
        limit=20,
    )


def ask_games(desk: Desk, explanation: str, usual: int) -> int:
    parse, pad = whole_number(1, MOST_GAMES, "The number of games"), number_keys(MOST_GAMES, 14)
    return ask_at_the_side(desk, explanation, "How many games", parse, (usual, str(usual)), pad, 2)


def ask_steps(desk: Desk, usual: Steps) -> Steps:
    def parse(text: str) -> Steps:
        return () if text.lower() == "off" else parse_steps(text)

    kept = usual, steps_words(usual)
    return ask_at_the_side(desk, _STEPS, "Steps", parse, kept, _USUAL_STEPS, 29)


def steps_words(steps: Steps) -> str:
    return str(HouseRules(steps=steps)) or "off"


def ask_day(desk: Desk, question: str, usual: tuple[date | None, str] | None) -> date | None:
    explanation = f"{question} Type the year, the month and the day, as in 2026-03-06."
    return ask_at_the_side(desk, explanation, "Date", parse_day, usual, limit=10)
