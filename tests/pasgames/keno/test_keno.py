from math import comb
from random import Random

import pytest

from pasgames import keno
from shared.errors import Refused
from tests.driver import clicking


def test_keno_marking():
    assert keno.marked({1, 2}, "2, 80 7") == {1, 7, 80}
    for typed in ("81", "5 5", "1 2 3 4 5 6 7 8 9"):
        with pytest.raises(Refused):
            keno.marked(set(), typed)


@pytest.mark.parametrize(
    ("hits", "cents"), [(4, 0), (5, 1000), (6, 10_000), (7, 220_000), (8, 2_500_000)]
)
def test_keno_prizes(hits, cents):
    assert keno.prize(set(range(1, 9)), range(1, hits + 1)) == cents


def test_keno_takes_eight_spots_and_no_more():
    assert len(keno.marked({1, 2}, "3 4 5 6 7 80")) == 8
    with pytest.raises(Refused, match="more than 8"):
        keno.marked({1, 2}, "3 4 5 6 7 8 9")


def test_keno_returns_73_4_percent():
    won = sum(
        comb(8, hits) * comb(72, 20 - hits) * keno.prize(set(range(1, 9)), range(1, hits + 1))
        for hits in range(9)
    )
    assert round(won / comb(80, 20) / keno.PRICE, 3) == 0.734


def test_a_click_is_as_good_as_typing(play):
    clicked = play("keno", clicking(["33"], ["47"], ["33"]), seed=7)
    assert clicked.text == play("keno", "47<Enter>", seed=7).text


def test_keno(play):
    balls = Random(1).sample(range(1, 81), 20)
    won = play("keno", ",".join(map(str, balls[:8])) + "<Enter>")
    assert "$24,998.80" in won.line(1)
    misses = [number for number in range(1, 81) if number not in balls][:8]
    assert "-$1.20" in play("keno", "<Enter>".join(map(str, misses)) + "<Enter>").line(1)
