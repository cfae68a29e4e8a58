import pytest

from shared.art.lettering import draw_large_text
from shared.console import Console
from shared.screen.cells import Area
from shared.screen.colours import YELLOW, Style
from shared.terminals.headless import HeadlessTerminal
from tests.golden import pictures_of


def lettered(width, *times):
    console = Console(HeadlessTerminal([]))
    draw_large_text(console, Area(3, 11, 9, width), "Hi", Style(YELLOW), *times)
    return console


def test_large_letters_are_three_rows_high_in_the_middle_of_their_area():
    console = lettered(11)
    shown = [
        "".join("█" if style.bg == YELLOW else glyph for glyph, style in row[10:21])
        for row in console.rows[2:6]
    ]
    assert shown == [
        "  █ █ ▀█▀  ",
        "  █▀█  █   ",
        "  ▀ ▀ ▀▀▀  ",
        "           ",
    ]


@pytest.mark.parametrize(
    ("width", "times", "covered"),
    [
        (5, 1, Area(3, 10, 3, 7)),
        (7, 1, Area(3, 11, 3, 7)),
        (9, 1, Area(3, 11, 3, 9)),
        (21, 1, Area(3, 16, 3, 11)),
        (14, 2, Area(3, 11, 5, 14)),
    ],
)
def test_the_windows_banner_hides_the_letters_and_takes_up_to_two_spare_columns_a_side(
    width, times, covered
):
    (banner,) = pictures_of(lettered(width, times))
    assert (banner.area, banner.arguments) == (covered, ("Hi", YELLOW))
