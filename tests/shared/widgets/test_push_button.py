import pytest

from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, DARK_GREY, WHITE, YELLOW, Style, is_light
from shared.widgets.push_button import draw_button, draw_buttons
from tests.golden import buttons_of, pictures_of
from tests.shared.widgets.consoles import lines_in, littered, style_at


@pytest.mark.parametrize(
    ("caption", "display", "lines"),
    [
        ("", {}, [" A  "]),
        ("", {}, [" A  ", "▀▀▀ "]),
        ("", {}, ["▄▄▄ ", " A  ", "▀▀▀ "]),
        ("", {"depth": "mono"}, ["    ", " A  ", "    "]),
        ("", {"charset": "ascii"}, ["    ", " A  ", "    "]),
        ("b", {}, [" A  "]),
        ("b", {}, [" A  ", " b  "]),
        ("b", {}, [" A  ", " b  ", "▀▀▀ "]),
        ("b", {}, ["▄▄▄ ", " A  ", " b  ", "▀▀▀ "]),
    ],
)
def test_rows_go_to_the_label_then_the_caption_and_then_the_edges(caption, display, lines):
    console, area = littered(**display), Area(5, 2, len(lines), 4)
    draw_button(console, area, "A", "a", caption=caption)
    edge = ["......"]
    assert lines_in(console, area.inset(-1, -1)) == edge + [f".{it}." for it in lines] + edge


@pytest.mark.parametrize(
    ("width", "papers"), [(2, [BLUE, BLUE]), (3, [BLUE, BLUE, BLACK]), (4, [BLUE] * 3 + [BLACK])]
)
def test_its_last_column_is_a_gap_unless_it_is_very_narrow(width, papers):
    console = littered()
    draw_button(console, Area(5, 1, 1, width), "A", "a", colour=BLUE)
    assert [style.bg for _, style in console.rows[4][:width]] == papers


def label_style(colour, key="a", **display):
    console = littered(**display)
    draw_button(console, Area(5, 1, 1, 4), "A", key, colour=colour)
    return style_at(console, 5, 2)


def test_the_label_stands_out_from_any_face_and_is_dim_without_a_key():
    assert (label_style(BLUE), label_style(YELLOW)) == (Style(WHITE, BLUE), Style(BLACK, YELLOW))
    assert label_style(YELLOW, None) == Style(DARK_GREY, BLACK)
    plain = label_style(BLUE, depth="mono")
    assert plain.fg == BLACK and is_light(plain.bg)


@pytest.mark.parametrize(
    ("label", "caption", "count"), [("A", "b", 1), ("░", "b", 0), ("A", "░", 0)]
)
def test_what_cannot_be_lettered_stays_as_text_in_the_window(label, caption, count):
    console = littered()
    draw_button(console, Area(5, 1, 2, 4), label, "a", caption=caption)
    assert len(pictures_of(console)) == count


def test_a_row_of_buttons_is_centred_on_clean_ground():
    console = littered()
    draw_buttons(console, Area(5, 1, 1, 40), {"Y": "Yes", "N": "No"})
    assert buttons_of(console) == [(Area(5, 9, 1, 12), "Y"), (Area(5, 21, 1, 12), "N")]
    assert console.line(5)[:40].split() == ["Yes", "No"]
