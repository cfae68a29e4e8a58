import re

import pytest

from shared.printing import fonts
from shared.printing.fonts import NO_BREAK, RED, Font, printable, width_of, wrap
from shared.printing.pdf import Page, bind
from shared.printing.report import BOLD


def test_accents_and_suits_are_read_back(read):
    page = Page()
    page.runs(
        50, 50, [("Dépareillées « Œuvre » ", Font(bold=True)), ("A♠ 10♥ 2♦ 3♣", Font(ink=RED))]
    )
    assert " ".join(read(bind([page], "Été (1")).split()) == "Dépareillées « Œuvre » A♠ 10♥ 2♦ 3♣"


@pytest.mark.parametrize("bold", [False, True])
def test_each_letter_is_as_wide_as_a_reader_finds_it(read, bold):
    western = bytes(range(32, 256)).decode("cp1252", errors="ignore")
    letters = [it for it in western + "♣♦♥♠" if it.isprintable()]
    pages = [Page() for _ in letters]
    for page, letter in zip(pages, letters, strict=True):
        page.text(500, 200, f"x{letter}x", Font(100, bold), "right")
    listings = read(bind(pages), "-bbox").split("<page")[1:]
    ends = [max(map(float, re.findall('xMax="(.*?)"', it))) for it in listings]
    assert {it: end for it, end in zip(letters, ends, strict=True) if abs(end - 500) > 0.01} == {}


def test_every_ink_is_one_that_pdf_allows():
    inks = fonts.BLACK, fonts.GREY, fonts.PALE, fonts.WHITE, fonts.RED, fonts.GREEN, fonts.BLUE
    assert all(0 <= part <= 1 for ink in inks for part in ink)


def test_what_the_fonts_lack_is_never_a_control_code():
    assert printable(f"Dvořák e\u0301\x1b\n王{NO_BREAK}") == "Dvorák é??? "


def test_wrapping_loses_nothing_and_keeps_to_its_room():
    runs = [("Low pair: ", BOLD), (f"2{NO_BREAK}to{NO_BREAK}10 and " * 5 + "W" * 30, Font())]
    lines = wrap(runs, 70)
    texts = ["".join(text for text, _ in line) for line in lines]
    assert "".join(texts) == runs[0][0] + runs[1][0]
    assert not any(text.endswith(NO_BREAK) for text in texts)
    assert all(width_of([(text.rstrip(), font) for text, font in line]) <= 70 for line in lines)


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("ss ss", 2278, ["ss ss"]),
        ("ss ss", 2277, ["ss ", "ss"]),
        ("s ssss", 2000, ["s ", "ssss"]),
        ("s ssss", 1999, ["s ss", "ss"]),
    ],
)
def test_words_that_just_fit_are_not_broken(text, room, lines):
    font = Font(1000)  # in which an s is 500 wide, and a space 278
    assert wrap([(text, font)], room) == [[(line, font)] for line in lines]


def test_wrapped_words_keep_their_fonts():
    runs = [("Low pair: ", BOLD), ("two to ten", Font())]
    assert wrap(runs, 500) == [runs]
