import pytest

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.terminals.headless import HeadlessTerminal
from shared.widgets.path_picker import PathPicker

MAP, PLACES = Area(1, 1, 10, 40), {4: Area(2, 2, 1, 3), 12: Area(5, 2, 1, 3)}


def picker(show=str):
    return PathPicker(MAP, PLACES, 3, show, Area(20, 1, 1, 20), "Go")


@pytest.mark.parametrize(
    ("text", "action", "row", "after"),
    [
        ("", keys.PRESS, 2, "4"),
        ("4", keys.PRESS, 5, "4 12"),
        ("4,12", keys.PRESS, 2, "4 12 4"),
        ("4 12", keys.PRESS, 5, "4"),
        ("4 12 4", keys.PRESS, 5, "4 12 4"),
        ("4", keys.PRESS, 3, "4"),
        ("4", keys.RELEASE, 2, "4"),
    ],
)
def test_a_press_adds_a_place_or_takes_the_last_off(text, action, row, after):
    assert picker().edited(keys.point(action, row, 3), text) == after


def test_the_buttons_wake_when_there_is_a_path():
    console, shown = Console(HeadlessTerminal([])), []
    picker(shown.append).draw(console, "x")
    assert not any(console.buttons[19])
    picker(shown.append).draw(console, "4 12")
    assert (
        picker().edited(console.key_at(20, 3), "4 12") == "4" and picker().edited("5", "") is None
    )
    assert console.key_at(20, 13) == keys.ENTER and shown == [[], [4, 12]]


def test_it_hears_presses_even_on_the_maps_buttons():
    console = Console(HeadlessTerminal([]))
    with picker().listening(console):
        assert console.mouse_use.area == MAP and console.mouse_use.over_buttons
