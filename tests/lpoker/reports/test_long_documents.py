import sys

import pytest

from tests.lpoker.screens.tables import crowd, notice


@pytest.fixture(autouse=True)
def long_books(tmp_path, monkeypatch):
    monkeypatch.setattr("lpoker.reports.document.ROWS_A_REPORT", 10)
    crowd(tmp_path)


def test_a_long_pdf_shows_its_progress_and_esc_stops_it(play, tmp_path):
    stopped = play("lpoker", "lp2<Wait><Escape>", patience=0)
    assert stopped.showed("Making the PDF: ") and "Nothing was printed" in notice(stopped)
    assert not list(tmp_path.glob("*.PDF"))
    assert "Printed to" in play("lpoker", "lp2").text and list(tmp_path.glob("*.PDF"))


def test_the_command_draws_a_bar_only_on_a_terminal(command, tmp_path, monkeypatch):
    words = "lpoker", "history", "--printer", str(tmp_path / "all.pdf")
    assert command(*words)[2] == ""
    monkeypatch.setattr("shared.terminals.streams.is_terminal", lambda it: it is sys.stderr)
    status, printed, errors = command(*words)
    assert status == 0 and printed.startswith("Printed to") and errors.startswith("Printing [#")
