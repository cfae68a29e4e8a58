"""A colony kept as tiles, against a plain set of cells."""

from hypothesis import given, settings
from hypothesis import strategies as st

from pasgames.plife.colony import Colony
from pasgames.plife.rules import LIFE, bounds
from tests.pasgames.plife.test_hashlife import RULES

# Close to the tiles' edges, so that many cells have neighbours in other tiles.
NEAR_AN_EDGE = st.builds(lambda tile, by: 32 * tile + by, st.integers(-1, 1), st.integers(-2, 1))
CELLS = st.sets(st.tuples(NEAR_AN_EDGE, NEAR_AN_EDGE), min_size=20) | st.sets(
    st.tuples(st.integers(-200, 200), st.integers(-200, 200))
)


@settings(max_examples=60)
@given(CELLS, RULES)
def test_a_step_agrees_with_the_plain_rule(cells, other_rule):
    for rule in LIFE, other_rule:
        assert Colony(cells).stepped(rule) == Colony(rule.step(cells))


@settings(max_examples=30)
@given(CELLS, CELLS)
def test_it_is_a_set_with_bounds(cells, others):
    colony = Colony(cells)
    assert (set(colony), len(colony), colony.bounds()) == (cells, len(cells), bounds(cells))
    assert {it for it in others if it in colony} == cells & others
    assert colony.toggled(others) == Colony(cells ^ others) and not colony.toggled(cells).tiles


@settings(max_examples=30)
@given(CELLS)
def test_the_squares_that_hold_a_cell_at_every_zoom(cells):
    rows, columns = range(-33, 2), range(-1, 33)
    for side in (1, 2, 16, 32, 128):
        held = {(row // side, column // side) for row, column in cells}
        in_view = {(row, column) for row, column in held if row in rows and column in columns}
        assert Colony(cells).squares(side, rows, columns) == in_view


def test_the_bounds_come_from_the_outermost_cells_of_the_outermost_tiles():
    cells = {(20, 110), (200, 110), (96, 20), (127, 200), (64, 25), (110, 96), (25, 64), (110, 127)}
    assert Colony(cells).bounds() == bounds(cells) == (range(20, 201), range(20, 201))
