"""Waiting, blinking and signals, as the ANSI terminal does them."""

import signal
import sys
from contextlib import suppress

import pytest

from shared.errors import Terminated
from shared.screen import keys
from shared.screen.cells import MouseUse, Screen
from shared.screen.colours import GREEN, Style
from shared.screen.display import Display
from shared.terminals.live import BLINK_SECONDS
from shared.terminals.mouse import DOUBLE_CLICK_SECONDS

CLICK = "\x1b[<0;5;5M"


def saying(words="Ann", blink=False):
    screen = Screen()
    screen.write(1, 1, words, Style(GREEN, blink=blink))
    return screen


@pytest.fixture
def terminal(unix):
    """Not yet opened."""
    from shared.terminals.blessed_terminal import BlessedTerminal

    return BlessedTerminal(Display())


@pytest.mark.parametrize(("marks_blink", "may_blink"), [(False, True), (True, False)])
def test_a_steady_screen_sleeps_through_its_wait(unix, ansi, marks_blink, may_blink):
    assert ansi(blink=may_blink).read(saying(blink=marks_blink), 5) is None
    assert (unix.seconds, unix.waits, unix.sent.count(b"Ann")) == (5, 1, 1)


def test_what_is_no_key_does_not_shorten_a_wait_or_hide_steady_marks(unix, ansi):
    unix.type("\x1b[?62c", at=1.5 * BLINK_SECONDS)
    assert ansi(blink=False).read(saying(blink=True), 5) is None
    assert unix.seconds == 5 and b"Ann" in unix.sent.rpartition(b"\x1b[1;1H")[2]


def test_marks_blink_evenly_from_the_start_of_a_wait(unix, ansi):
    def look():
        seen.append(b"Ann" in unix.sent.rpartition(b"\x1b[1;1H")[2])

    seen = []
    for beat in (0.1, 0.9, 1.1, 1.9, 2.1, 2.9, 3.1):
        unix.at(beat * BLINK_SECONDS, look)
    unix.type("\x1b[?62c", at=0.5 * BLINK_SECONDS)  # which must not upset the rhythm
    assert ansi().read(saying(blink=True), 3.5 * BLINK_SECONDS) is None
    assert seen == [True, True, False, False, True, True, False]
    assert unix.seconds == pytest.approx(3.5 * BLINK_SECONDS)


def test_no_frame_is_drawn_until_the_keys_that_wait_are_read(unix, ansi):
    terminal = ansi()
    terminal.show(saying("Ann", blink=True))
    unix.type("a\x1b[?62c")
    terminal.show(saying("Bob"))
    assert terminal.read(saying("Cy"), None) == "a"
    unix.type("\x1b[?62c")
    unix.at(0.1, lambda: unix.type("b" if b"Di" in unix.sent else "stale"))
    assert terminal.read(saying("Di"), None) == "b"
    assert b"Ann" in unix.sent and b"Bob" not in unix.sent and b"Cy" not in unix.sent


def test_input_that_comes_to_nothing_does_not_hold_a_frame_back(unix, ansi):
    terminal, drawn = ansi(), []
    terminal.show(Screen())
    terminal.has_input = iter([True, False]).__next__  # as a window's events may
    unix.at(0.1, lambda: drawn.append(b"Ann" in unix.sent))
    terminal.read(saying(), 5)
    assert drawn == [True]


def test_a_click_is_placed_on_the_centred_screen(unix, ansi):
    unix.size = 35, 100
    unix.type("\x1b[<0;12;8M")
    assert ansi().read(Screen(), None) == keys.click(3, 2)


def test_a_click_on_a_new_screen_counts_once_it_is_too_late_for_a_double_click(unix, ansi):
    terminal = ansi()
    for share in (0, 0.9, 1.1):
        unix.type(CLICK, at=share * DOUBLE_CLICK_SECONDS)
    assert terminal.read(saying("Ann"), None) == terminal.read(saying("Bob"), None)
    assert unix.seconds == pytest.approx(1.1 * DOUBLE_CLICK_SECONDS)


def test_spare_keys_are_dropped_until_the_typing_pauses(unix, ansi):
    terminal = ansi()
    terminal.drop_spare_keys()
    for key, moment in zip("abcde", (0.4, 0.8, 1.2, 1.8, 1.9), strict=True):
        unix.type(key, at=moment)
    assert [terminal.read(Screen(), None) for _ in range(2)] == ["d", "e"]


def test_a_key_that_is_held_down_is_heard_again_after_three_seconds(unix, ansi):
    terminal = ansi()
    terminal.drop_spare_keys()
    for repeat in range(20):
        unix.type("a", at=0.1 + repeat / 4)
    assert (terminal.read(Screen(), None), unix.seconds) == ("a", 3.1)


def test_keys_typed_during_slow_work_are_spare_however_late_they_are_read(unix, ansi):
    terminal = ansi()
    terminal.show(Screen())
    terminal.drop_spare_keys()
    unix.type("ab", at=0.1)
    unix.type("c", at=11)
    unix.now = 10
    assert terminal.read(Screen(), None) == "c"


def test_escape_is_never_spare_and_nor_is_what_follows_it(unix, ansi):
    terminal = ansi()
    terminal.drop_spare_keys()
    unix.type("a\x1bb")
    assert [terminal.read(Screen(), 1) for _ in range(2)] == [keys.ESCAPE, "b"]


def test_the_pointer_is_followed_while_keys_are_spare(unix, ansi):
    terminal, screen = ansi(), Screen()
    screen.mouse_use = MouseUse(hover=True)
    terminal.drop_spare_keys()
    unix.type("\x1b[<35;5;5Ma")
    assert [terminal.read(screen, 1) for _ in range(2)] == [keys.point(keys.OVER, 5, 5), None]


def test_a_held_key_and_typing_ahead_never_outlast_a_wait_for_quiet(unix, ansi):
    terminal = ansi()
    unix.type("ahead")
    for repeat in range(300):
        unix.type(" ", at=0.66 + repeat / 30)
    unix.type("x", at=12)
    terminal.wait_for_quiet(saying())
    assert b"Ann" in unix.sent and terminal.read(saying(), None) == "x"


def test_escape_ends_a_wait_for_quiet_and_stays_to_be_read(unix, ansi):
    terminal = ansi()
    unix.type("a\x1bb", at=0.1)
    terminal.wait_for_quiet(Screen())
    assert [terminal.read(Screen(), None) for _ in range(2)] == [keys.ESCAPE, "b"]
    assert unix.seconds == 0.1


def test_a_moving_pointer_does_not_lengthen_a_wait_for_quiet(unix, ansi):
    screen = Screen()
    screen.mouse_use = MouseUse(hover=True)
    for column in range(1, 30):
        unix.type(f"\x1b[<35;{column};5M", at=column / 10)
    ansi().wait_for_quiet(screen)
    assert unix.seconds == 0.75


def test_a_window_that_is_too_small_stops_the_clock_and_takes_only_ctrl_z(unix, ansi):
    unix.size = 10, 40
    unix.type("ab", at=1)
    unix.type("\x1a", at=2)
    unix.at(60, lambda: unix.resize(25, 80))
    assert ansi().read(saying(), 5) is None
    assert unix.seconds == 65 and len(unix.stops) == 1 and b"Ann" in unix.sent


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_ends_the_program_and_everything_is_put_back(unix, terminal, name):
    number, hook = getattr(signal, name), sys.unraisablehook
    unix.handlers[number] = print
    unix.at(1, lambda: unix.raise_signal(number))
    with pytest.raises((KeyboardInterrupt, Terminated)) as ending, terminal.opened():
        with suppress(KeyboardInterrupt, Terminated):  # as Python does in a finaliser
            terminal.read(Screen(), None)
        terminal.read(Screen(), None)
    if name == "SIGINT":
        assert ending.type is KeyboardInterrupt
    else:
        assert ending.value.status == 128 + number
    assert unix.is_restored and sys.unraisablehook is hook
    assert (unix.handlers[number], unix.handlers[signal.SIGTSTP]) == (print, signal.SIG_DFL)


def test_a_second_signal_does_not_cut_the_clean_up_short(unix, ansi):
    ansi()
    with pytest.raises(Terminated):
        unix.raise_signal(signal.SIGTERM)
    assert unix.handlers[signal.SIGTERM] == signal.SIG_IGN


def test_a_signal_counts_where_python_wraps_its_error(unix, terminal):
    class Awkward:
        def __set_name__(*_):
            unix.raise_signal(signal.SIGTERM)

    with pytest.raises(Terminated), terminal.opened():
        type("New", (), {"part": Awkward()})


def test_an_error_that_python_drops_is_reported_unless_a_signal_raised_it(unix, ansi, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "unraisablehook", reported.append)
    ansi()
    sys.unraisablehook("a bug")
    with pytest.raises(Terminated):
        unix.raise_signal(signal.SIGTERM)
    sys.unraisablehook("the signal")
    assert reported == ["a bug"]


def test_a_sigcont_on_the_way_out_does_not_take_the_terminal_again(unix, terminal):
    unix.type("ab")
    unix.at(0.1, lambda: unix.raise_signal(signal.SIGCONT))
    with terminal.opened():
        terminal.read(Screen(), None)
    assert unix.seconds > 0.1 and unix.is_restored


@pytest.mark.parametrize(("how", "stopped"), [("key", 0), ("signal", 4242)])
def test_ctrl_z_stops_the_whole_job_and_a_signal_only_this_process(unix, ansi, how, stopped):
    terminal = ansi()
    terminal.show(saying())
    modes, settings, handlers = unix.modes, unix.settings, unix.handlers.copy()
    if how == "key":
        unix.type("\x1a", at=1)
    else:
        unix.at(1, lambda: unix.raise_signal(signal.SIGTSTP))
    assert terminal.read(saying(), 2) is None
    assert unix.stops == [(stopped, True)] and unix.sent.count(b"Ann") == 2
    assert (unix.modes, unix.settings) == (modes, settings)
    assert unix.handlers == handlers | {signal.SIGTTOU: signal.SIG_DFL}


def test_a_shell_is_lent_the_terminal_and_the_keyboards_signals(unix, ansi):
    terminal = ansi()
    terminal.show(saying())
    modes, handlers = unix.modes, unix.handlers.copy()
    with terminal.suspended():
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGCONT):
            unix.raise_signal(number)
        assert unix.is_restored and unix.handlers[signal.SIGTSTP] == signal.SIG_DFL
        assert signal.SIG_IGN not in unix.handlers.values()  # which the shell would inherit
    assert "Ann" in unix.sent_by(terminal.show, saying())
    assert (unix.modes, unix.handlers) == (modes, handlers)
