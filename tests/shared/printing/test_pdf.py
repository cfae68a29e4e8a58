from itertools import pairwise

import pytest
from pytest import approx

from shared.printing.fonts import BLUE, RED, Font
from shared.printing.pdf import MARGIN, Page, bind, height_of, render
from tests.shared.printing.marks import HEIGHT, WIDTH, Box, Line, Words, sheets


def drawn(page):
    (sheet,) = sheets(bind([page]))
    return sheet


def test_the_paper_is_us_letter_and_the_file_has_its_title():
    pdf = bind([Page()], "Season 1")
    assert b"/MediaBox [0 0 612 792]" in pdf and b"/Title (Season 1)" in pdf
    assert b"/Title" not in bind([Page()])


def test_text_is_plain_black_ten_point_unless_its_font_says_otherwise():
    page = Page()
    page.text(50, 70, "Lost", Font(14, True, RED))
    page.text(60, 90, "Won", Font())
    assert drawn(page).words == [
        Words("Lost", 50, 70, 14, "Helvetica-Bold", RED),
        Words("Won", 60, 90, 10, "Helvetica", (0, 0, 0)),
    ]


def test_lines_and_boxes_are_placed_from_the_top_and_each_has_its_own_ink():
    page = Page()
    page.line([(10, 20), (30, 40), (50, 20)], RED, 2, dashed=True)
    page.line([(1, 2), (3, 4)], thickness=3)
    page.box(100, 200, 30, 40, BLUE)
    assert drawn(page).lines == [
        Line([(10, 20), (30, 40), (50, 20)], RED, 2, is_dashed=True),
        Line([(1, 2), (3, 4)], (0, 0, 0), 3, is_dashed=False),
    ]
    assert drawn(page).boxes == [Box(100, 200, 130, 240, BLUE)]


def test_a_paragraph_is_spaced_for_its_largest_letters_and_is_as_high_as_foretold():
    page, runs = Page(), [("Large words ", Font(20)), ("small", Font(5))]
    end = page.paragraph(50, 100, 80, runs)
    upper, lower, _ = drawn(page).words
    assert upper.top > 100 and upper.bottom < lower.top and lower.bottom < end
    assert end == 100 + height_of(runs, 80)


@pytest.mark.parametrize(("rows", "columns"), [(2, 80), (49, 80), (50, 80), (66, 80), (2, 132)])
def test_a_typed_page_is_centred_and_shrinks_to_keep_within_the_margins(rows, columns):
    (sheet,) = sheets(render([["x" * columns] * rows]))
    first, last = sheet.words[0], sheet.words[-1]
    assert sheet.texts == ["x" * columns] * rows
    assert MARGIN <= first.left == approx(WIDTH - first.right, abs=0.01)
    assert first.top >= MARGIN and last.bottom <= HEIGHT - MARGIN
    assert all(upper.bottom < lower.top for upper, lower in pairwise(sheet.words))


def test_a_short_page_is_typed_no_larger_than_a_full_one():
    short, full = sheets(render([["x"], ["x" * 80] * 40]))
    assert short.words[0] == full.words[0]._replace(text="x")


def test_greek_letters_and_box_characters_are_typed_as_question_marks():
    assert sheets(render([["José Ω═"]]))[0].texts == ["José ??"]
