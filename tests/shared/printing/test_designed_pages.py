import re
import subprocess

import pytest

from shared.printing.fonts import NO_BREAK, RED, Font, printable, width_of, wrap
from shared.printing.pdf import MARGIN, PAGE_HEIGHT, PAGE_WIDTH, Page, bind
from shared.printing.report import BOLD, ROOM, Column, Report


@pytest.fixture
def read(tool):
    def read(pdf, *flags):
        command = [tool("pdftotext"), "-enc", "UTF-8", *flags, "-", "-"]
        done = subprocess.run(command, input=pdf, capture_output=True, check=True)
        return done.stdout.decode()

    return read


def boxes(listing):
    found = re.findall(r'xMin="(.*?)" yMin=".*?" xMax="(.*?)" yMax="(.*?)">(.*?)<', listing)
    return [(word, *map(float, edges)) for *edges, word in found]


def test_accents_and_suits_are_read_back(read):
    page = Page()
    page.runs(
        50, 50, [("Dépareillées « Œuvre » ", Font(bold=True)), ("A♠ 10♥ 2♦ 3♣", Font(ink=RED))]
    )
    assert " ".join(read(bind([page], "Été (1")).split()) == "Dépareillées « Œuvre » A♠ 10♥ 2♦ 3♣"


@pytest.mark.parametrize("bold", [False, True])
def test_widths_are_those_that_a_reader_finds(read, bold):
    page, word = Page(), "".join(map(chr, range(33, 127))) + "éÀçœ«»♠"
    page.text(600, 50, word, Font(9, bold), "right")
    assert max(box[2] for box in boxes(read(bind([page]), "-bbox"))) == pytest.approx(600, abs=0.1)


def test_what_the_fonts_lack_is_never_a_control_code():
    assert printable(f"Dvořák e\u0301\x1b\n王{NO_BREAK}") == "Dvorák é??? "


def test_wrapping_loses_nothing_and_keeps_to_its_room():
    runs = [("Low pair: ", BOLD), (f"2{NO_BREAK}to{NO_BREAK}10 and " * 5 + "W" * 30, Font())]
    lines = wrap(runs, 70)
    texts = ["".join(text for text, _ in line) for line in lines]
    assert "".join(texts) == runs[0][0] + runs[1][0]
    assert not any(text.endswith(NO_BREAK) for text in texts)
    assert all(width_of([(text.rstrip(), font) for text, font in line]) <= 70 for line in lines)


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
