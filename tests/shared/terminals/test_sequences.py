import os

import pytest

from shared.screen.colours import BLACK, BLUE, BROWN, DARK_GREY, GREY, RED, TRUE_WHITE, WHITE, Style
from shared.screen.display import Display
from shared.terminals import sequences
from shared.terminals.sequences import Codes, change_style, codes_for_term, codes_from_blessed

needs_term = pytest.mark.skipif(os.name == "nt", reason="Windows has no TERM")


@needs_term
def test_an_unusual_terminal_is_sent_its_own_cursor_codes(monkeypatch):
    monkeypatch.setenv("TERM", "wy50")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sequences, "cached_from_blessed", codes_from_blessed)
    move, *others = codes_for_term()
    assert [move(2, 4), *others] == ['\x1b="$', "\x1b+", "\x1b`1", "\x1b`0"]
    assert os.environ["NO_COLOR"] == "1"


def test_a_usual_terminal_does_not_wait_for_blessed(monkeypatch):
    monkeypatch.setenv("TERM", "tmux-256color")
    monkeypatch.delattr(sequences, "cached_from_blessed")
    assert codes_for_term() == Codes()


@pytest.mark.parametrize(
    ("display", "sent"),
    [
        (Display("true"), "38;2;255;255;255;48;2;170;85;0"),
        (Display("256"), "38;5;231;48;5;130"),
        (Display("16"), "97;43"),
        (Display("16", "cp437"), "0;1;37;43"),
    ],
)
def test_colours_at_each_depth(display, sent):
    assert change_style(None, Style(WHITE, BROWN), display) == f"\x1b[{sent}m"


def test_the_16_colours_have_their_ansi_numbers():
    """ANSI's bits are blue, green and red, where DOS's are red, green and blue."""
    for colour in range(16):
        ink = (90 if colour >= 8 else 30) + int(f"{colour % 8:03b}"[::-1], 2)
        assert change_style(None, Style(colour, colour), Display("16")) == f"\x1b[{ink};{ink + 10}m"


def test_only_the_colour_that_changes_is_sent():
    assert change_style(Style(RED), Style(BLUE), Display("16")) == "\x1b[34m"
    assert change_style(Style(RED), Style(RED, BLUE), Display("16")) == "\x1b[44m"


def test_a_dos_terminal_is_given_dark_paper_in_case_it_knows_no_bright():
    sent = change_style(None, Style(GREY, DARK_GREY), Display("16", "cp437"))
    assert sent == "\x1b[0;37;40;100m"


def test_monochrome_has_plain_bold_and_reverse_and_a_true_white_for_cameras():
    for style, sent in [
        (Style(GREY), "0"),
        (Style(WHITE), "0;1"),
        (Style(BLACK, GREY), "0;7"),
        (Style(BLACK, TRUE_WHITE), "0;30;107"),
        (Style(TRUE_WHITE), "0;97;40"),
    ]:
        assert change_style(None, style, Display("mono")) == f"\x1b[{sent}m"
