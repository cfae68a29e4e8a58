import re
from itertools import pairwise

import pytest
from pytest import approx

from shared.printing.fonts import Font
from shared.printing.pdf import MARGIN, PAGE_HEIGHT, PAGE_WIDTH
from shared.printing.report import BOLD, ROOM, Column, Report
from tests.shared.printing.marks import HEIGHT, WIDTH, sheets

COLUMNS = [Column("Player", 100), Column("Seat", 100, "centre"), Column("Won", 100, "right")]


def boxes(listing):
    found = re.findall(r'xMin="(.*?)" yMin=".*?" xMax="(.*?)" yMax="(.*?)">(.*?)<', listing)
    return [(word, *map(float, edges)) for *edges, word in found]


def is_grey(ink):
    return 0 < min(ink) == max(ink) < 1


@pytest.fixture
def season():
    report = Report("Season", "All of it")
    report.paragraph("First")
    report.paragraph([("Second", BOLD)], 0)
    report.paragraph("Third", 0)
    report.heading("Standings")
    report.table(COLUMNS, [[name, f"s{name}", f"w{name}"] for name in "ABCDE"])
    report.paragraph("Last")
    (sheet,) = sheets(report.finish())
    return sheet


def test_the_parts_of_a_report_follow_each_other_down_the_page(season):
    order = ["Season", "All of it", "First", "Second", "Third", "Standings", "Player", *"ABCDE"]
    parts = list(map(season.find, order))
    assert parts[0].top > MARGIN
    assert all(upper.bottom < lower.top for upper, lower in pairwise(parts))


def test_paragraphs_headings_and_tables_have_space_about_them(season):
    first, second, third, heading = map(season.find, ["First", "Second", "Third", "Standings"])
    between_lines = third.top - second.bottom
    assert second.top - first.bottom > 2 * between_lines
    assert heading.top - third.bottom > 2 * between_lines
    assert season.find("Last").top - season.boxes[-1].bottom > 2 * between_lines


def test_what_matters_most_is_large_and_bold_and_what_matters_least_is_grey(season):
    bold = [it.text for it in season.words if it.face == "Helvetica-Bold"]
    assert bold == ["Season", "Second", "Standings", "Player", "Seat", "Won"]
    grey = [it.text for it in season.words if is_grey(it.ink)]
    assert grey == ["All of it", "Player", "Seat", "Won"]
    size = {it.text: it.size for it in season.words}
    assert size["Season"] > size["Standings"] > size["First"] > size["Player"]
    assert size["First"] == size["Second"] == size["All of it"] == size["A"]


def test_a_heading_is_underlined_in_its_ink_from_margin_to_margin(season):
    (rule,), heading = season.lines, season.find("Standings")
    (left, y), end = rule.points
    assert (left, end, rule.ink) == (heading.left, (WIDTH - left, y), heading.ink)
    assert heading.bottom < y < season.find("Player").top


def test_every_other_row_is_shaded_from_the_first(season):
    shaded = [
        [it.text for it in season.words if box.top < it.base < box.bottom] for box in season.boxes
    ]
    assert shaded == [["A", "sA", "wA"], ["C", "sC", "wC"], ["E", "sE", "wE"]]
    assert all(is_grey(box.ink) and box.right - box.left == 300 for box in season.boxes)


def test_cells_stand_to_the_left_the_centre_and_the_right(season):
    row, (left, centre, right) = season.boxes[0], map(season.find, ["A", "sA", "wA"])
    assert 0 < left.left - row.left == approx(row.right - right.right)
    assert centre.left - row.left == approx(row.right - centre.right)


def test_a_row_grows_to_hold_its_lines_in_the_middle_of_its_shading():
    counts = set()
    for width in range(60, 130):
        report = Report("Season")
        report.table([Column("", width)], [[[("Ann and Bob ", Font(10)), ("and Cy", Font(5))]]])
        (sheet,) = sheets(report.finish())
        (box,), words = sheet.boxes, sheet.words[1:]
        bases = list(dict.fromkeys(it.base for it in words))
        counts.add(len(bases))
        assert all(lower - upper >= 10 for upper, lower in pairwise(bases))
        assert words[0].top - box.top == approx(box.bottom - bases[-1] - 2.2, abs=1.5)
    assert counts == {1, 2}


def test_a_paragraphs_lines_are_spaced_for_its_largest_letters():
    report = Report("Season")
    report.paragraph([("Large " * 12, Font(30)), ("small", Font(5))])
    upper, lower = sheets(report.finish())[0].words[1:3]
    assert upper.bottom < lower.top


def test_a_long_table_repeats_its_headings_and_keeps_to_the_margins(read):
    report = Report("Season", "All of it")
    report.heading("Standings")
    columns = [Column("Player", ROOM - 80), Column("Won", 80, "right")]
    report.table(columns, ([f"Name{n} " + "long " * (n % 40), [(str(n), BOLD)]] for n in range(99)))
    pdf = report.finish()
    pages = read(pdf, "-layout").split("\f")[:-1]
    assert len(pages) == 4
    assert all(
        "Player" in page and f"{n}/4" in page.replace(" ", "") for n, page in enumerate(pages, 1)
    )
    assert re.findall(r"Name(\d+)", "".join(pages)) == list(map(str, range(99)))
    for _, left, right, bottom in boxes(read(pdf, "-bbox")):
        assert MARGIN <= left < right <= PAGE_WIDTH - MARGIN and bottom < PAGE_HEIGHT - 30


def test_a_heading_is_never_left_at_the_foot_of_a_page():
    report = Report("Season")
    report.reserve(620)
    report.heading("Standings")
    assert len(report.pages) == 2


def test_a_tables_headings_are_never_parted_from_its_first_row():
    lengths = set()
    for used in range(600, 660, 4):
        report = Report("Season")
        report.reserve(used)
        report.table(COLUMNS, [["Ann", "1", "$5"]])
        pages = sheets(report.finish())
        lengths.add(len(pages))
        assert all(("Player" in it.texts) == ("Ann" in it.texts) for it in pages)
    assert lengths == {1, 2}


def test_a_plot_that_does_not_fit_starts_a_page_but_leaves_none_blank():
    report = Report("Season")
    page, top = report.reserve(690)
    assert (report.pages.index(page), top) == (1, MARGIN)
    report.new_page()
    page, top = report.reserve(2 * HEIGHT)
    assert (report.pages.index(page), top) == (2, MARGIN)


def test_pages_are_numbered_at_the_foot_once_there_are_two():
    report = Report("Season")
    assert sheets(report.finish())[0].texts == ["Season"]
    report.new_page()
    first, second = sheets(report.finish())
    assert (first.texts, second.texts) == (["Season", "1 / 2"], ["2 / 2"])
    foot = second.find("2 / 2")
    assert foot.left == approx(WIDTH - foot.right) and HEIGHT - MARGIN < foot.base < HEIGHT - 18
    assert is_grey(foot.ink)
