import pytest

from pasgames.plife.colony import Colony
from pasgames.plife.planting import parse_pair
from pasgames.plife.rules import parse_rule
from shared.errors import Refused
from shared.screen.keys import paste
from tests.pasgames.playing import said


def test_a_row_or_column_is_at_most_a_billion_either_way():
    assert parse_pair("-1000000000 1000000000") == (-(10**9), 10**9)
    for text in ("-1000000001 0", "0 1000000001"):
        with pytest.raises(Refused):
            parse_pair(text)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1,<Enter>", "Type a row and a column, such as 12 40."),
        ("k", "Use digits, the arrows, Space, Enter, or one of the letters shown."),
        ("gg", "There is no room for a glider here. Move the cursor first."),
        ("gcu", "The last colony is back."),
        ("w", "The plane is endless."),
        ("wgw", "The field is 24 by 80."),
        ("wz", "The plane is endless."),
        ("wx", "That is the closest view."),
        ("wgff", "The whole colony is in view."),
        (">>>>", "That is the fastest."),
        ("<Less*4>", "That is the slowest."),
    ],
)
def test_what_a_key_says(play, keys, words):
    assert said(play("plife", keys)) == words


@pytest.mark.parametrize(
    ("is_endless", "cells", "cursor"), [(False, 0, (1, 1)), (True, 5, (25, 81))]
)
def test_only_the_first_field_cuts_a_glider_and_wraps_the_cursor(
    play, dish, is_endless, cells, cursor
):
    dish.is_endless, dish.cursor = is_endless, (24, 80)
    dish.middle = dish.cursor
    play("plife", "g<Down><Right>")
    assert (len(dish.cells), dish.cursor) == (cells, cursor)


def test_the_view_follows_the_cursor_to_a_far_cell(play, dish):
    play("plife", "w100,200<Enter>")
    assert dish.cells == {dish.middle} == {(100, 200)}


@pytest.mark.parametrize(("cells", "rule"), [({(1, 1), (25, 1)}, "Life"), ({(1, 1)}, "HighLife")])
def test_the_first_field_takes_back_only_life_that_fits_it(play, dish, cells, rule):
    dish.cells, dish.rule, dish.is_endless = Colony(cells), parse_rule(rule), True
    assert said(play("plife", "w")) == "This colony does not fit the first field. C clears it."
    assert dish.is_endless


@pytest.mark.parametrize(("place", "row", "column"), [((3, 4), 3, 4), ((-3, 4), 12, 40)])
def test_the_cursor_comes_back_from_the_plane_to_its_place_or_the_middle(
    play, dish, place, row, column
):
    dish.is_endless, dish.cursor = True, place
    assert play("plife", "w").status.endswith(f"Cursor at row {row}, column {column}")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("<Down><Space><Right><Space><Down><Space><Enter>y", "A new field."),
        ("<Down><Enter>y", "Plant cells"),
        ("gc<Down><Space><Enter>e", "Plant cells"),
    ],
)
def test_after_a_run_planting_begins_again_in_the_middle(play, keys, words):
    played = play("plife", keys)
    assert "Cursor at row 12, column 40" in played.status and said(played).startswith(words)


def test_a_long_pair_is_never_cut_to_another(play, dish):
    play("plife", "w-100000,2000009<Backspace><Enter>")
    assert dish.cells == {(-100_000, 200_000)}
    assert "Type a row" in play("plife", f"1,{'2' * 40}<Enter>").message


@pytest.mark.parametrize("odd_line", ["clear", "-"])
def test_a_paste_gives_pairs_and_never_commands(play, dish, odd_line):
    played = play("plife", "w" + paste(f" 1 2\n3,4\n{odd_line}\n5 6\n"))
    assert dish.cells == {(1, 2), (3, 4)} and "row" in played.message


def test_a_colony_outlasts_several_that_replace_it(play, dish):
    play("plife", "<Space> l<Enter> l<Down><Enter> l<Down*2><Enter> uuu")
    assert dish.cells == {(12, 40)} and len(dish.formers) == 3
