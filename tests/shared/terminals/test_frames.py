import pytest

from shared.screen.cells import Screen
from shared.screen.colours import BLACK, BROWN, GREEN, GREY, RED, WHITE, Style, nearest_256, rgb
from shared.screen.display import Display, default_depth
from shared.screen.glyphs import GLYPHS
from shared.terminals.frames import Frames, Run, adapt
from shared.terminals.sequences import change_style


def test_only_changed_cells_are_sent():
    screen, frames = Screen(), Frames(Display())
    screen.write(3, 5, "hello", Style(GREEN))
    assert frames.changes(screen.rows, True) == [Run(2, 4, "hello", Style(GREEN))]
    assert frames.changes(screen.rows, True) == []
    screen.write(3, 5, "hallo", Style(GREEN))
    assert frames.changes(screen.rows, True) == [Run(2, 5, "a", Style(GREEN))]


def test_blinking_cells_go_blank_and_come_back():
    screen, frames = Screen(), Frames(Display())
    screen.write(1, 1, "ab", Style(GREEN, blink=True))
    assert [frames.changes(screen.rows, lit)[0].text for lit in (True, False, True)] == [
        "ab",
        "  ",
        "ab",
    ]


def test_a_run_ends_at_a_suit():
    screen = Screen()
    screen.write(1, 1, "A♠K")
    assert [run.text for run in Frames(Display()).changes(screen.rows, True)] == ["A♠", "K"]


def test_control_codes_never_reach_the_screen():
    screen = Screen()
    screen.write(1, 1, "a\x1b[2J\x9b\n漢")
    assert screen.text().strip() == "a?[2J???"


def test_writing_is_clipped_at_the_edges():
    screen = Screen()
    screen.write(1, 79, "abcd")
    screen.write(2, -1, "abcd")
    assert (screen.line(1)[-3:], screen.line(2)[:3]) == (" ab", "cd ")
    assert {len(row) for row in screen.rows} == {80}


@pytest.mark.parametrize("charset", ["cp437", "ascii"])
def test_every_glyph_has_a_printable_byte(charset):
    for glyph in GLYPHS:
        (byte,) = adapt((glyph, Style(GREY)), Display(charset=charset))[0].encode(charset)
        assert byte >= 32 and byte != 127


def test_monochrome_keeps_bars():
    mono = Display(depth="mono")
    assert change_style(None, adapt((" ", Style(BLACK, GREY)), mono)[1], mono) == "\x1b[0;7m"
    assert adapt(("a", Style(WHITE, RED)), mono)[1].bg == BLACK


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


def test_greys_use_the_grey_ramp():
    assert nearest_256(rgb(48, 48, 48)) == 236


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, "mono"),
        ({"COLORTERM": "truecolor", "NO_COLOR": ""}, "true"),
        ({"TERM": "tmux-256color"}, "256"),
        ({"TERM": "mystery"}, "16"),
        ({"TERM": "xterm"}, "256"),
        ({"TERM": "putty"}, "256"),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, "256"),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "screen", "COLORTERM": "truecolor", "TMUX": "/socket"}, "true"),
    ],
)
def test_depth_comes_from_the_environment(environment, depth):
    assert default_depth("utf8", environment) == depth
