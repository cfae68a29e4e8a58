import io
from contextlib import redirect_stderr

import pytest

from proker.commands.progress import watched
from proker.work import Work


class Buffered(io.StringIO):
    """Shows nothing until it is flushed."""

    shown = ""

    def flush(self):
        self.shown = self.getvalue()


@pytest.fixture
def terminal(monkeypatch):
    terminal = Buffered()
    monkeypatch.setattr("shared.terminals.streams.is_terminal", lambda it: it is terminal)
    return terminal


def bar(filled):
    return f"Wait [{'#' * filled}{' ' * (30 - filled)}]\r"


WIPED = f"\r{' ' * 37}\r"


def test_the_bar_is_drawn_as_it_grows_and_then_wiped(terminal):
    def steps():
        yield 0.5
        assert terminal.shown == bar(15)
        yield 0.51
        return 42

    with redirect_stderr(terminal):
        assert watched("Wait", Work(steps())) == 42
    assert terminal.shown == bar(15) + bar(30) + WIPED


def test_ctrl_c_wipes_the_bar(terminal):
    def steps():
        yield 0
        raise KeyboardInterrupt

    with redirect_stderr(terminal), pytest.raises(KeyboardInterrupt):
        watched("Wait", Work(steps()))
    assert terminal.shown == bar(0) + WIPED


def test_a_file_gets_no_bar(capsys):
    def steps():
        yield 0.5
        return 42

    assert watched("Wait", Work(steps())) == 42
    assert capsys.readouterr() == ("", "")
