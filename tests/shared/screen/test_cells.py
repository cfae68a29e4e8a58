from itertools import product

from shared.screen.cells import Area, Art, Screen
from shared.screen.sprites import Mosaic, Sprite

EVERY_CELL = list(product(range(1, 26), range(1, 81)))


def marked(layer):
    assert [len(row) for row in layer] == [80] * 25
    return {(row, column) for row, column in EVERY_CELL if layer[row - 1][column - 1]}


def test_an_area_holds_its_edges_and_nothing_beyond():
    held = {cell for cell in EVERY_CELL if Area(2, 5, 3, 4).contains(*cell)}
    assert held == set(product((2, 3, 4), (5, 6, 7, 8)))


def test_an_inset_comes_in_from_every_side():
    assert Area(2, 5, 10, 20).inset() == Area(3, 6, 8, 18)
    assert Area(2, 5, 10, 20).inset(2, -3) == Area(4, 2, 6, 26)


def test_control_codes_never_reach_the_screen():
    screen = Screen()
    screen.write(1, 1, "a\x1b[2J\x9b\n漢\x7f~")
    assert screen.text().strip() == "a?[2J????~"


def test_writing_is_clipped_at_the_edges_and_noted():
    for row, column in product((0, 1, 25, 26), (-9, -3, -2, 0, 1, 77, 78, 80, 81, 83)):
        screen = Screen()
        screen.write(row, column, "abcd")
        wanted = {(row, column + at): letter for at, letter in enumerate("abcd")}
        shown = "".join(screen.line(row) for row in range(1, 26))
        assert shown == "".join(wanted.get(cell, " ") for cell in EVERY_CELL)
        assert screen.clipped == (None if row in (1, 25) and column in (1, 77) else "abcd")


def test_text_too_wide_for_the_area_that_it_is_centred_in_is_noted():
    screen = Screen()
    screen.centre(1, "four", within=Area(1, 9, 1, 4))
    assert screen.clipped is None
    screen.centre(1, "fives", within=Area(1, 9, 1, 4))
    assert screen.clipped == "fives"


def test_a_button_is_clipped_at_the_edges():
    for top, left in product((-5, -1, 0, 1, 25, 26), (-5, -1, 0, 1, 80, 81)):
        screen = Screen()
        screen.button(Area(top, left, 2, 2), "k")
        covered = set(product((top, top + 1), (left, left + 1)))
        assert marked(screen.buttons) == covered.intersection(EVERY_CELL)


def test_writing_takes_away_the_button_and_the_picture_of_those_cells_alone():
    screen, area = Screen(), Area(1, 1, 2, 2)
    screen.button(area, "k")
    screen.cover(Art(area, str))
    screen.write(2, 2, "x")
    assert marked(screen.buttons) == marked(screen.art) == {(1, 1), (1, 2), (2, 1)}
    screen.forget_buttons()
    assert not marked(screen.buttons)


def test_a_still_picture_in_place_of_a_scene_has_none_of_its_sprites():
    screen, art = Screen(), Art(Area(1, 1, 2, 2), str)
    ball = Sprite("ball", str, (), 1, 1, 1, 1)
    screen.scene(art, [ball])
    assert screen.sprites == {art.area: (ball,)}
    screen.cover(art)
    assert not screen.sprites


def test_a_mosaics_tiles_stand_apart_unless_it_says_otherwise():
    assert Mosaic(2, bytes(4)).gap
