import pytest

from shared.screen.cells import Area, Screen
from shared.terminals.window.foreground import button_at

UPPER = Area(5, 5, 1, 3)


def with_buttons(*areas):
    screen = Screen()
    for area in areas:
        screen.button(area, "a")
    return screen


@pytest.mark.parametrize(
    ("top", "left", "is_joined"),
    [(6, 7, True), (6, 3, True), (6, 8, False), (6, 2, False), (7, 4, False)],
)
def test_pieces_of_a_button_light_up_together_if_they_share_an_edge(top, left, is_joined):
    lower = Area(top, left, 1, 3)
    for piece in (UPPER, lower):
        lit = button_at(with_buttons(UPPER, lower), piece.top, piece.left)
        assert set(lit) == ({UPPER, lower} if is_joined else {piece})


def test_a_button_of_more_than_a_fifth_of_the_screen_stays_dark():
    fifth = Area(1, 1, 5, 80)
    assert button_at(with_buttons(fifth), 1, 1) == [fifth]
    assert button_at(with_buttons(fifth, Area(6, 1, 1, 1)), 1, 1) == []
