"""Windows' keyboard and mouse, against a stand-in that follows its documentation."""

import pytest

from shared.errors import Terminated
from shared.screen import keys
from shared.screen.display import Display
from shared.terminals.windows_events import RESIZED, Wheel, keys_in
from tests.shared.terminals.fake_windows import (
    EXTENDED_FLAGS,
    KEYBOARD,
    MOUSE_INPUT,
    PROCESSED_INPUT,
    QUICK_EDIT,
    RESIZE,
    SCREEN,
    SHELL_MODES,
    WINDOW_INPUT,
    Windows,
    key,
    mouse,
    typed,
)

LEFT_ALT, RIGHT_ALT, LEFT_CTRL = 2, 1, 8
OURS = PROCESSED_INPUT | WINDOW_INPUT | EXTENDED_FLAGS


@pytest.fixture
def windows(monkeypatch):
    return Windows(monkeypatch)


@pytest.fixture
def line(windows):
    return windows.line.WindowsLine(Display(), list)


def points(*actions):
    return [keys.point(action, 5, 10) for action in actions]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        (key("a", 65) + key("a", 65, is_down=False) + key(code=0x10), ["a"]),
        (key(code=0x26) + key(code=0x71) + key("\r", 13), [keys.UP, keys.F2, keys.ENTER]),
        (key("ć", 67, LEFT_CTRL | LEFT_ALT) + key("ą", 65, LEFT_CTRL | RIGHT_ALT), ["ć", "ą"]),
        (key("\0", 67, LEFT_CTRL | LEFT_ALT), []),
        (key(code=0x23, shifts=LEFT_ALT) + key("é", 0x12, is_down=False), ["é"]),
        (key("q", 81, LEFT_ALT), [keys.ESCAPE, "q"]),
        (mouse(1, 0) + mouse(1, 2), [keys.click(5, 10)] * 2),
        (mouse(1, 1) + mouse(0, 0) + mouse(2, 0), points("drag", "release", "grab")),
        (mouse(2, 1) + mouse(0, 1) * 300, points("pull", *["over"] * 300)),
        (mouse(120 << 16, 4) + mouse(0xFF88 << 16, 4), points("up", "down")),
        (mouse(240 << 16, 4), points("up", "up")),
        (RESIZE, [RESIZED]),
        (typed("a\r" * 100), [keys.paste("a\n" * 100)]),
        (typed("a" * 198 + "b"), [*"a" * 198, "b"]),
        (key("a", times=3) + key("b", times=0), [*"aaab"]),
        (key("q", 81, RIGHT_ALT), [keys.ESCAPE, "q"]),
        (mouse(4, 0) + mouse(4, 1), points("grab", "pull")),
        (key(code=0x21) + key(code=0x22), [keys.PAGE_UP, keys.PAGE_DOWN]),
        (key(code=0x23) + key(code=0x24), [keys.END, keys.HOME]),
        (key(code=0x2D) + key(code=0x2E), [keys.INSERT, keys.DELETE]),
        (key("1") * 300, ["1"] * 300),
    ],
    ids=lambda value: str(len(value)),
)
def test_input_records_become_keys(records, expected):
    assert keys_in(records, Wheel()) == expected


def test_ctrl_c_interrupts_as_a_key_or_as_a_signal(windows, line):
    def interrupt():
        raise InterruptedError

    with pytest.raises(KeyboardInterrupt):
        keys_in(key("\x03"), Wheel())
    windows.at(1, interrupt)
    with pytest.raises(KeyboardInterrupt):
        line.next_key(None)


def test_a_wait_lasts_until_a_key_or_its_time_rounded_up(windows, line):
    windows.send(typed("ab"), at=100)
    assert (line.next_key(2.0004), windows.seconds) == (None, 2.001)
    assert [line.next_key(None), line.next_key(None), windows.seconds] == ["a", "b", 100]


def test_a_resize_is_passed_on_and_ctrl_z_is_nothing(windows):
    resizes = []
    line = windows.line.WindowsLine(Display(), lambda: resizes.append(line.size()))
    windows.send(RESIZE + typed("\x1a"))
    assert not line.has_input() and resizes == [(0, 0)]  # which has PDCurses ask the console
    windows.send(typed("a"))
    assert line.has_input() and line.next_key(0) == "a"


def test_a_touchpads_small_distances_add_up_to_notches(windows, line):
    for step in range(30):
        windows.send(mouse(10 << 16, 4), at=step)
    assert list(filter(None, (line.next_key(1) for _ in range(40)))) == points("up", "up")


def test_a_paste_that_arrives_in_parts_is_one_paste(windows, line):
    windows.send(typed("ab" * 100))
    windows.send(typed("cd"), at=0.05)
    windows.send(typed("e"), at=1)
    assert [line.next_key(None), line.next_key(None)] == [keys.paste("ab" * 100 + "cd"), "e"]


@pytest.mark.parametrize("selecting", [QUICK_EDIT, 0])
def test_the_mouse_selects_text_as_the_user_had_it_until_clicks_are_wanted(windows, selecting):
    windows.modes[KEYBOARD] = SHELL_MODES[KEYBOARD] & ~QUICK_EDIT | selecting
    line = windows.line.WindowsLine(Display(), list)
    line.enter()
    assert windows.modes[KEYBOARD] == OURS | selecting and windows.seconds == 0
    line.report_clicks(True)
    assert windows.modes[KEYBOARD] == OURS | MOUSE_INPUT


def test_a_shell_gets_its_modes_and_then_we_get_ours_back(windows, line):
    windows.modes[SCREEN] = 7  # as curses sets it
    line.report_clicks(True)
    line.leave()
    line.restore_modes()
    assert windows.modes == SHELL_MODES
    line.enter()
    assert windows.modes == {KEYBOARD: OURS | MOUSE_INPUT, SCREEN: 7}


def test_on_leaving_the_rest_of_a_paste_is_swallowed_but_not_the_next_command(windows, line):
    for moment, text in {0: "qrm", 0.05: "rm", 0.1: "rm", 1: "ls"}.items():
        windows.send(typed(text), at=moment)
    line.next_key(None)
    line.leave()
    assert windows.seconds < 1 and line.next_key(None) == "l"


def test_endless_input_delays_leaving_by_three_seconds(windows, line):
    for piece in range(80):
        windows.send(typed("rm"), at=piece / 16)
    line.leave()
    assert 3 <= windows.seconds < 3.25


def test_a_console_that_has_gone_is_a_hang_up(windows, line):
    windows.is_gone = True
    with pytest.raises(Terminated) as ending:
        line.next_key(None)
    assert ending.value.status == 129
