import os
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from shared.errors import FileProblem, Terminated
from shared.screen.cells import Screen
from shared.screen.colours import (
    BLACK,
    BLUE,
    DARK_GREY,
    GREY,
    LIGHT_BLUE,
    RED,
    TRUE_WHITE,
    WHITE,
    Style,
    rgb,
)
from shared.screen.display import Display
from tests.shared.terminals.fake_windows import KEYBOARD, SHELL_MODES, Windows, typed

real = pytest.importorskip("curses")

from shared.terminals import curses_terminal  # noqa: E402

ANSI_ORDER = "BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE".split()  # noqa: SIM905
BOLD, REVERSE = 1 << 21, 1 << 18


@pytest.fixture
def curses(monkeypatch):
    """A stand-in for curses, with 16 colours, and for the line beside it."""
    window = MagicMock(**{"getmaxyx.return_value": (25, 80)})
    curses = MagicMock(error=real.error, A_BOLD=BOLD, A_REVERSE=REVERSE, COLORS=16, window=window)
    curses.configure_mock(**{f"COLOR_{name}": at for at, name in enumerate(ANSI_ORDER)})
    curses.initscr.return_value, curses.isendwin.return_value = window, False
    curses.color_pair = lambda number: number << 8
    curses.line.has_input.return_value = False
    monkeypatch.setattr(curses_terminal, "curses", curses)
    monkeypatch.setattr(curses_terminal, "_Line", lambda *_: curses.line)
    monkeypatch.setattr(curses_terminal, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(curses_terminal, "os", SimpleNamespace(environ={}))
    return curses


def entered(**display):
    terminal = curses_terminal.CursesTerminal(Display(**display))
    terminal.enter()
    return terminal


def looks(curses):
    """The ink, paper and attributes of all that was written."""
    pairs = {it.args[0]: it.args[1:] for it in curses.init_pair.call_args_list}
    assert 0 not in pairs  # which curses keeps for white on black
    attributes = [it.args[3] for it in curses.window.addstr.call_args_list]
    return [(*(pairs | {0: (7, 0)})[it >> 8 & 255], it & ~0xFF00) for it in attributes]


COLOURED = [
    Style(GREY),
    Style(rgb(160, 9, 9), BLUE),
    Style(LIGHT_BLUE, DARK_GREY),
    Style(GREY, RED),
]
TONES = [Style(GREY), Style(WHITE), Style(BLACK, GREY)]
PLAIN_TONES = [(7, 0, 0), (7, 0, BOLD), (7, 0, REVERSE)]


@pytest.mark.parametrize(
    ("colours", "depth", "styles", "shown"),
    [
        (16, "true", COLOURED, [(7, 0, 0), (1, 4, 0), (12, 8, 0), (7, 1, 0)]),
        (8, "true", COLOURED, [(7, 0, 0), (1, 4, 0), (4, 0, BOLD), (7, 1, 0)]),
        (0, "true", TONES, PLAIN_TONES),
        (16, "mono", [*TONES, Style(BLACK, TRUE_WHITE)], [*PLAIN_TONES, (0, 15, 0)]),
    ],
)
def test_colours_are_the_nearest_that_curses_has(curses, colours, depth, styles, shown):
    curses.COLORS, curses.has_colors.return_value, screen = colours, bool(colours), Screen()
    for row, style in enumerate(styles, 1):
        screen.write(row, 1, "a", style)
    entered(depth=depth).show(screen)
    assert looks(curses) == shown


def test_the_cursor_shows_only_in_a_field_and_for_the_shell(curses):
    terminal, screen = entered(), Screen()
    for screen.cursor, screen.focus in [((3, 5), (9, 7)), (None, (9, 7))]:
        terminal.show(screen)
    terminal.leave()
    assert [it for it in curses.window.move.call_args_list if it.args[1]] == [
        call(2, 4),
        call(8, 6),
    ]
    assert curses.curs_set.call_args_list == [call(1), call(0), call(1)]


def test_a_resize_clears_the_window_and_ends_a_wait_at_once(curses):
    terminal = entered()
    terminal.show(Screen())
    terminal.next_key(5)
    terminal.resized()
    terminal.next_key(5)
    terminal.show(Screen())
    assert curses.line.next_key.call_args_list == [call(5), call(0)]
    assert curses.window.clear.call_count == 2


def test_a_resize_that_fails_pauses_and_is_soon_tried_again(curses):
    curses.resize_term.side_effect = [real.error, None]
    terminal = entered()
    assert terminal.present(Screen(), lit=True) is None
    terminal.next_key(None)
    assert 0 < curses.line.next_key.call_args.args[0] < 1
    assert terminal.present(Screen(), lit=True) == (0, 0)
    terminal.next_key(None)
    curses.line.next_key.assert_called_with(None)


def test_curses_beeps_but_leaves_the_keyboard_and_mouse_to_the_line(curses):
    terminal = entered()
    terminal.beep()
    terminal.report_clicks(True)
    terminal.report_moves(False)
    terminal.next_key(None)
    asked = [call.enter(), call.report_clicks(True), call.report_moves(False), call.next_key(0)]
    assert curses.line.method_calls == asked and curses.beep.called
    curses.typeahead.assert_called_with(-1)
    assert not curses.init_color.called  # the terminal's own 16 colours stay


@pytest.mark.parametrize("is_frozen", [False, True])
def test_curses_is_told_no_stale_size_and_in_an_executable_where_terminfo_is(curses, is_frozen):
    environment = curses_terminal.os.environ
    environment |= {"LINES": "9", "COLUMNS": "9"}
    if is_frozen:
        curses_terminal.sys.frozen = True
    entered()
    assert list(environment) == ["TERMINFO_DIRS"] * is_frozen


def test_an_unknown_terminal_is_refused_in_words(curses):
    curses.setupterm.side_effect, curses.initscr.side_effect = real.error("unknown"), SystemExit
    with pytest.raises(FileProblem, match=r"^curses cannot use this terminal: unknown$"):
        entered()


def test_a_terminal_that_cannot_be_drawn_on_has_hung_up(curses):
    curses.window.refresh.side_effect = real.error
    with pytest.raises(Terminated) as ending:
        entered()
    assert ending.value.status == 129


def test_on_windows_the_console_is_read_and_gets_the_vga_palette_and_its_modes_back(
    curses, monkeypatch
):
    windows = Windows(monkeypatch)
    module = windows.load("curses_terminal")
    module.curses, module.os = curses, curses_terminal.os
    terminal = module.CursesTerminal(Display())
    terminal.enter()
    windows.send(typed("a"))
    assert terminal.next_key(None) == "a" and windows.modes[KEYBOARD] != SHELL_MODES[KEYBOARD]
    terminal.leave()
    assert windows.modes == SHELL_MODES and not curses.setupterm.called
    palette = {it.args[0]: it.args[1:] for it in curses.init_color.call_args_list}
    assert len(palette) == 16 and palette[curses.COLOR_YELLOW] == (666, 333, 0)


@pytest.mark.parametrize("window", ["PseudoConsoleWindow", "ConsoleWindowClass"])
def test_curses_is_told_of_windows_terminal_after_a_double_click(curses, monkeypatch, window):
    monkeypatch.delenv("WT_SESSION", raising=False)
    windows, told = Windows(monkeypatch), []
    module, windows.window_class = windows.load("curses_terminal"), window
    module.curses = curses
    curses.initscr.side_effect = lambda: told.append("WT_SESSION" in os.environ) or curses.window
    module.CursesTerminal(Display()).enter()
    assert told == [window == "PseudoConsoleWindow"] and "WT_SESSION" not in os.environ


@pytest.mark.parametrize(("platform", "charset"), [("win32", "cp437"), ("linux", "ascii")])
def test_curses_writes_code_page_437_on_windows_alone(curses, platform, charset):
    curses_terminal.sys.platform = platform
    assert curses_terminal.CursesTerminal(Display(charset="cp437")).display.charset == charset


def test_missing_curses_is_explained(command, monkeypatch):
    monkeypatch.setattr("shared.runner.choose_terminal.has_terminal", lambda: True)
    monkeypatch.setitem(sys.modules, "shared.terminals.curses_terminal", None)
    status, _, errors = command("guessit", "--terminal", "curses")
    assert status == 1 and "x64 Python 3.11 to 3.14" in errors
