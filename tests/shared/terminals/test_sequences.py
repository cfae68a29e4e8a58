import os

import pytest

from shared.terminals.sequences import codes_from_blessed


@pytest.mark.skipif(os.name == "nt", reason="Windows has no TERM")
def test_an_unusual_terminal_is_sent_its_own_cursor_codes(monkeypatch):
    monkeypatch.setenv("TERM", "wy50")
    assert codes_from_blessed()[0].move(2, 4) == '\x1b="$'
