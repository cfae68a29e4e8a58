import os

import pytest

from shared.screen import keys
from shared.screen.cells import WHOLE, Area, MouseUse, Screen
from shared.screen.keys import Pointer
from shared.terminals.key_decoder import KeyDecoder
from shared.terminals.mouse import DOUBLE_CLICK_SECONDS, Mouse

CLICK, PRESS = keys.click(5, 5), Pointer(keys.PRESS, 5, 5)


def with_button(label="Deal", key="d", glyph=" "):
    screen = Screen()
    screen.fill(WHOLE, glyph=glyph)
    screen.write(5, 3, label)
    screen.button(Area(5, 3, 1, 4), key)
    return screen


def pausing():
    screen = with_button()
    screen.mouse_use = MouseUse(is_pausing=True)
    return screen


@pytest.mark.parametrize(
    "second",
    [
        with_button("Dial"),
        with_button("Dead"),
        with_button(key="x"),
        with_button(glyph="."),
        Screen(),
        pausing(),
    ],
)
def test_a_double_click_does_not_reach_a_new_screen(second):
    mouse = Mouse()
    assert mouse.key_for(PRESS, with_button()) == CLICK
    assert mouse.key_for(PRESS, second) is mouse.key_for(PRESS._replace(column=6), second) is None
    mouse.idle_seconds = DOUBLE_CLICK_SECONDS
    assert mouse.key_for(PRESS, second) == CLICK


def test_quick_clicks_on_one_button_or_in_two_places_all_count():
    mouse, screen = Mouse(), with_button()
    mouse.key_for(PRESS, screen)
    screen.write(5, 7, "$20")
    assert mouse.key_for(PRESS, screen) == CLICK
    assert mouse.key_for(PRESS._replace(column=7), Screen()) == keys.click(5, 7)


def test_a_double_click_passes_one_page_of_press_any_key():
    mouse, screen = Mouse(), Screen()
    assert [mouse.key_for(PRESS, screen) for _ in range(2)] == [CLICK, CLICK]
    screen.write(25, 1, "2")
    assert mouse.key_for(PRESS, screen) is None


@pytest.mark.parametrize(("changed_rows", "second"), [(12, CLICK), (13, None)])
def test_a_screen_is_new_once_most_of_its_rows_have_changed(changed_rows, second):
    mouse, screen = Mouse(), with_button()
    mouse.key_for(PRESS, screen)
    screen.fill(Area(26 - changed_rows, 1, changed_rows, 80), glyph=".")
    assert mouse.key_for(PRESS, screen) == second


def test_a_button_is_known_by_its_whole_label_wherever_it_is_clicked():
    mouse, at_its_end = Mouse(), PRESS._replace(column=6)
    assert mouse.key_for(at_its_end, with_button("Deal")) == keys.click(5, 6)
    assert mouse.key_for(at_its_end, with_button("Seal")) is None


def test_a_screen_gets_only_the_gestures_that_it_asked_for():
    mouse, screen = Mouse(), Screen()
    actions = *keys.ACTIONS, keys.WHEEL_UP, keys.WHEEL_DOWN
    assert [*filter(None, (mouse.key_for(Pointer(it, 5, 5), screen) for it in actions))] == [CLICK]


def test_a_drag_is_followed_from_its_press_to_its_release_wherever_it_goes():
    mouse, screen = Mouse(), with_button()
    screen.mouse_use = MouseUse(area=Area(1, 1, 9, 9))
    steps = [("drag", 1), ("press", 1), ("drag", 20), ("pull", 1), ("release", 20), ("drag", 1)]
    heard = [mouse.key_for(Pointer(action, row, 5), screen) for action, row in steps]
    assert heard == [
        None,
        "<Point:press,1,5>",
        "<Point:drag,20,5>",
        None,
        "<Point:release,20,5>",
        None,
    ]
    assert mouse.key_for(PRESS, screen) == CLICK
    screen.mouse_use = screen.mouse_use._replace(over_buttons=True)
    assert mouse.key_for(PRESS, screen) == keys.point(*PRESS)


def test_a_press_elsewhere_ends_a_drag_whose_release_was_lost():
    mouse, screen = Mouse(), Screen()
    screen.mouse_use = MouseUse(area=Area(1, 1, 9, 9))
    steps = [("press", 1), ("press", 20), ("drag", 1)]
    heard = [mouse.key_for(Pointer(action, row, 5), screen) for action, row in steps]
    assert heard == ["<Point:press,1,5>", keys.click(20, 5), None]


def test_hovering_is_heard_once_for_each_cell():
    mouse, screen = Mouse(), Screen()
    screen.mouse_use = MouseUse(hover=True)
    heard = [mouse.key_for(Pointer(keys.OVER, 1, column), screen) for column in (1, 1.4, 1.5)]
    assert heard == ["<Point:over,1,1>", None, "<Point:over,1,2>"]


def test_a_terminals_reports_become_gestures():
    decoder = KeyDecoder({})
    decoder.reports_gestures = True
    reports = ["0;9;4M", "32;9;4M", "0;9;4m", "2;9;4M", "34;9;4M", "35;9;4M", "64;9;4M", "65;9;4M"]
    found = decoder.feed("".join(f"\x1b[<{report}" for report in reports))
    assert list(map(keys.pointer, found)) == [
        Pointer(action, 4, 9) for action in (*keys.ACTIONS, keys.WHEEL_UP, keys.WHEEL_DOWN)
    ]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_hidden_cursor_rests_on_the_item_that_the_wheel_chose(either):
    def cursor_line():
        return pty.screen.display[pty.screen.cursor.y][pty.screen.cursor.x :]

    with either("dtq", size=(29, 90)) as pty:
        pty.expect("Any key skips")
        pty.expect("Practise any", after=" ")
        pty.child.send("\x1b[<64;9;9M\x1b[<65;9;9M")
        pty.until(lambda: "Practise any" in cursor_line())
        assert pty.screen.cursor.hidden


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_in_a_terminal_a_russian_letter_commands_by_its_place(start):
    with start("lpoker") as pty:
        pty.expect("BEGIN")
        pty.expect("Number of players", after="и")
