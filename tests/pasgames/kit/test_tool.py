import os
import subprocess
import sys
from contextlib import nullcontext

import pytest

from pasgames.kit.tool import Tool
from pasgames.telephon.game import HELP
from tests.pasgames.kit.staging import context_for


@pytest.mark.parametrize(
    ("name", "words", "first_line"),
    [
        ("block", "HI 5", "H    H IIIIII      555555"),
        ("pascal", "0 5", "1 1 1 1 1"),
        ("telephon", "555-2368", "JJJADMT"),
    ],
)
def test_arguments_and_piped_input_give_the_same(pipe, name, words, first_line):
    status, out, _ = pipe(b"", name, *words.split())
    assert (status, out.splitlines()[0]) == (0, first_line)
    assert pipe(f"\r\n {words.lower()} \r\n".encode("utf-8-sig"), name) == (0, out, "")
    assert pipe(b"", "pasgames", name.upper(), *words.split())[1] == out


@pytest.mark.parametrize(
    "arguments", [("block", "a\x1b"), ("pascal", "0", "501"), ("telephon", "12345678901")]
)
def test_bad_arguments_exit_2(command, arguments):
    status, out, errors = command(*arguments)
    assert (status, out) == (2, "") and "\x1b" not in errors


def test_a_bad_piped_line_is_reported_and_the_rest_are_used(pipe):
    status, out, errors = pipe(b"2\nhello\n3\n", "telephon")
    assert (status, out.split()) == (1, list("ABCDEF")) and "line 2" in errors


def test_too_much_input_is_refused(pipe):
    assert "too large" in pipe(b"a\n" * 600_000, "block")[2]


def test_a_closed_pipe_ends_the_stream_quietly():
    command = [sys.executable, "-m", "pasgames", "pascal", "0", "500"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"1"
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_a_million_bytes_may_be_piped(pipe):
    assert [pipe(b"2".ljust(size), "telephon")[0] for size in (10**6, 10**6 + 1)] == [0, 1]


def test_the_bad_lines_are_counted(pipe):
    assert "2 line(s) could not be used" in pipe(b"hello\n3\nthere\n", "telephon")[2]


@pytest.mark.parametrize(
    ("size", "is_paged"), [((80, 24), True), ((80, 23), False), ((79, 24), False)]
)
def test_long_output_is_paged_if_the_window_has_room(monkeypatch, capsys, size, is_paged):
    context = context_for("q")
    terminal = context.console.terminal
    monkeypatch.setattr("os.get_terminal_size", lambda *_: os.terminal_size(size))
    monkeypatch.setattr("pasgames.kit.tool.has_terminal", lambda: True)
    monkeypatch.setattr("pasgames.kit.tool.opened_terminal", lambda *_: nullcontext(terminal))
    Tool("telephon", HELP, context.options).show(["line"] * 30)
    assert capsys.readouterr().out == ("" if is_paged else "line\n" * 30)
    assert [screen.split("\n")[1] for screen in terminal.history] == [" line"] * is_paged
