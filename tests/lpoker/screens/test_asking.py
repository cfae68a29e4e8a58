from types import SimpleNamespace

from lpoker.screens.widgets.asking import SIDE, clear_side


def test_the_side_is_cleared_from_a_row_down_to_the_frame(play):
    console = play("lpoker", "").console
    for row in range(1, 26):
        console.write(row, SIDE.left, "¿")
    clear_side(SimpleNamespace(console=console), 5)
    assert [row for row in range(1, 26) if "¿" in console.line(row)] == [1, 2, 3, 4, 24, 25]


def test_clearing_the_side_spares_the_names_and_the_frame(desk):
    desk.console.write(5, 1, "¿" * 80)
    clear_side(desk, 5)
    assert desk.console.line(5) == "¿" * 41 + " " * 38 + "¿"


def test_escape_at_a_choice_goes_back_to_the_menu(play, saved):
    assert "RESTORE" in play("lpoker", "r c<Enter><Enter><Escape>").text
