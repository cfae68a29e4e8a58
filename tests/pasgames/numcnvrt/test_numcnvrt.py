import re
from itertools import chain

import pytest

from pasgames.kit.view import BAD, GOOD, MESSAGE_ROW
from pasgames.numcnvrt import rules
from pasgames.numcnvrt.game import RECORD
from shared.art import tunes
from shared.errors import Refused
from tests.driver import Bars, click_on


def test_number_bases():
    assert [rules.written(43, base) for base in (2, 8, 10, 16)] == ["101011", "53", "43", "2B"]
    assert rules.parse_answer("02b", 16) == 43
    assert rules.parse_answer("76543210", 8) == 0o76543210
    with pytest.raises(Refused, match="0 to 7"):
        rules.parse_answer("18", 8)


def test_every_digit_of_every_base_is_taken():
    for base in rules.BASES:
        digits = "0123456789abcdef"[:base]
        assert [rules.parse_answer(it, base) for it in digits] == list(range(base))


@pytest.mark.parametrize(("score", "tone"), [(2, BAD), (3, GOOD)])
def test_each_answer_and_the_score_are_shown_and_heard_as_good_or_bad(play, score, tone):
    tones = []

    def keys(console):
        yield "2 9<Enter>"
        for error in [0] * score + [1] * (5 - score):
            yield f"{int(re.search('[01]{5}', Bars(console).prompt)[0], 2) + error:o}<Enter>"
            tones.append(console.rows[MESSAGE_ROW - 1][1][1])

    played = play("numcnvrt", keys)
    assert f"{score} out of 5" in played.message
    assert tones == [GOOD] * score + [BAD] * (4 - score) + [tone]
    assert played.terminal.tunes == [tunes.MATCH] * score + [tunes.MISS] * (5 - score)


def test_a_best_is_cheered_from_four_right():
    assert [RECORD.is_proud(right == 5, right) for right in (3, 4, 5)] == [False, True, True]


def test_the_menu_comes_back_without_the_last_score(play):
    assert "Right" not in play("numcnvrt", "1" + "1<Enter>" * 5 + "y").status


def test_a_question_has_five_bits_two_octal_digits_or_a_byte(play):
    asked = [play("numcnvrt", key).prompt.split()[3] for key in "12345"]
    assert list(map(len, asked)) == [5, 5, 2, 8, 2]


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
            number = int(Bars(console).prompt.split()[3], drill.given)
            for key in (*rules.written(number, drill.wanted), "<Enter>"):
                yield press(console, key)

    screen = play("numcnvrt", keys)
    assert "5 out of 5" in screen.message and "* * * * *" in screen.text


def test_the_last_answer_is_marked_too_and_no_button_takes_the_place_of_ok(play):
    asking, done = (play("numcnvrt", "1" + "1<Enter>" * count) for count in (4, 5))
    assert re.fullmatch(r"No: \w+ is \d+\. You scored 0 out of 5\.", done.message)
    pairs = zip(*(chain(*it.screen.buttons[11:20]) for it in (asking, done)), strict=True)
    assert {after for before, after in pairs if before == "<Enter>"} == {None}


@pytest.mark.parametrize("typed", ["2,0", "2-0", "2.0", "-2"])
def test_an_answer_with_two_readings_is_refused(typed):
    with pytest.raises(Refused):
        rules.parse_answer(typed, 10)
