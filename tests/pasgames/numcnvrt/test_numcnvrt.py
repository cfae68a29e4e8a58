import re

import pytest

from pasgames import numcnvrt
from shared.errors import Refused
from tests.pasgames.playing import said


def test_number_bases():
    assert [numcnvrt.written(43, base) for base in (2, 8, 10, 16)] == ["101011", "53", "43", "2B"]
    assert numcnvrt.parse_answer("02b", 16) == 43
    with pytest.raises(Refused, match="0 to 7"):
        numcnvrt.parse_answer("18", 8)


def test_every_digit_of_every_base_is_taken():
    for base in numcnvrt.BASES:
        digits = "0123456789abcdef"[:base]
        assert [numcnvrt.parse_answer(it, base) for it in digits] == list(range(base))


@pytest.mark.parametrize(("error", "score"), [(0, 5), (1, 0)])
def test_numcnvrt(play, error, score):
    def keys(console):
        yield "2 9<Enter>"
        for _ in range(5):
            yield f"{int(re.search('[01]{5}', console.line(23))[0], 2) + error:o}<Enter>"

    assert f"{score} out of 5" in said(play("numcnvrt", keys))
