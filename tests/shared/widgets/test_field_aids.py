import pytest

from shared.console import Console
from shared.errors import EndOfInput
from shared.screen import keys
from shared.screen.cells import PLAIN, Area
from shared.terminals.headless import HeadlessTerminal
from shared.widgets import prompt
from shared.widgets.chips import Chips
from shared.widgets.field_aid import attached
from shared.widgets.number_pad import STRIP, NumberPad


def answer(aid, *steps):
    """What is entered, or None. A step in a list is words to click on, below the field."""

    def click(words):
        row = next(row for row in range(2, 26) if words in console.line(row))
        return keys.click(row, console.line(row).index(words) + len(words) // 2 + 1)

    console = Console(HeadlessTerminal(click(*it) if isinstance(it, list) else it for it in steps))
    with attached(console, aid) as intercept:
        try:
            return prompt.ask(console, prompt.Field(1, 1, 9, PLAIN), str, print, intercept).value
        except EndOfInput:
            return None


@pytest.mark.parametrize("height", [1, 2, 3])
@pytest.mark.parametrize(
    ("steps", "bet"),
    [
        ([[" 5 "], [" 5 "], [".25"], ["Bet"]], "10.25"),
        ([[" 5 "], ["Clear"], [" 1 "], ["Bet"]], "1"),
        (["3", [" 5 "], ["Bet"]], "8"),
        (["x", [" 5 "], keys.ENTER], "5"),
        ([["1K"], ["Bet"]], "20.05"),
        ([["1K"], keys.BACKSPACE, [" 1 "], ["Bet"]], "20.05"),
        ([["Bet"]], None),
    ],
)
def test_chips_add_up_to_no_more_than_the_most(height, steps, bet):
    assert answer(Chips(Area(5, 1, height, 60), (25, 100, 500, 100_000), 2005), *steps) == bet


def test_chips_may_offer_what_enter_alone_means():
    assert answer(Chips(Area(5, 1, 3, 60), (100,), 500, if_empty="Same"), ["Same"]) == ""


@pytest.mark.parametrize(
    "pad", [NumberPad(Area(5, 1, 12, 21)), NumberPad(Area(5, 1, 1, 72), STRIP)]
)
def test_a_pad_types_erases_and_enters(pad):
    assert answer(pad, ["←"], ["9"], ["3"], ["←"], ["0"], ["1"], ["OK"]) == "901"


def test_one_click_answers_on_an_instant_pad():
    assert answer(NumberPad(Area(5, 1, 3, 30), ["8 9 10"], is_instant=True), ["10"]) == "10"


def test_a_repeated_label_makes_one_wide_key():
    console = Console(HeadlessTerminal([]))
    NumberPad(Area(5, 11, 1, 12), ["1 OK OK"]).draw(console)
    assert console.buttons[4][9:23] == [None, *"1111", *[keys.ENTER] * 8, None]
    assert console.line(5).count("OK") == 1
