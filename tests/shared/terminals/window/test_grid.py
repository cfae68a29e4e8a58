import pytest

from shared.screen.cells import Area
from shared.terminals.window.grid import Grid


@pytest.mark.parametrize(
    ("window", "filled"),
    [
        ((720, 400), (0, 0, 720, 400)),
        ((1600, 1200), (0, 0, 1600, 1200)),
        ((2000, 400), (640, 0, 720, 400)),
        ((800, 2000), (0, 700, 800, 600)),
    ],
)
def test_the_cells_fill_any_window_from_vgas_shape_to_4_by_3_and_are_centred_in_others(
    window, filled
):
    assert Grid(*window).rect_of(Area(1, 1, 25, 80)) == filled
