import pytest

from shared.screen.glyphs import GLYPHS
from shared.terminals.window import font


def test_every_character_has_a_shape_of_its_own():
    assert len({tuple(font.glyph(character)) for character in GLYPHS}) == len(GLYPHS)


def test_boxes_join():
    def edges(character):
        rows = font.glyph(character)
        return rows[0], rows[-1], [row >> 7 for row in rows], [row & 1 for row in rows]

    plain = [edges(" "), edges("│")[:2] + edges("─")[2:], edges("║")[:2] + edges("═")[2:]]
    for character, arms in font.ARMS.items():
        assert edges(character) == tuple(plain[lines][side] for side, lines in enumerate(arms))


def test_half_blocks_are_each_others_other_half():
    assert {len(font.glyph(character)) for character in GLYPHS} == {font.HEIGHT}
    for one, other in ("▀▄", "▌▐"):
        assert [row ^ 255 for row in font.glyph(one)] == font.glyph(other)


def test_nothing_stands_above_a_small_letter():
    assert not any(row for letter in "aemx.," for row in font.glyph(letter)[:4])


def drawn(characters, rows):
    return [
        " ".join(f"{font.glyph(it)[row]:08b}" for it in characters)
        .replace("0", ".")
        .replace("1", "x")
        for row in rows
    ]


def test_corners_are_closed_and_a_single_line_runs_through_a_double_one_only_if_it_goes_on():
    assert drawn("┌╔╒╓╤╟╪╫╬", range(4, 12)) == [
        "........ ........ ........ ........ ........ .xx..xx. ...xx... .xx..xx. .xx..xx.",
        *["........ .xxxxxxx ...xxxxx ........ xxxxxxxx .xx..xx. xxxxxxxx .xx..xx. xxx..xxx"] * 2,
        *["...xxxxx .xx..... ...xx... .xxxxxxx ........ .xx..xxx ...xx... xxxxxxxx ........"] * 2,
        *["...xx... .xx..xxx ...xxxxx .xx..xx. xxxxxxxx .xx..xx. xxxxxxxx .xx..xx. xxx..xxx"] * 2,
        "...xx... .xx..xx. ...xx... .xx..xx. ...xx... .xx..xx. ...xx... .xx..xx. .xx..xx.",
    ]


@pytest.mark.parametrize(("shade", "quarters"), [("░", 1), ("▒", 2), ("▓", 3)])
def test_a_shade_is_even(shade, quarters):
    for row in drawn(shade, range(16)):
        assert row[:4] == row[4:] and row[:4].count("x") == quarters


def test_a_letter_keeps_clear_of_the_next_and_of_the_line_below():
    assert drawn("L", range(16)) == [
        *["........"] * 2,
        *["xx......"] * 9,
        "xxxxxxx.",
        *["........"] * 4,
    ]


def test_a_negative_has_every_dot_the_other_way():
    for negative, positive in ("◘•", "◙○"):
        assert {a + b for a, b in zip(font.glyph(negative), font.glyph(positive), strict=True)} == {
            255
        }


def test_an_accent_stands_clear_above_its_letter_and_a_cedilla_hangs_below():
    for accented, letter in ("ée", "çc", "ÇC"):
        rows = enumerate(zip(font.glyph(accented), font.glyph(letter), strict=True))
        changed = [row for row, (dots, plain) in rows if dots != plain]
        assert changed == ([2, 3] if letter == "e" else [12, 13])
    assert font.glyph("É")[:4] == [*font.glyph("é")[2:4], 0, font.glyph("E")[2]]
