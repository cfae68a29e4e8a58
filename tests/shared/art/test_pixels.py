from itertools import product

from shared.art.pixels import Canvas, paint, picture
from shared.console import Console
from shared.screen.colours import BLUE, GREEN, RED
from shared.screen.display import Display
from shared.terminals.headless import HeadlessTerminal


def inked(canvas):
    rows = canvas.picture()
    assert list(map(len, rows)) == [3, 3]
    return {(x, y) for x, y in product(range(3), range(2)) if rows[y][x] == RED}


def test_whatever_falls_off_a_canvas_is_cut_off():
    for left, top in product(range(-3, 5), repeat=2):
        filled, stamped = Canvas(3, 2), Canvas(3, 2)
        filled.rectangle(left, top, 2, 2, RED)
        stamped.stamp(left, top, picture("rr rr"))
        square = set(product((left, left + 1), (top, top + 1)))
        assert inked(filled) == inked(stamped) == square & set(product(range(3), range(2)))


def test_without_half_blocks_a_cell_shows_whichever_pixel_is_not_the_ground():
    console = Console(HeadlessTerminal([], Display(charset="ascii")))
    paint(console, 1, 1, picture("r.r. .gg."), BLUE)
    assert console.line(1).isspace()
    assert [style.bg for _, style in console.rows[0][:4]] == [RED, GREEN, RED, BLUE]
