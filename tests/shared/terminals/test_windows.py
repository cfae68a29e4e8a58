"""Windows' side of things, against stand-ins that follow its documentation."""

import errno
import os
import struct
import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from shared.screen import keys
from shared.screen.display import Display
from shared.terminals import streams
from shared.terminals.windows_events import RESIZED, keys_in

LEFT_ALT, RIGHT_ALT, LEFT_CTRL = 2, 1, 8


def key(character="\0", code=0, shifts=0, is_down=True):
    return struct.pack("<HxxiHHHHI", 1, is_down, 1, code, 0, ord(character), shifts)


def mouse(buttons, event):
    return struct.pack("<HxxhhIII", 2, 9, 4, buttons, 0, event)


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
        (struct.pack("<H18x", 4), [RESIZED]),
        (b"".join(map(key, "ab\r" * 99)), [keys.paste("ab\n" * 99)]),
        (key("1") * 300, ["1"] * 300),
    ],
    ids=lambda value: str(len(value)),
)
def test_input_records_become_keys(records, expected):
    assert keys_in(records) == expected


def test_a_resize_that_fails_pauses_and_is_tried_again(monkeypatch):
    curses = pytest.importorskip("curses")
    from shared.terminals.curses_terminal import CursesTerminal

    def resize_term(*_):
        if failures.pop():
            raise curses.error

    failures, window = [False, True], SimpleNamespace(getmaxyx=lambda: (25, 80))
    stand_ins = {"resize_term": resize_term, "initscr": lambda: window, "has_colors": lambda: False}
    for name, stand_in in (
        stand_ins | dict.fromkeys(("setupterm", "typeahead"), lambda *_: None)
    ).items():
        monkeypatch.setattr(curses, name, stand_in)
    monkeypatch.setattr(os, "get_terminal_size", lambda _: (80, 25))
    terminal = CursesTerminal(Display())
    paused, terminal.is_stale = terminal.size(), False
    assert (paused, terminal.size()) == ((1, 1), (25, 80))


def test_the_vga_palette_is_set(monkeypatch):
    curses = pytest.importorskip("curses")
    from shared.terminals.curses_terminal import set_vga_palette

    palette = {}
    monkeypatch.setattr(curses, "init_color", lambda at, *parts: palette.update({at: parts}))
    set_vga_palette()
    assert len(palette) == 16 and palette[curses.COLOR_YELLOW] == (666, 333, 0)


@pytest.mark.parametrize(("system", "is_closed"), [("nt", True), ("posix", False)])
def test_a_closed_pipe_is_einval_on_windows(monkeypatch, system, is_closed):
    monkeypatch.setattr(streams, "os", SimpleNamespace(name=system))
    assert streams.is_closed_pipe(OSError(errno.EINVAL, "")) == is_closed


@pytest.mark.parametrize(("processes", "waits"), [(1, True), (2, False)])
def test_a_console_of_our_own_stays_open_for_a_message(monkeypatch, capsys, processes, waits):
    waited = []
    kernel = SimpleNamespace(GetConsoleProcessList=lambda *_: processes, GetConsoleWindow=lambda: 7)
    desk = SimpleNamespace(GetAncestor=lambda *_: 1, GetDesktopWindow=lambda: 1)
    monkeypatch.setattr(
        "ctypes.windll", SimpleNamespace(kernel32=kernel, user32=desk), raising=False
    )
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(getwch=lambda: waited.append(1)))
    monkeypatch.setattr(streams, "is_terminal", lambda _: True)
    monkeypatch.setattr(sys, "platform", "win32")
    streams.hold_console()
    assert bool(waited) == ("Press any key" in capsys.readouterr().out) == waits


def test_missing_curses_is_explained(command, monkeypatch):
    monkeypatch.setattr("shared.runner.choose_terminal.has_terminal", lambda: True)
    monkeypatch.setitem(sys.modules, "shared.terminals.curses_terminal", None)
    status, _, errors = command("guessit", "--terminal", "curses")
    assert status == 1 and "x64 Python 3.11 to 3.14" in errors


def test_the_shell_gets_its_console_modes_back(monkeypatch):
    pytest.importorskip("curses")
    from shared.terminals import curses_terminal

    line = Mock()
    monkeypatch.setattr(curses_terminal, "_Line", lambda *_: line)
    monkeypatch.setattr(curses_terminal, "sys", SimpleNamespace(platform="win32"))
    curses_terminal.CursesTerminal(Display()).leave()
    assert line.method_calls == [call.leave(), call.restore_modes()]


@pytest.mark.parametrize(("platform", "charset"), [("win32", "cp437"), ("linux", "ascii")])
def test_curses_writes_code_page_437_on_windows_alone(monkeypatch, platform, charset):
    pytest.importorskip("curses")
    from shared.terminals import curses_terminal

    monkeypatch.setattr(curses_terminal, "_Line", Mock())
    monkeypatch.setattr(curses_terminal, "sys", SimpleNamespace(platform=platform))
    assert curses_terminal.CursesTerminal(Display(charset="cp437")).display.charset == charset
