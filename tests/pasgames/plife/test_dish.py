import pytest

from pasgames.plife.colony import Colony
from pasgames.plife.dish import PLANE, Dish, is_inside


@pytest.mark.parametrize(("rows", "zoom"), [(2 * PLANE.height - 1, 1), (2 * PLANE.height + 1, 2)])
def test_a_tall_colony_is_fitted_at_the_closest_zoom_that_shows_it(rows, zoom):
    dish = Dish(Colony({(1, 1), (rows, 1)}), is_endless=True, zoom=8)
    dish.fit()
    assert dish.zoom == zoom


def test_the_first_field_is_24_by_80():
    for holds in (is_inside, Dish().shows):
        assert holds((1, 1)) and holds((24, 80))
        assert not any(map(holds, [(0, 1), (1, 0), (25, 80), (24, 81)]))


def test_the_speed_goes_by_notches_from_1_to_300():
    dish, speeds = Dish(), []
    for key in "<<<<>>>>>>>":
        dish.adjust(key)
        speeds.append(dish.speed)
    assert speeds == [5, 2, 1, 1, 2, 5, 10, 20, 60, 300, 300]


def test_the_widest_view_just_holds_the_longest_jump_and_the_closest_is_cell_for_cell():
    dish, both_ways = Dish(is_endless=True), 2 * 1_000_000_000
    for _ in range(50):
        dish.adjust("Z")
    assert both_ways <= 2 * PLANE.height * dish.zoom < 2 * both_ways
    for _ in range(50):
        dish.adjust("X")
    assert dish.zoom == 1


def test_the_cursor_stays_put_until_the_view_leaves_it():
    dish = Dish(is_endless=True, cursor=(10, 10))
    dish.pan(0, 10)
    assert dish.cursor == (10, 10)
    dish.pan(0, 1)
    assert dish.cursor == (12, 51)
    dish = Dish(is_endless=True, cursor=(12, 100), zoom=2)
    dish.adjust("X")
    assert dish.cursor == (12, 40)


def test_the_chart_has_a_population_for_each_column_of_the_screen():
    dish = Dish(Colony({(5, 5), (5, 6), (5, 7)}))
    for _ in range(90):
        dish.step()
    assert dish.history == [3] * 80


@pytest.mark.parametrize(
    ("cell", "is_endless", "cursor"), [((500, 500), True, (500, 500)), ((3, 3), False, (12, 40))]
)
def test_a_colony_comes_back_in_view_and_only_once(cell, is_endless, cursor):
    dish = Dish(Colony({cell}), is_endless=is_endless, cursor=(-99, -99), middle=(-99, -99), zoom=4)
    dish.clear()
    dish.bring_back()
    assert (dish.cells, dish.cursor, dish.zoom, dish.formers) == ({cell}, cursor, 1, [])
