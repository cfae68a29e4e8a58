import pytest

from shared.art.svg import nothing
from shared.screen.cells import Area
from shared.screen.sprites import Sprite
from shared.terminals.window.grid import Grid


@pytest.mark.parametrize(
    ("window", "filled"),
    [
        ((720, 400), (0, 0, 720, 400)),
        ((1600, 1200), (0, 0, 1600, 1200)),
        ((2000, 400), (640, 0, 720, 400)),
        ((800, 2000), (0, 700, 800, 600)),
        ((80, 25), (0, 0, 80, 25)),
        ((80, 400), (0, 175, 80, 50)),
    ],
)
def test_the_cells_fill_any_window_from_vgas_shape_to_4_by_3_and_are_centred_in_others(
    window, filled
):
    assert Grid.filling(*window).rect_of(Area(1, 1, 25, 80)) == filled


@pytest.mark.parametrize("window", [(2000, 400), (800, 2000)])
def test_a_click_on_any_corner_of_a_cell_is_in_that_cell(window):
    grid = Grid.filling(*window)
    cell = grid.rect_of(Area(3, 7, 1, 1))
    for x, y in (cell.topleft, (cell.right - 1, cell.bottom - 1)):
        assert grid.point_at(x, y) == pytest.approx((3, 7), abs=0.49)


def test_the_smallest_sprite_is_one_pixel():
    assert Grid.filling(640, 400).rect_around(Sprite("speck", nothing, (), 1, 1, 0, 0)) == (
        4,
        8,
        1,
        1,
    )
