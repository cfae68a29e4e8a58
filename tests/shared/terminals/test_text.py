"""The screen's place in a terminal of any size, and keyboards that are not Latin."""

import re

import pytest

from shared.screen.cells import Screen

NOTICE = """\
Paused: window too small.
It is {}x{}; enlarge to 80x24.

Drag its corner, maximise it, or choose a
smaller font: Ctrl and - (or Ctrl-Shift and -).
{}
Play resumes once it fits. Ctrl-C leaves."""
TMUX = """
Or hide tmux's status line: press Ctrl-B,
type :set status off and press Enter.
"""


@pytest.mark.parametrize(("rows", "columns"), [(24, 80), (28, 85)])
def test_each_cell_of_the_window_is_painted_once(unix, ansi, rows, columns):
    unix.size = rows, columns
    sent, painted = unix.sent_by(ansi().show, Screen()), []
    for row, column, spaces in re.findall(r"\x1b\[(\d+);(\d+)H( *)", sent):
        painted += [(int(row) - 1, int(column) - 1 + at) for at in range(len(spaces))]
    assert sorted(painted) == [(row, column) for row in range(rows) for column in range(columns)]


@pytest.mark.parametrize(
    ("rows", "columns", "tmux", "advice"),
    [(23, 80, "", ""), (23, 80, "/socket", TMUX), (22, 80, "/socket", ""), (25, 79, "", "")],
    ids=["short", "tmux", "too short even so", "narrow"],
)
def test_a_window_that_is_too_small_says_what_to_do(
    unix, ansi, monkeypatch, rows, columns, tmux, advice
):
    monkeypatch.setenv("TMUX", tmux)
    unix.size = rows, columns
    ansi().show(Screen())
    shown = "\n".join(line.rstrip() for line in unix.glass().display)
    assert shown.rstrip() == NOTICE.format(columns, rows, advice)


def test_russian_and_greek_letters_command_by_their_places_except_in_a_field(unix, ansi):
    terminal, screen = ansi(), Screen()
    unix.type("йЯςΜіι")
    assert [terminal.read(screen, None) for _ in range(5)] == [*"qZwMs"]
    screen.cursor = 1, 1
    assert terminal.read(screen, None) == "ι"
