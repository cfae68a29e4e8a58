from types import SimpleNamespace

from lpoker.screens.asking import SIDE, clear_side


def test_the_side_is_cleared_from_a_row_down_to_the_frame(play):
    console = play("lpoker", "").console
    for row in range(1, 26):
        console.write(row, SIDE.left, "¿")
    clear_side(SimpleNamespace(console=console), 5)
    assert [row for row in range(1, 26) if "¿" in console.line(row)] == [1, 2, 3, 4, 24, 25]
