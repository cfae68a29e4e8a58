import errno
import io
import os
import sys
from contextlib import nullcontext
from unittest.mock import Mock

import pytest

from shared.errors import FileProblem, NoInput
from shared.runner import program
from shared.runner.program import Program
from shared.terminals import streams
from shared.terminals.headless import HeadlessTerminal
from tests.shared.saving.descriptors import leaving_nothing_open


@pytest.fixture
def windows_asked(monkeypatch, tmp_path):
    """For each screen that is opened, whether it was to be the window."""

    def terminal_for(_, chosen, state):
        asked.append(chosen.window)
        return nullcontext(HeadlessTerminal([]))

    asked = []
    monkeypatch.setattr(program, "terminal_for", terminal_for)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return asked


@pytest.mark.parametrize(
    ("trouble", "status"),
    [(FileProblem("no \x1b[2J"), 1), (KeyError(1), 70), (KeyboardInterrupt, 130)],
)
def test_exit_statuses(trouble, status, capsys, monkeypatch, tmp_path):
    def fail(_):
        raise trouble

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert Program("x", fail, as_tool=fail).main([]) == status
    errors = capsys.readouterr().err
    assert "Traceback" not in errors and "\x1b" not in errors
    assert ["KeyError" in log.read_text() for log in tmp_path.iterdir()] == [True] * (status == 70)


def test_a_crash_is_logged_whatever_its_words(windows_asked, tmp_path, capsys):
    with leaving_nothing_open():
        assert Program("x", Mock(side_effect=ValueError("a\udcffb"))).main([]) == 70
    (log,) = tmp_path.iterdir()
    assert capsys.readouterr().err.endswith(f"The details are in {log}\n")
    assert b"ValueError: a?b" in log.read_bytes()


@pytest.mark.parametrize(
    ("outcome", "last_words"),
    [("Bye", "Bye"), (FileProblem("no"), "x: no"), (KeyError(), "our bug"), (None, None)],
)
def test_a_console_that_would_close_is_held_after_any_last_words(
    windows_asked, monkeypatch, capsys, outcome, last_words
):
    shown = []
    monkeypatch.setattr(streams, "hold_console", lambda: shown.append("".join(capsys.readouterr())))
    Program("x", Mock(side_effect=[outcome])).main([])
    assert [last_words in it for it in shown] == [True] * bool(last_words)


def test_a_farewell_is_written_out_in_the_letters_that_the_output_has(windows_asked, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(out := io.BytesIO(), "ascii", newline=""))
    assert Program("x", lambda _: "Adiós").main([]) == 0
    assert out.getvalue().decode() == ("Adiós\n" if os.name == "nt" else "Adi?s\n")


@pytest.mark.parametrize("arguments", [[], ["--licences"]])
def test_output_to_a_full_disk_is_a_failure(windows_asked, capsys, monkeypatch, arguments):
    full = Mock(
        **{"flush.side_effect": OSError(errno.ENOSPC, "full"), "fileno.side_effect": OSError}
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        assert Program("x", lambda _: "Bye").main(arguments) == 1
    assert capsys.readouterr().err == "x: input or output: full\n"


def test_a_reader_that_has_left_is_no_failure_now_or_on_the_way_out(windows_asked, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w", encoding="utf-8") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert Program("x", lambda _: "Bye").main([]) == 0
        pipe.flush()


def test_a_folder_that_is_not_there_is_refused_at_once(windows_asked, tmp_path, capsys):
    assert Program("x", Mock()).main(["--dir", str(tmp_path / "gone")]) == 1
    assert capsys.readouterr().err == f"x: {tmp_path / 'gone'} is not a folder\n"
    assert windows_asked == []


@pytest.mark.parametrize(
    ("is_clicked", "words", "arguments", "window"),
    [
        (True, [], None, True),
        (False, [], None, False),
        (True, ["--mute"], None, False),
        (True, [], [], False),
    ],
)
def test_only_a_bare_start_from_a_file_manager_opens_the_window(
    windows_asked, monkeypatch, is_clicked, words, arguments, window
):
    monkeypatch.setattr(program, "is_from_a_file_manager", lambda: is_clicked)
    monkeypatch.setattr(sys, "argv", ["x", *words])
    assert Program("x", lambda _: None).main(arguments) == 0 and windows_asked == [window]


def test_a_tool_with_no_input_has_its_screen_in_the_window_only(windows_asked):
    tool = Program("x", lambda _: None, as_tool=Mock(side_effect=NoInput))
    assert (tool.main([]), windows_asked) == (2, [])
    assert (tool.main(["--window"]), windows_asked) == (0, [True])


@pytest.mark.parametrize(
    ("line", "passed"),
    [
        ("dtq --player dtq", "--player dtq"),
        ("--player dtq dtq --mute", "--player dtq --mute"),
        ("--mute DTQ -- -x", "--mute -- -x"),
    ],
)
def test_a_member_gets_every_word_but_its_name(monkeypatch, line, passed):
    monkeypatch.setattr(program, "load", load := Mock())
    Program("x", Mock(), members=("dtq",)).main(line.split())
    load.assert_called_once_with("dtq")
    load().main.assert_called_once_with(passed.split())
