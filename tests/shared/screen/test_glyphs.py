import pytest

from shared.screen.glyphs import GLYPHS, STAND_INS


@pytest.mark.parametrize("charset", ["cp437", "ascii", "latin1"])
def test_every_glyph_has_a_printable_byte(charset):
    for glyph in GLYPHS:
        (byte,) = glyph.translate(STAND_INS[charset]).encode(charset)
        assert byte >= 32 and byte != 127


def test_latin_1_is_ascii_with_accents():
    assert "╔═Äéÿ♥".translate(STAND_INS["latin1"]) == "+=ÄéÿH"
    assert "╔═Äéÿ♥".translate(STAND_INS["ascii"]) == "+=AeyH"
