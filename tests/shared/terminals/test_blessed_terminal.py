import pytest

from shared.screen.cells import MouseUse, Screen
from shared.screen.colours import BLACK, BLUE, GREEN, GREY, RED, WHITE, Style
from tests.shared.terminals.fake_unix import CLICKS, CURSOR, MOVES, OTHER_SCREEN, PASTES


def test_the_game_has_the_other_screen_with_no_wrapping_and_the_mouse_when_it_asks(unix, ansi):
    terminal, screen = ansi(), Screen()
    terminal.show(screen)
    assert unix.modes == {OTHER_SCREEN, PASTES}
    terminal.report_clicks(True)
    screen.mouse_use = MouseUse(hover=True)
    terminal.read(screen, 0)
    assert unix.modes == {OTHER_SCREEN, PASTES, *CLICKS, MOVES}
    terminal.leave()
    assert unix.is_restored
    assert unix.sent_by(terminal.leave) == ""  # or the shell's screen would be cleared


def test_a_beep_rings_the_bell(unix, ansi):
    assert unix.sent_by(ansi().beep) == "\a"


def test_each_cell_gets_its_colours(unix, ansi):
    screen = Screen()
    screen.write(2, 3, "a", Style(GREEN, BLUE))
    screen.write(2, 4, " ", Style(GREEN, RED))
    screen.write(2, 5, "bc", Style(GREY))
    ansi().show(screen)
    row = unix.glass().buffer[1]
    a, space, b = (row[column] for column in (2, 3, 4))
    assert (a[:3], space.bg, b[:3]) == (
        ("a", "00aa00", "0000aa"),
        "aa0000",
        ("b", "aaaaaa", "000000"),
    )


@pytest.mark.parametrize(
    ("depth", "runs", "sent"),
    [
        ("16", [("ab", Style(RED)), ("c", Style(RED, BLUE))], "^[31mab^[44mc"),
        (
            "16",
            [("a", Style(RED)), (" ", Style(GREY, BLUE)), ("b", Style(RED))],
            "^[31ma^[44m ^[40mb",
        ),
        ("16", [("♠b", Style(RED))], "^[31m♠^[2;4Hb"),  # a suit may be drawn two cells wide
        ("mono", [("a", Style(WHITE)), (" ", Style(BLACK, GREY))], "^[0;1ma^[0;7m "),
    ],
)
def test_no_more_is_sent_than_a_change_needs(unix, ansi, depth, runs, sent):
    terminal, screen, column = ansi(depth=depth), Screen(), 3
    terminal.show(screen)
    for text, style in runs:
        column = screen.write(2, column, text, style)
    assert unix.sent_by(terminal.show, screen).replace("\x1b", "^") == "^[2;3H" + sent


def test_the_cursor_shows_in_a_field_and_rests_hidden_on_the_focus(unix, ansi):
    terminal, screen = ansi(), Screen()
    terminal.show(screen)
    screen.cursor, screen.focus = (3, 5), (9, 7)
    assert unix.sent_by(terminal.show, screen) == "\x1b[3;5H\x1b[?25h"
    assert unix.sent_by(terminal.show, screen) == ""
    screen.cursor = None
    assert unix.sent_by(terminal.show, screen).endswith("\x1b[9;7H") and CURSOR not in unix.modes


def test_a_resize_just_before_a_wait_ends_it_at_once(unix, ansi):
    terminal = ansi()
    terminal.resized()
    assert (terminal.next_key(None), unix.seconds) == (None, 0)
