from random import Random

import pytest

from shared.screen.cells import WHOLE, Screen
from shared.screen.colours import (
    BLACK,
    BLUE,
    DARK_GREY,
    GREEN,
    GREY,
    LIGHT_BLUE,
    RED,
    TRUE_WHITE,
    WHITE,
    Style,
    rgb,
)
from shared.screen.display import Display
from shared.terminals.frames import Frames, Run, adapt, fitted_to_height

MONO, BAR, RUST = Display("mono"), Style(BLACK, GREY), rgb(160, 9, 9)


def test_only_changed_cells_are_sent():
    screen, frames = Screen(), Frames(Display())
    screen.write(3, 5, "hello", Style(GREEN))
    assert frames.changes(screen.rows, True) == [Run(2, 4, "hello", Style(GREEN))]
    assert frames.changes(screen.rows, True) == []
    screen.write(3, 5, "hallo", Style(GREEN))
    assert frames.changes(screen.rows, True) == [Run(2, 5, "a", Style(GREEN))]


def test_blinking_cells_go_blank_and_come_back():
    screen, frames = Screen(), Frames(Display())
    screen.write(1, 1, "ab", Style(GREEN, blink=True))
    assert [frames.changes(screen.rows, lit)[0].text for lit in (True, False, True)] == [
        "ab",
        "  ",
        "ab",
    ]


def test_a_row_blinks_until_it_is_written_over_or_cleared():
    screen, frames = Screen(), Frames(Display())
    screen.write_lines(1, 1, "ab", Style(GREEN, blink=True))
    frames.changes(screen.rows, True)
    screen.write(1, 1, "a")
    frames.changes(screen.rows, True)
    assert frames.blinking_rows == {1}
    frames.forget()
    assert not frames.blinking_rows


def test_a_run_ends_at_a_suit():
    screen = Screen()
    screen.write(1, 5, "A♠K")
    runs = Frames(Display()).changes(screen.rows, True)
    assert [(run.column, run.text) for run in runs] == [(4, "A♠"), (6, "K")]


@pytest.mark.parametrize(
    ("gap", "style", "is_bridged"),
    [
        ("-", Style(GREEN), True),
        ("---", Style(GREEN), True),
        ("----", Style(GREEN), False),
        (" ", Style(RED), True),
        ("-", Style(RED), False),
        (" ", Style(GREEN, RED), False),
    ],
)
def test_a_short_gap_is_sent_again_if_it_needs_no_other_colours(gap, style, is_bridged):
    screen, frames = Screen(), Frames(Display())
    end = screen.write(1, 11, gap, style)
    frames.changes(screen.rows, True)
    for column in (10, end):
        screen.write(1, column, "x", Style(GREEN))
    sent = "".join(run.text for run in frames.changes(screen.rows, True))
    assert sent == (f"x{gap}x" if is_bridged else "xx")


def test_the_changes_add_up_to_the_screen():
    chance, screen, frames, shown = Random(1), Screen(), Frames(Display(), paints_blanks=True), {}
    for _ in range(40):
        for column in chance.sample(range(1, 21), 6):
            screen.write(1, column, chance.choice("ab♠ "), chance.choice([Style(GREEN), BAR]))
        for _, column, text, style in frames.changes(screen.rows[:1], True):
            shown |= {at: (glyph, style) for at, glyph in enumerate(text, column)}
        assert shown == dict(enumerate(adapt(cell, Display()) for cell in screen.rows[0]))


def test_a_cell_is_shown_as_well_as_each_display_can():
    for display, cell, shown in [
        (Display(), ("a", Style(RUST, BLUE, blink=True)), ("a", Style(RUST, BLUE))),
        (Display("16"), ("a", Style(RUST, RUST)), ("a", Style(RED, RED))),
        (Display(charset="ascii"), ("♥", Style(RED)), ("H", Style(RED))),
        (Display(), ("█", Style(RED, BLUE)), (" ", Style(GREY, RED))),
        (Display(), ("█", Style(RED, GREY)), (" ", Style(GREY, RED))),
        (Display(), (" ", Style(RED, GREY)), (" ", Style(GREY, GREY))),
        (MONO, ("a", Style(DARK_GREY, RED)), ("a", Style(GREY))),
        (MONO, ("a", Style(LIGHT_BLUE, RED)), ("a", Style(WHITE))),
        (MONO, ("a", Style(RED, WHITE)), ("a", BAR)),
        (MONO, (" ", Style(RED, WHITE)), (" ", BAR)),
        (MONO, (" ", Style(WHITE, RED)), (" ", Style(GREY))),
        (MONO, ("█", Style(WHITE)), (" ", BAR)),
        (MONO, ("█", Style(RED, WHITE)), ("█", BAR)),
        (MONO, ("▀", Style(BLACK, TRUE_WHITE)), ("▀", Style(BLACK, TRUE_WHITE))),
    ]:
        assert adapt(cell, display) == shown


@pytest.mark.parametrize(
    ("column", "words", "foot"),
    [
        (2, "", "═" * 78),
        (6, "F1 Help", "═══ F1 Help ".ljust(78, "═")),
        (2, "Left", "Left ".ljust(78, "═")),
        (79, "R", " R".rjust(78, "═")),
    ],
    ids=["empty", "middle", "left", "right"],
)
def test_on_24_rows_a_frame_closes_around_the_words_of_its_last_row(column, words, foot):
    screen = Screen()
    screen.box(WHOLE, Style(GREEN))
    screen.write(24, column, words)
    if words:
        screen.write(25, 3, " Copyright ")  # which gives way
    *above, last = fitted_to_height(screen.rows, 24)
    assert above == screen.rows[:23] and "".join(glyph for glyph, _ in last) == f"╚{foot}╝"
    assert fitted_to_height(screen.rows, 25) == screen.rows


def test_on_24_rows_a_screen_without_a_frame_loses_its_last_row():
    screen = Screen()
    screen.write_lines(24, 1, ["Keys", "Copyright"], Style(GREEN))
    assert fitted_to_height(screen.rows, 24) == screen.rows[:24]
