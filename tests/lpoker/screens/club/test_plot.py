from types import SimpleNamespace

import pytest

from lpoker.screens.club.plot import Plot
from shared.screen.cells import Area
from shared.screen.colours import DARK_GREY
from tests.golden import pictures_of
from tests.lpoker.screens.tables import words


def plotted(desk, curves):
    standings = [SimpleNamespace(curve=curve) for curve in curves]
    season = SimpleNamespace(standings=standings, evenings=[SimpleNamespace(title="Friday")])
    Plot(season, "$").draw(desk.console, Area(10, 12, 12, 67), 0)
    return desk.console.snapshot()


@pytest.mark.parametrize(
    ("others", "in_cells", "in_art"), [(5, True, 5), (6, False, 6), (20, False, 19)]
)
def test_the_other_players_lines_are_drawn_while_there_is_room(desk, others, in_cells, in_art):
    screen = plotted(desk, [(0, 100), *[(0, -100)] * others])
    assert any(style.fg == DARK_GREY for row in screen.rows for _, style in row) == in_cells
    assert len(pictures_of(screen)[0].arguments[1]) == in_art


def test_a_long_label_stays_left_of_the_plot(desk):
    plotted(desk, [(0, 100_000_000), (0, -100_000_000)])
    assert (
        desk.console.line(10)[:11] == "║+$1,000,0 "
        and words(desk.console, 21, 2, 11) == "-$1,000,0"
    )
