import pytest

from shared.screen import keys
from shared.screen.cells import PLAIN, Area
from shared.widgets.bar_menu import BarMenu
from tests.golden import buttons_of
from tests.shared.widgets.consoles import lines_in, typing

ROOM = Area(5, 2, 3, 4)


def menu_of(items, index=0):
    menu = BarMenu(ROOM, items, PLAIN)
    menu.index = index
    return menu


def test_it_wraps_scrolls_and_takes_clicks():
    menu = menu_of("abcde")
    assert menu.choose(typing("<Up><Enter>")) == 4
    assert menu.choose(typing("<Click:5,3>")) == 2
    assert [menu.choose(typing(f"<{it}><Enter>")) for it in ("End", "Home")] == [4, 0]
    assert menu.choose(typing("<Click:9,9>"), ends=[keys.ESCAPE]) == keys.ESCAPE


@pytest.mark.parametrize(
    ("items", "typed", "lines"),
    [
        ("abc", "", ["a   |", "b   |", "c   |"]),
        ("abcd", "", ["a    ", "b    ", "c   ▼"]),
        ("abcde", "<Down*3>", ["b   ▲", "c    ", "d   ▼"]),
        ("abcde", "<Down*4>", ["c   ▲", "d    ", "e    "]),
        ("abcde", "<Up><Down>", ["a    ", "b    ", "c   ▼"]),
    ],
)
def test_arrows_beside_it_show_where_the_list_goes_on(items, typed, lines):
    console = typing(f"{typed}<Enter>")
    console.fill(glyph="|")
    menu_of(items).choose(console)
    assert lines_in(console, Area(4, 2, 5, 6)) == ["|" * 6, *(f"{it}|" for it in lines), "|" * 6]


def test_a_click_on_an_arrow_turns_a_page():
    console = typing("<Click:7,6><Click:7,6><Click:5,6><Enter>")
    assert menu_of("abcdefghij").choose(console, ends=[keys.ESCAPE]) == 3
    assert [it for it in buttons_of(console) if it[0].left == 6] == [
        (Area(5, 6, 1, 1), keys.PAGE_UP),
        (Area(7, 6, 1, 1), keys.PAGE_DOWN),
    ]


@pytest.mark.parametrize(
    ("count", "index", "up", "down"), [(9, 4, 1, 7), (9, 2, 0, 5), (4, 1, 0, 3), (3, 1, 1, 1)]
)
def test_the_page_keys_stop_at_the_ends_and_move_only_a_list_that_scrolls(count, index, up, down):
    for key, reached in (("<PgUp>", up), ("<PgDn>", down)):
        assert menu_of("x" * count, index).choose(typing(f"{key}<Enter>")) == reached


def test_the_wheel_stops_at_the_ends():
    wheels = [menu_of("abc", index).wheel for index in range(3)]
    assert wheels == [("", keys.DOWN), (keys.UP, keys.DOWN), (keys.UP, "")]


@pytest.mark.parametrize(("index", "shown", "row"), [(1, "abc", 6), (2, "abc", 7), (4, "cde", 7)])
def test_it_opens_scrolled_no_further_than_the_bar_needs_with_the_focus_there(index, shown, row):
    console = typing()
    menu_of("abcde", index).draw(console)
    assert (lines_in(console, ROOM._replace(width=1)), console.focus) == (list(shown), (row, 2))


@pytest.mark.parametrize(
    ("items", "row", "is_picked", "index"),
    [("abcde", 5, True, 2), ("abcde", 7, True, 4), ("ab", 7, False, 1), ("abcde", 4, False, 4)],
)
def test_a_bare_click_picks_its_row_and_below_the_last_picks_nothing(items, row, is_picked, index):
    menu = menu_of(items, len(items) - 1)
    menu.draw(typing())
    assert (menu.press(keys.click(row, 3)), menu.index) == (is_picked, index)
