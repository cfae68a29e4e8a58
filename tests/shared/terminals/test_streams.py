import errno
import io
import os
import sys
from types import SimpleNamespace

import pytest

from shared.terminals import streams


class Stream(io.TextIOWrapper):
    """On Windows 1 is a console, and 2 is NUL."""

    def __init__(self, is_tty, encoding="utf-8", descriptor=1):
        super().__init__(io.BytesIO(), encoding, newline="")
        self.isatty, self.fileno = lambda: is_tty, lambda: descriptor


@pytest.fixture
def system(monkeypatch):
    """What the module sees of `sys`, with a stand-in for Windows at hand."""
    system = SimpleNamespace(platform="win32", stdin=Stream(True), stdout=Stream(True), stderr=None)
    system.processes, system.parent_window, system.prompts = 1, "desktop", []
    kernel = SimpleNamespace(
        GetConsoleMode=lambda handle, _: handle.value == 1,
        GetConsoleProcessList=lambda room, most: len(room) >= most and system.processes,
        GetConsoleWindow=lambda: "console",
    )
    desk = SimpleNamespace(
        GetAncestor=lambda window, kind: system.parent_window if kind == 1 else window,
        GetDesktopWindow=lambda: "desktop",
    )
    runtime = SimpleNamespace(
        get_osfhandle=int, getwch=lambda: system.prompts.append(system.stdout.buffer.getvalue())
    )
    libraries = SimpleNamespace(kernel32=kernel, user32=desk)
    monkeypatch.setattr("ctypes.windll", libraries, raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", runtime)
    monkeypatch.setattr(streams, "sys", system)
    return system


@pytest.mark.parametrize(
    ("platform", "is_tty", "encoding", "charset", "written"),
    [
        ("win32", False, "cp1252", "utf8", "é♥".encode()),
        ("win32", True, "cp1252", "utf8", b"\xe9?"),
        ("linux", False, "latin-1", "latin1", b"\xe9?"),
        ("linux", True, "utf-8", "utf8", "é♥".encode()),
        ("linux", True, "utf-8", "ascii", b"??"),
        ("linux", False, "utf-8", "ascii", "é♥".encode()),
    ],
)
def test_plain_output_is_in_an_encoding_that_its_reader_knows(
    system, monkeypatch, platform, is_tty, encoding, charset, written
):
    system.platform, system.stdout = platform, Stream(is_tty, encoding)
    monkeypatch.setattr(streams, "default_charset", lambda: charset)
    streams.prepare()
    print("é♥", end="", file=system.stdout, flush=True)
    assert system.stdout.buffer.getvalue() == written


def test_on_windows_nul_is_no_terminal(system):
    assert streams.is_terminal(Stream(True)) and not streams.is_terminal(Stream(True, descriptor=2))


@pytest.mark.parametrize(
    ("circumstances", "is_ours"),
    [
        ({}, True),
        ({"processes": 2}, False),
        ({"processes": 2, "frozen": True}, True),
        ({"processes": 3, "frozen": True}, False),
        ({"parent_window": None}, False),
        ({"stdin": None}, False),
        ({"platform": "linux"}, False),
    ],
)
def test_a_console_of_our_own_stays_open_for_a_message(system, monkeypatch, circumstances, is_ours):
    vars(system).update(circumstances)
    monkeypatch.setattr(sys, "stdout", system.stdout)
    streams.hold_console()
    assert streams.owns_console() == is_ours
    assert system.prompts == [b"Press any key to close this window ...\n"] * is_ours


@pytest.mark.parametrize(("system", "is_closed"), [("nt", True), ("posix", False)])
def test_a_closed_pipe_is_einval_on_windows(monkeypatch, system, is_closed):
    monkeypatch.setattr(streams, "os", SimpleNamespace(name=system))
    assert streams.is_closed_pipe(OSError(errno.EINVAL, "")) == is_closed


def test_a_warning_that_nobody_reads_is_not_left_to_fail_again_at_exit(monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as unread, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", unread)
        streams.warn("dtq", "a warning")
        assert os.write(writer, b"more") == 4
