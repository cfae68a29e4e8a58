import re
from itertools import chain

import pytest

from pasgames.numcnvrt import rules
from shared.errors import Refused
from tests.driver import click_on
from tests.pasgames.playing import said


def test_number_bases():
    assert [rules.written(43, base) for base in (2, 8, 10, 16)] == ["101011", "53", "43", "2B"]
    assert rules.parse_answer("02b", 16) == 43
    with pytest.raises(Refused, match="0 to 7"):
        rules.parse_answer("18", 8)


def test_every_digit_of_every_base_is_taken():
    for base in rules.BASES:
        digits = "0123456789abcdef"[:base]
        assert [rules.parse_answer(it, base) for it in digits] == list(range(base))


@pytest.mark.parametrize(("error", "score"), [(0, 5), (1, 0)])
def test_numcnvrt(play, error, score):
    def keys(console):
        yield "2 9<Enter>"
        for _ in range(5):
            yield f"{int(re.search('[01]{5}', console.line(23))[0], 2) + error:o}<Enter>"

    assert f"{score} out of 5" in said(play("numcnvrt", keys))


@pytest.mark.parametrize("drill", rules.DRILLS)
def test_a_round_by_clicks_alone(play, drill):
    def press(console, key):
        row = next(row for row in range(12, 21) if key in console.buttons[row - 1])
        return f"<Click:{row},{console.buttons[row - 1].index(key) + 1}>"

    def keys(console):
        yield click_on(console, str(drill))
        for _ in range(5):
            on_the_pad = {key for row in console.buttons[11:20] for key in row if key}
            assert on_the_pad == {*"0123456789ABCDEF"[: drill.wanted], "<Enter>"}
            number = int(console.line(23).split()[3], drill.given)
            for key in (*rules.written(number, drill.wanted), "<Enter>"):
                yield press(console, key)

    screen = play("numcnvrt", keys)
    assert "5 out of 5" in said(screen) and "* * * * *" in screen.text


def test_the_last_answer_is_marked_too_and_no_button_takes_the_place_of_ok(play):
    asking, done = (play("numcnvrt", "1" + "1<Enter>" * count) for count in (4, 5))
    assert re.fullmatch(r"No: \w+ is \d+\. You scored 0 out of 5\.", said(done))
    pairs = zip(*(chain(*it.screen.buttons[11:20]) for it in (asking, done)), strict=True)
    assert {after for before, after in pairs if before == "<Enter>"} == {None}
