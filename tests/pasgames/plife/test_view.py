from pasgames.plife.colony import Colony
from pasgames.plife.rules import parse_rule
from shared.screen.colours import LIGHT_BLUE


def test_the_plane_shows_the_cells_on_its_edges_and_none_beyond(play, dish):
    dish.is_endless, dish.middle = True, (19, 40)  # rows 0 to 37, and columns 0 to 79
    dish.cells = Colony({(0, 0), (37, 79), (-1, 70), (38, 75), (10, -1), (10, 80)})
    played = play("plife", "", "--charset", "ascii")
    marks = {
        (row, column): glyph
        for row in range(1, 22)
        for column, glyph in enumerate(played.line(row), 1)
        if glyph in ",'"
    }
    assert marks == {(2, 1): "'", (20, 80): ","}


def test_the_window_shows_the_newly_dead_in_a_run_but_not_while_planting(play):
    def dead(keys):
        art = play("plife", keys, patience=0).screen.art[5][5]
        return art.draw(640, 192, *art.arguments).colours.count(LIGHT_BLUE)

    assert (dead("g<Enter>"), dead("gn")) == (2, 0)


def test_long_figures_give_way_to_the_title_and_keep_the_generation(play, dish):
    dish.is_endless, dish.rule, dish.zoom = True, parse_rule("B12345678/S012345678"), 2**20
    dish.age = 1_000_000_000
    title = play("plife", "").status
    assert title.startswith("PLIFE  The game of Life ")
    assert title.endswith("  1:1048576  Cells 0  Generation 1000000000")
