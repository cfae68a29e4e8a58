from contextlib import ExitStack

import pytest

from shared.screen.display import Display


@pytest.fixture
def unix(monkeypatch):
    from tests.shared.terminals.fake_unix import Unix

    return Unix(monkeypatch)


@pytest.fixture
def ansi(unix):
    """Opens an ANSI terminal on the stand-in, until the end of the test."""
    from shared.terminals.blessed_terminal import BlessedTerminal

    def ansi(**display):
        terminal = BlessedTerminal(Display(**display))
        stack.enter_context(terminal.opened())
        return terminal

    with ExitStack() as stack:
        yield ansi
