import re
from types import SimpleNamespace

import pytest

from proker.screens.table.gold import bullion, coins, cover_with_gold
from proker.screens.table.scene import RICHES
from shared.art.svg import nothing


@pytest.mark.parametrize(
    ("money", "drawn"),
    [
        (0, [nothing]),
        (16, [coins, coins, coins, nothing]),
        (500, [bullion, nothing]),
        (99_999, [bullion, *[coins] * 5]),
    ],
)
def test_the_pieces_of_a_heap_fill_its_place_side_by_side(money, drawn):
    pieces = []
    cover_with_gold(SimpleNamespace(cover=pieces.append), RICHES, money)
    columns = [at for it in pieces for at in range(it.area.left, it.area.right + 1)]
    assert columns == list(range(RICHES.left, RICHES.right + 1))
    assert [it.draw for it in pieces] == drawn


@pytest.mark.parametrize(
    ("draw", "arguments", "across"), [(bullion, [((0, 0), (1, 0))], 106), (coins, [1, 5], 22)]
)
def test_gold_shrinks_to_fit_a_narrow_place(draw, arguments, across):
    scale = float(re.search(r"scale\(([\d.]+)", draw(20, 96, *arguments))[1])
    assert 16 < scale * across <= 20
