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
