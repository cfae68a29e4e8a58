import re
from math import comb

import pytest

from pasgames.pascal import pictures, rules
from shared.widgets.pager import visible_part
from tests.driver import Bars, click_on, clicking


def test_pascal_does_not_overflow():
    assert list(rules.rows(70)) == [[comb(r + k, k) for k in range(70 - r)] for r in range(70)]
    assert list(rules.triangle(2, 4)) == ["****", "* *", "**", "*"]


def test_no_number_is_ever_shown_in_part(play):
    line = " ".join(map(str, range(100, 200)))
    for shift in range(0, 60, 7):
        part = visible_part(line, shift, 40)
        assert {len(it) for it in re.findall("[0-9]+", part)} == {3}
        assert (part[0] == "◄", part[-1], len(part)) == (shift > 0, "►", 40)
    assert "92378" in play("pascal", "0<Enter>20<Enter><Down*9><Right*10>").line(21)


def test_pascal_pages(play):
    assert "Page 2, the last" in play("pascal", "2<Enter>40<Enter><Space><Space>").prompt
    assert "1 3 6" in play("pascal", "0<Enter>5<Enter>").text


@pytest.mark.parametrize("multiple", [1, 2, 7, 1000])
def test_the_picture_has_a_colour_for_each_remainder(multiple):
    drawn = {
        (comb(row, column) % multiple, ink)
        for row, inks in enumerate(pictures.inks(multiple, 30))
        for column, ink in zip(range(row + 1), inks, strict=True)
    }
    assert all(bool(remainder) == bool(ink) for remainder, ink in drawn)
    assert len(drawn) == len(dict(drawn))
    assert multiple != 7 or len(set(dict(drawn).values())) == 7


def test_a_whole_visit_by_clicks_alone(play):
    def press(words):
        return lambda console: click_on(console, words).replace("Click:", "Point:press,")

    def steps(console):
        for step in ("0  ←", "Enter", "4  5", "0  ←", "Enter"):
            yield click_on(console, step)
        yield press("252")(console)
        assert "Row 6, column 6" in Bars(console).prompt and console.focus[0] == 7
        yield press("►")(console)
        assert "◄" in console.line(2)
        yield console.mouse_use.wheel[1]
        assert "Row 2," in Bars(console).prompt
        yield from (click_on(console, step) for step in ("Stop", "Leave"))

    assert play("pascal", steps).ended


def test_the_numbers_scroll_only_as_far_as_the_cursor_needs(play):
    def top_row(keys):
        return play("pascal", f"0<Enter>30<Enter>{keys}").line(2)

    fitting = next(n for n in range(30) if "◄" in top_row(f"<Right*{n + 1}>"))
    assert len(top_row("").replace("►", "").split()) == fitting + 1


def test_the_arrow_at_the_left_shows_the_column_before(play):
    def column(keys):
        played = play("pascal", f"0<Enter>30<Enter><End>{keys}")
        return int(re.search(r"column (\d+)", played.prompt)[1]), played.line(2).count("1")

    _, shown = column("")
    assert column("<Point:press,2,2>")[0] == 30 - shown


def test_space_leaves_only_from_the_last_page(play):
    assert "Another" in play("pascal", "0<Enter>17<Enter><Space>").prompt
    assert "Row 18," in play("pascal", "0<Enter>18<Enter><Space>").prompt


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("<Right><PgDn>", "Row 18, column 2:"),
        ("<Right><PgDn><PgUp>", "Row 1, column 2:"),
        ("<Down><Right><Home>", "Row 2, column 1:"),
        ("<PgDn*2><Down>", "Row 20, column 1:"),
    ],
)
def test_where_the_keys_take_the_cursor(play, keys, place):
    assert play("pascal", f"0<Enter>20<Enter>{keys}").prompt.startswith(place)


@pytest.mark.parametrize(("size", "more"), [(17, ""), (18, "▼ more")])
def test_more_is_promised_only_if_there_is_a_row_below(play, size, more):
    assert play("pascal", f"0<Enter>{size}<Enter>").line(19).strip() == more


def test_a_number_of_over_24_digits_is_shortened(play):
    shown = play("pascal", "0<Enter>120<Enter><PgDn*2><End>").lines[1:18]
    numbers = re.findall("[0-9.e+]+", " ".join(shown))
    assert max(map(len, numbers)) == 24 and any(it.endswith("e+24") for it in numbers)


@pytest.mark.parametrize(("size", "stars"), [("1", 1), ("", 16), ("20", 20), ("21", 0)])
def test_stars_that_fit_the_screen_stand_beside_the_picture(play, size, stars):
    assert play("pascal", f"<Enter>{size}<Enter>").line(2).count("*") == stars


def test_the_command_takes_two_numbers_and_a_size_from_one(command):
    assert command("pascal", "0", "1") == (0, "1\n", "")
    for numbers in (["2"], ["2", "3", "4"]):
        status, _, errors = command("pascal", *numbers)
        assert status == 2 and "Give two numbers" in errors


NUMBERS, STARS = "0<Enter>40<Enter>", "2<Enter>120<Enter><Space>"


@pytest.mark.parametrize(
    ("before", "words", "key"),
    [
        (NUMBERS, "▼ more", "<PgDn>"),
        (f"{NUMBERS}<PgDn>", "▲ more", "<PgUp>"),
        (NUMBERS, "Arrows Move", "<Down>"),
        (STARS, "Pan", "<Right>"),
        (STARS, "►", "<Right>"),
        (f"{STARS}<Right>", "←", "<Left>"),
        (f"{STARS}<Right>", "◄", "<Left>"),
    ],
)
def test_a_click_on_a_sign_of_more_moves_that_way(play, before, words, key):
    clicked = play("pascal", clicking(before, [words])).text
    assert clicked == play("pascal", before + key).text != play("pascal", before).text


@pytest.mark.parametrize("keys", ["<Left>", "<Right*3>"])
def test_panning_past_an_edge_says_so(play, keys):
    assert "There is no more that way." in play("pascal", STARS + keys).prompt
