from dataclasses import replace

import pytest

from pasgames.artillry.aim import Aim
from shared.console import Console
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.terminals.headless import HeadlessTerminal
from tests.golden import buttons_of

SKY = Area(2, 1, 18, 80)


def aim(faces_right=True, show=str):
    parse = whole_number(0, 90, "That")
    return Aim(SKY, (18, 40), faces_right, 30, parse, show, Area(20, 1, 2, 80), 0)


@pytest.mark.parametrize(
    ("row", "column", "facing_right", "facing_left"),
    [(13, 50, "45", "90"), (13, 30, "90", "45"), (17, 43, "33.7", "90"), (19, 60, "0", "90")],
)
@pytest.mark.parametrize("action", [keys.PRESS, keys.DRAG])
def test_the_gun_looks_at_the_pointer(action, row, column, facing_right, facing_left):
    key = keys.point(action, row, column)
    assert [aim(it).edited(key, "") for it in (True, False)] == [facing_right, facing_left]


def test_letting_go_and_a_click_that_skipped_a_flight_do_not_aim():
    assert aim().edited(keys.point(keys.RELEASE, 5, 50), "12") == "12"
    assert aim().edited(keys.click(5, 50), "12") is None


def test_the_buttons_nudge_and_fire_what_they_say():
    console, shown = Console(HeadlessTerminal([])), []
    aim(show=shown.append).draw(console, "")
    buttons = [key for _, key in buttons_of(console)]
    assert [aim().edited(key, "") or key for key in buttons] == [
        *("29", "29.9", "29.99", keys.answer(30), "30.01", "30.1", "31")
    ]
    assert console.line(20).split() == [
        "-1",
        "-.1",
        "-.01",
        "Fire",
        "at",
        "30",
        "+.01",
        "+.1",
        "+1",
    ]
    aim(show=shown.append).draw(console, "90")
    assert [key for _, key in buttons_of(console)] == [*buttons[:3], keys.ENTER]
    assert shown == [30, 90]


def test_a_nudge_leaves_the_angle_in_hundredths():
    assert replace(aim(), parse=float).edited("<Nudge:+.01>", "12.344") == "12.35"


def test_the_sky_and_the_wheel_are_listened_to():
    console = Console(HeadlessTerminal([]))
    with aim().listening(console):
        assert console.mouse_use.area == SKY
        assert [aim().edited(key, "10") for key in console.mouse_use.wheel] == ["10.1", "9.9"]
