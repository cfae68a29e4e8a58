from dataclasses import replace

import pytest

from shared.console import Console
from shared.errors import EndOfInput
from shared.screen import keys
from shared.screen.cells import PLAIN, Area
from shared.screen.colours import BLACK
from shared.terminals.headless import HeadlessTerminal
from shared.widgets import prompt
from shared.widgets.chips import COLOURS, Chips, change_for, draw_chip
from shared.widgets.field_aid import FieldAid, attached
from shared.widgets.number_pad import STRIP, NumberPad
from shared.widgets.slider import Slider
from tests.golden import buttons_of
from tests.shared.widgets.consoles import lines_in, littered, style_at, typing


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


@pytest.mark.parametrize(
    ("height", "display", "lines"),
    [
        (1, {}, ["......", "( 5 ) ", "......"]),
        (2, {}, ["......", "( 5 ) ", " ▀▀▀  ", "......"]),
        (3, {}, ["......", " ▄▄▄  ", "  5   ", " ▀▀▀  ", "......"]),
        (3, {"depth": "mono"}, ["......", "      ", "( 5 ) ", "      ", "......"]),
    ],
)
def test_a_chip_is_round_where_it_can_be_and_otherwise_in_brackets(height, display, lines):
    console = littered(**display)
    draw_chip(console, Area(5, 1, height, 6), 500, BLACK)
    assert lines_in(console, Area(4, 1, height + 2, 6)) == lines
    assert style_at(console, 6 if height == 3 else 5, 3).bg == COLOURS[500]


@pytest.mark.parametrize(
    ("width", "line"),
    [(28, "( 1 ) ( 5 )  Clear    Bet   ."), (33, "( 1  ) ( 5  )     Clear    Bet   .")],
)
def test_chips_close_up_to_leave_room_for_the_buttons(width, line):
    console = littered()
    Chips(Area(5, 1, 1, width), (100, 500), 900).draw(console)
    assert console.line(5)[: width + 1] == line


@pytest.mark.parametrize(("bet", "is_live"), [("8.99", True), ("9", False)])
def test_chips_are_dead_once_the_bet_is_the_most(bet, is_live):
    console = typing()
    Chips(Area(5, 1, 1, 60), (100,), 900).draw(console, bet)
    assert bool(console.key_at(5, 3)) == is_live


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


def test_the_longest_row_sets_the_width_of_a_pads_keys():
    console = typing()
    NumberPad(Area(5, 1, 2, 12), ["1 2 3", "4 5"]).draw(console)
    assert [(area.left, area.width) for area, _ in buttons_of(console)] == [
        *((1, 4), (5, 4), (9, 4)),
        *((1, 4), (5, 4)),
    ]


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
        (["9", "9"], "99"),  # for the field to refuse, in its own words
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


YEARS = Slider(Area(5, 1, 1, 41), 1990, 2010, 2000)  # its track is columns 6 to 29


@pytest.mark.parametrize(
    ("year", "track"),
    [
        ("1990", " 1990 ──────────────────"),
        ("2001", "═════════ 2001 ─────────"),
        ("2010", "══════════════════ 2010 "),
    ],
)
def test_the_knob_travels_from_end_to_end_along_the_middle_row(year, track):
    console = typing()
    replace(YEARS, area=Area(5, 1, 3, 41)).draw(console, year)
    assert lines_in(console, Area(5, 6, 3, 25)) == [" " * 25, f"{track} ", " " * 25]


def test_a_long_knob_stays_on_the_track():
    console = typing()
    replace(YEARS, highest=10**8).draw(console, "100000000")
    assert console.line(5)[5:30] == "═" * 13 + " 100000000  "


@pytest.mark.parametrize(
    ("column", "year"), [(8, "1990"), (14, "1996"), (15, "2000"), (27, "2010")]
)
def test_a_press_just_beside_the_knob_moves_it_though_the_range_starts_high(column, year):
    assert YEARS.edited(keys.click(5, column), "") == year


@pytest.mark.parametrize(("highest", "value"), [(999, 1), (1000, 1000)])
def test_a_comma_marks_thousands_only_on_a_slider_that_reaches_them(highest, value):
    moves = []
    Slider(Area(5, 1, 1, 60), 0, highest, 0, on_move=moves.append).draw(typing(), "1,000")
    assert moves == [value]


def test_an_aid_shows_what_is_typed_in_between():
    moves = []
    slider = Slider(Area(5, 1, 1, 60), 0, 99, 4, on_move=moves.append)
    answer(slider, "1", keys.HOME, keys.INSERT, "2", keys.ENTER)
    assert moves[-1] == 21


@pytest.mark.parametrize("typed", ["1234567891", "12345678€9"])
def test_an_aid_never_shows_a_key_that_the_field_refuses(typed):
    shown = []

    class Watching(FieldAid):
        def draw(self, console, text):
            shown.append(text)

    assert answer(Watching(), *typed, keys.ENTER) == "123456789"
    assert all("123456789".startswith(it) for it in shown) and shown[-1] == "123456789"


def test_a_slider_tells_of_each_move():
    moves = []
    slider = Slider(Area(5, 1, 1, 60), 0, 30, 4, on_move=moves.append)
    answer(slider, ["+1"], keys.BACKSPACE, "9", keys.ENTER)
    assert moves == [4, 5, 4, 9]


def test_a_pad_may_be_a_keyboard():
    pad = NumberPad(Area(5, 1, 3, 60), ["X Y SPACE OK"])
    assert answer(pad, ["X"], ["SPACE"], ["Y"], ["OK"]) == "X Y"


def test_an_amount_is_changed_into_the_largest_chips():
    piles = [(500_000, 1), (10_000, 2), (2500, 1), (200, 2), (25, 1), (5, 1), (1, 1)]
    assert change_for(522_931) == [(COLOURS[worth], count) for worth, count in piles]
