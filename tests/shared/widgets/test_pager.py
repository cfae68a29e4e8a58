import pytest

from shared.screen.cells import PLAIN, Area
from shared.widgets import pager
from tests.shared.widgets.consoles import lines_in, typing

PAGE = Area(1, 1, 2, 10)


def shown(lines, typed):
    console = typing(f"{typed}q")
    pager.page(console, PAGE, lines, PLAIN, lambda *_: None)
    return [line.rstrip() for line in lines_in(console, PAGE)]


def test_the_pager_takes_only_the_lines_it_needs():
    lines, pages = iter(map(str, range(100))), []
    console = typing("<Space><Space><PgUp>q")
    pager.page(console, Area(1, 1, 4, 9), lines, PLAIN, lambda number, _: pages.append(number))
    assert (pages, console.line(1).strip(), next(lines)) == ([1, 2, 3, 2], "4", "13")


@pytest.mark.parametrize(
    ("typed", "lines"),
    [("<PgDn>", ["c", ""]), ("<PgDn><PgUp>", ["first", "b"]), ("<Up>", ["first", "b"])],
)
def test_each_page_replaces_the_last(typed, lines):
    assert shown(["first", "b", "c"], typed) == lines


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("", ["abcdefghi►", "ABCDEFGH"]),
        ("<Right>", ["◄ghijklmn►", "◄GH"]),
        ("<Right*9>", ["◄nopqrstuv", "◄"]),
        ("<Right*9><Left>", ["◄ijklmnop►", "◄"]),
        ("<Right><Left*2>", ["abcdefghi►", "ABCDEFGH"]),
    ],
)
def test_it_pans_by_half_its_width_as_far_as_the_longest_line(typed, lines):
    assert shown(["abcdefghijklmnopqrstuv", "ABCDEFGH"], typed) == lines


@pytest.mark.parametrize(
    ("line", "part"), [("12345678 x", "◄   x"), ("abcde 12 x", "◄12 x"), ("abcde123 x", "◄   x")]
)
def test_only_a_number_that_is_cut_loses_its_digits(line, part):
    assert pager.visible_part(line, 5, 10) == part
