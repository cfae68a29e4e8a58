import pytest

from pasgames.plife.brush import Brush
from pasgames.plife.colony import Colony
from pasgames.plife.dish import Dish, generation
from pasgames.plife.planting import GLIDER as GLIDER_CELLS
from shared.screen.keys import DRAG, GRAB, PRESS, PULL, RELEASE, Pointer, point
from tests.driver import clicking
from tests.pasgames.playing import said


def test_only_the_first_field_has_edges(play):
    assert "is stable" in play("plife", "g<Enter>").text
    assert "Cells 5  Generation 201" in play("plife", "wg<Enter><Wait*200>", patience=0).status


def test_an_empty_field_is_not_saved(play):
    assert "nothing to save" in play("plife", "s").text


def test_speed_clicks_and_clearing(play):
    assert "Generation 30" in play("plife", "wg>>><Enter><Wait*2>", patience=0).status
    for clicks, population in enumerate((0, 1, 2, 1, 0)):
        assert f"Cells {population}" in play("plife", "<Click:5,9>" * clicks).text
    assert "Cells 0" in play("plife", clicking("g", ["C Clear"])).text


def test_life():
    block_of_four = Colony({(1, 1), (1, 2), (2, 1), (2, 2)})
    assert generation(block_of_four) == block_of_four
    colony = glider = Colony((5 + down, 5 + across) for down, across in GLIDER_CELLS)
    for _ in range(4):
        colony = generation(colony)
    assert colony == {(row + 1, column + 1) for row, column in glider}
    assert generation(Colony({(1, 1), (1, 2), (1, 3)})) == {(1, 2), (2, 2)}


def test_plife(play):
    square = "1,1<Enter> 1<Space>2<Enter> 2<Enter>1<Enter> <Right><Space> 5,5<Enter>5,5<Enter>"
    stable = play("plife", f"{square} 0,0<Enter>")
    assert "stable at generation 1" in said(stable) and "Cells 4" in stable.text
    assert "died out" in said(play("plife", "<Space><Enter>"))
    assert "Stopped at generation 4" in said(play("plife", "g<Enter><Wait*3>x", patience=0))


def test_enter_after_enter_loses_no_colony(play):
    keys = "g<Enter><Wait*3><Enter><Enter>"
    assert "U brings the last colony back" in said(play("plife", keys, patience=0))
    assert "Cells 5" in play("plife", f"{keys}<Enter><Enter>u", patience=0).text
    assert "No colony" in said(play("plife", "u"))


def test_bringing_back_swaps_the_two_colonies_with_their_fields(play):
    assert "Cells 5" in play("plife", "gl<Down*11><Enter>u").text
    assert "B36/S23  Cells 12  Generation 0" in play("plife", "gl<Down*11><Enter>uu").status
    assert "Generation 2" in play("plife", "wgnncu").status


def brushed(dish, *moves):
    brush = Brush(dish)
    for move in moves:
        brush.move(Pointer(*move))
    return dish


def test_in_the_window_a_click_plants_the_cell_that_is_drawn_under_it(play, dish):
    field = play("plife", "", "--window").screen.art[10][10].area
    assert field.height > 15
    places = [(1, 1), (2, 9), (13, 40), (24, 80)]
    clicks = (
        point(PRESS, field.top - 0.5 + (row - 0.5) * field.height / 24, column)
        for row, column in places
    )
    play("plife", "".join(clicks), "--window")
    assert dish.cells == set(places)


def test_a_drag_draws_an_unbroken_line_or_rubs_one_out():
    dish = brushed(Dish(), (PRESS, 2.7, 1.1), (DRAG, 5.2, 4.1), (RELEASE, 9, 9), (DRAG, 9, 9))
    assert dish.cells == {(n, n) for n in range(1, 5)} and dish.cursor == (4, 4)
    assert brushed(dish, (PRESS, 3.6, 2.1), (DRAG, 4.4, 3.1)).cells == {(1, 1), (4, 4)}


def test_a_drag_in_a_terminal_keeps_its_half_and_stops_at_the_edge():
    assert brushed(Dish(), (PRESS, 4, 7), (DRAG, 4, 8)).cells == {(3, 7), (3, 8)}
    assert brushed(Dish(), (PRESS, 14, 7), (DRAG, 20, 7)).cells == {(23, 7), (24, 7)}
    assert brushed(Dish(Colony({(3, 7)})), (PRESS, 4, 7), (DRAG, 4, 8)).cells == {
        (3, 7),
        (4, 7),
        (4, 8),
    }


def test_a_drag_that_begins_outside_the_dish_draws_nothing():
    assert brushed(Dish(), (PRESS, 16, 7), (DRAG, 10, 7)).cells == set()


@pytest.mark.parametrize(("action", "cursor"), [(PRESS, (10, 44)), (GRAB, (12, 40))])
def test_zoomed_out_only_the_left_button_moves_the_cursor(action, cursor):
    assert brushed(Dish(is_endless=True, zoom=2), (action, 11, 43)).cursor == cursor


@pytest.mark.parametrize(("zoom", "press", "drag"), [(1, GRAB, PULL), (2, PRESS, DRAG)])
def test_the_plane_follows_the_pointer(zoom, press, drag):
    dish = brushed(Dish(is_endless=True, zoom=zoom), (press, 9, 9), (drag, 10, 11), (drag, 11, 12))
    assert (dish.middle, dish.cells) == ((12 - 4 * zoom, 40 - 3 * zoom), set())


def test_the_wheel_zooms_out_from_the_first_field_and_in_again(play):
    def wheel(*turns):
        return lambda console: (console.mouse_use.wheel[is_down] for is_down in turns)

    assert "1:4" in play("plife", wheel(True, True, True)).status
    assert "1:2" in play("plife", wheel(True, True, True, False)).status


def test_a_whole_visit_by_clicks_alone(play, tmp_path):
    steps = [["L Library"], ["Glider  "], ["J Jump"], ["1,000"], ["S Save"], ["colony.rle"]]
    steps += [["Enter Run"], "<Wait>", ["Space Stop"], ["Esc Leave"]]
    played = play("plife", clicking(*steps), patience=0)
    assert played.ended and played.showed("Stopped at generation 1002")
    assert (tmp_path / "colony.rle").exists()


@pytest.mark.parametrize("planting", ["r", "g", "<Space>", "<Point:press,5,5>"])
def test_the_word_that_the_field_is_clear_lasts_as_long_as_it_is_true(play, planting):
    assert "Cleared" in play("plife", "gc<Left>").message
    for clearing in ("gc", "c"):
        assert not play("plife", clearing + planting).message
