import re
from math import comb

from pasgames import pascal
from shared.widgets.pager import visible_part


def test_pascal_does_not_overflow():
    assert list(pascal.rows(70)) == [[comb(r + k, k) for k in range(70 - r)] for r in range(70)]
    assert list(pascal.triangle(2, 4)) == ["****", "* *", "**", "*"]


def test_no_number_is_ever_shown_in_part(play):
    line = " ".join(map(str, range(100, 200)))
    for shift in range(0, 60, 7):
        part = visible_part(line, shift, 40)
        assert {len(it) for it in re.findall("[0-9]+", part)} == {3}
        assert (part[0] == "◄", part[-1], len(part)) == (shift > 0, "►", 40)
    assert "92378" in play("pascal", "0<Enter>20<Enter><Down*9><Right*10>").line(21)


def test_pascal_pages(play):
    assert "Page 2, the last" in play("pascal", "2<Enter>40<Enter><Space><Space>").line(23)
    assert "1 3 6" in play("pascal", "0<Enter>5<Enter>").text
