from random import Random

import pytest

from shared.screen.colours import BLACK, WHITE
from shared.widgets.qr_code import draw_code
from tests.shared.widgets.consoles import littered


@pytest.mark.parametrize(("size", "top", "left"), [(21, 14, 30), (45, 2, 18)])
def test_each_module_is_half_a_cell_and_the_code_is_in_the_middle_of_24_rows(size, top, left):
    chance, console = Random(1), littered()
    code = tuple(tuple(chance.choices((BLACK, WHITE), k=size)) for _ in range(size))
    draw_code(console, code)
    dark = {
        (2 * row + half - top, column - left)
        for row, cells in enumerate(console.rows)
        for column, (glyph, style) in enumerate(cells)
        for half, block in enumerate("▀▄")
        if (style.fg if glyph == block else style.bg) == BLACK
    }
    assert dark == {(y, x) for y in range(size) for x in range(size) if code[y][x] == BLACK}
