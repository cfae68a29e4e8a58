import pytest

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.terminals.headless import HeadlessTerminal
from shared.terminals.mouse import Mouse
from shared.widgets.steps import Steps

FIELD = Area(3, 3, 15, 40)
FOUR = {(-1, 0): "N", (1, 0): "S", (0, -1): "W", (0, 1): "E"}
NINE = FOUR | {(-1, 1): "NE", (1, 1): "SE", (1, -1): "SW", (-1, -1): "NW", (0, 0): "stay"}


def next_key(moves, *typed):
    return Steps(FIELD, (10, 21), moves).next_key(Console(HeadlessTerminal(typed)))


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
    press = keys.point(keys.PRESS, row, column)
    assert [next_key(it, press) for it in (FOUR, NINE)] == [of_four or press, of_nine]


def test_letting_go_is_no_step_and_other_keys_are_left_to_the_game():
    outside = keys.click(18, 21)
    assert next_key(FOUR, keys.point(keys.RELEASE, 3, 21), "x") == "X"
    assert next_key(FOUR, outside) == outside


def test_quick_clicks_on_one_spot_all_count_though_the_field_changes():
    mouse, console = Mouse(), Console(HeadlessTerminal([]))

    def press(screen, seconds):
        screen.write(10, 3, "#" * len(steps))
        return mouse.key_for(keys.Pointer(keys.PRESS, 10, 40), screen) or "dropped"

    console.terminal.read, steps = press, []
    for _ in range(3):
        steps.append(Steps(FIELD, (10, 21), FOUR).next_key(console))
    assert steps == ["E"] * 3


def test_the_squares_beside_the_player_are_buttons_as_far_as_the_field_goes():
    console, steps = Console(HeadlessTerminal([])), Steps(FIELD, (3, 3), NINE)
    steps.draw(console)
    assert console.buttons[2][:7] == [None, None, "stay", "stay", "E", "E", None]
    assert console.key_at(4, 6) == "SE" and not any(console.buttons[1])
    assert {(it.row, it.column) for it in steps.arrows()} == {(3, 5.5), (4, 3.5), (4, 5.5)}
