import pytest

from shared.console import Console
from shared.errors import EndOfInput
from shared.screen import keys
from shared.screen.cells import PLAIN, Area
from shared.terminals.headless import HeadlessTerminal
from shared.widgets import prompt
from shared.widgets.chips import COLOURS, Chips, change_for
from shared.widgets.field_aid import attached
from shared.widgets.number_pad import STRIP, NumberPad
from shared.widgets.slider import Slider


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


ANGLE = Slider(Area(5, 1, 3, 80), 0, 90, 45, steps=(0.1, 1))  # its track is columns 13 to 61


@pytest.mark.parametrize(
    ("steps", "angle"),
    [
        ([], "45"),
        ([keys.click(9, 25)], "45"),
        ([keys.click(6, 13)], "0"),
        ([keys.click(6, 61)], "90"),
        ([keys.click(6, 26), ["+.1"], ["+.1"], ["-1"]], "21.7"),
        ([keys.point(keys.PRESS, 6, 14), keys.point(keys.DRAG, 9, 79)], "90"),
        ([keys.click(6, 26), keys.point(keys.RELEASE, 6, 60)], "22.5"),
        (["8", "9", ".", "5", ["+1"]], "90"),
        (["x", ["-.1"]], "44.9"),
    ],
)
def test_a_slider_is_pressed_dragged_and_nudged_within_its_ends(steps, angle):
    assert answer(ANGLE, *steps, ["OK"]) == angle


@pytest.mark.parametrize("value", ["0", "7", "50", "100"])
def test_a_press_anywhere_on_the_knob_keeps_its_value(value):
    slider, console = Slider(Area(5, 1, 1, 60), 0, 100, 0), Console(HeadlessTerminal([]))
    slider.draw(console, value)
    left = console.line(5).index(f" {value} ") + 1
    for column in range(left, left + len(value) + 2):
        assert slider.edited(keys.click(5, column), value) == value
    middle = left + (len(value) + 1) / 2
    assert abs(int(slider.edited(keys.point(keys.DRAG, 5, middle), value)) - int(value)) <= 1
    aside = middle + (4 if value == "0" else -4)
    assert slider.edited(keys.point(keys.PRESS, 5, aside), value) != value


def test_a_slider_tells_of_each_move():
    moves = []
    slider = Slider(Area(5, 1, 1, 60), 0, 30, 4, on_move=moves.append)
    answer(slider, ["+1"], keys.BACKSPACE, "9", keys.ENTER)
    assert moves == [4, 5, 4, 9]


def test_a_pad_may_be_a_keyboard():
    pad = NumberPad(Area(5, 1, 3, 60), ["X Y SPACE OK"])
    assert answer(pad, ["X"], ["SPACE"], ["Y"], ["OK"]) == "X Y"


def test_an_amount_is_changed_into_the_largest_chips():
    piles = [(10_000, 2), (2500, 1), (200, 2), (25, 1), (1, 1)]
    assert change_for(22_926) == [(COLOURS[worth], count) for worth, count in piles]
