import pytest

from pasgames.plife.dish import PLANE, Dish


@pytest.mark.parametrize(("rows", "zoom"), [(2 * PLANE.height - 1, 1), (2 * PLANE.height + 1, 2)])
def test_a_tall_colony_is_fitted_at_the_closest_zoom_that_shows_it(rows, zoom):
    dish = Dish({(1, 1), (rows, 1)}, is_endless=True)
    dish.fit()
    assert dish.zoom == zoom
