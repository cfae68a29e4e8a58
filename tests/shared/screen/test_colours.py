from itertools import product
from math import dist

from shared.screen import colours
from shared.screen.colours import channels, is_light, nearest_256, nearest_dos, rgb

XTERM = [*product((0, 95, 135, 175, 215, 255), repeat=3), *((it,) * 3 for it in range(8, 239, 10))]


def test_the_palette_is_the_vgas():
    """A bit each for red, green and blue gives two thirds, and the bright bit one third more."""
    wanted = [
        tuple(170 * bool(number & bit) + 85 * (number >= 8) for bit in (4, 2, 1))
        for number in range(16)
    ]
    wanted[6] = (170, 85, 0)  # IBM's brown, in place of dark yellow
    assert [channels(number) for number in range(16)] == wanted


def test_a_shade_of_a_dos_colour_becomes_that_colour():
    for number in range(16):
        assert nearest_dos(rgb(*(abs(level - 30) for level in channels(number)))) == number


def test_no_colour_of_xterms_256_is_nearer_than_the_one_chosen():
    for level in range(256):
        for wanted in ((level, level, level), (level, 255 - level, 0), (95, 100, level)):
            chosen = XTERM[nearest_256(rgb(*wanted)) - 16]
            assert dist(chosen, wanted) == min(dist(it, wanted) for it in XTERM)


def test_the_papers_that_are_lit_in_monochrome():
    dark = {colours.BLACK, colours.BLUE, colours.GREEN, colours.RED, colours.MAGENTA}
    dark |= {colours.BROWN, colours.DARK_GREY, colours.LIGHT_BLUE}
    assert {number for number in range(16) if not is_light(number)} == dark
