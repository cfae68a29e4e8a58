import pytest

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.terminals.headless import HeadlessTerminal
from shared.widgets.steps import Steps

FIELD = Area(3, 3, 15, 40)
FOUR = {(-1, 0): "N", (1, 0): "S", (0, -1): "W", (0, 1): "E"}
NINE = FOUR | {(-1, 1): "NE", (1, 1): "SE", (1, -1): "SW", (-1, -1): "NW", (0, 0): "stay"}


@pytest.mark.parametrize(
    ("row", "column", "of_four", "of_nine"),
    [
        (10, 21, "", "stay"),
        (10, 22, "", "stay"),
        (10, 20, "W", "W"),
        (10, 23, "E", "E"),
        (3, 24, "N", "N"),
        (5, 29, "N", "NE"),
        (14, 11, "W", "SW"),
        (17, 42, "E", "SE"),
    ],
)
def test_a_click_is_the_step_that_leads_most_nearly_to_it(row, column, of_four, of_nine):
    meanings = [Steps(FIELD, (10, 21), it).meaning(keys.click(row, column)) for it in (FOUR, NINE)]
    assert meanings == [of_four, of_nine]


def test_other_keys_and_clicks_off_the_field_are_left_alone():
    steps, outside = Steps(FIELD, (10, 21), FOUR), keys.click(18, 21)
    assert [steps.meaning(key) for key in ("x", outside)] == ["x", outside]
    assert len(steps.clicks) == 15 * 40 and keys.click(17, 42) in steps.clicks


def test_the_squares_beside_the_player_are_buttons_as_far_as_the_field_goes():
    console, steps = Console(HeadlessTerminal([])), Steps(FIELD, (3, 3), NINE)
    steps.draw(console)
    assert console.buttons[2][:7] == [None, None, "stay", "stay", "E", "E", None]
    assert console.key_at(4, 6) == "SE" and not any(console.buttons[1])
    assert {(it.row, it.column) for it in steps.arrows()} == {(3, 5.5), (4, 3.5), (4, 5.5)}
