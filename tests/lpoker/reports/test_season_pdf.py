"""What is drawn on the season's pages, in points from the top left corner."""

from datetime import date
from itertools import pairwise
from types import SimpleNamespace

import pytest

from lpoker.accounts.books import Books
from lpoker.accounts.season import Evening, Season, Standing
from lpoker.reports.season_pdf import render
from shared.printing.fonts import BLACK, GREY, RED, width_of
from shared.printing.pdf import MARGIN, PAGE_WIDTH, Page

CURVES = {
    "Ann": [0, 100, -100, 600],
    "Cy": [0, 200, 300, 0],
    "Di": [0, -100, 100, 0],
    "Bob": [0, -300, -200, -300],
    "Ed": [0, 100, -100, -300],
}
CROWD = {f"Guest{it}": 700 for it in range(12)}
SEASON = Season(
    1,
    False,
    [Evening(date(2026, 3, day), [], 1, CROWD) for day in (6, 13, 20)],
    [
        Standing(name, curve[-1], games=games, as_bidder=25, curve=curve)
        for (name, curve), games in zip(CURVES.items(), (1, 3, 2, 3, 2), strict=True)
    ],
)
HEADINGS = ["Standings", "Winnings, game by game", "Evenings", "To settle up"]


@pytest.fixture
def page(monkeypatch):
    texts, lines = [], []

    def runs(_, x, y, runs, align="left"):
        left = x - width_of(runs) * {"left": 0, "centre": 0.5, "right": 1}[align]
        for text, font in runs:
            right = left + font.width(text.rstrip())
            texts.append(SimpleNamespace(text=text.strip(), font=font, left=left, right=right, y=y))
            left += font.width(text)

    def line(_, points, ink, thickness=0.5, dashed=False):
        lines.append(SimpleNamespace(points=points, ink=ink, dashed=dashed, y=points[0][1]))

    monkeypatch.setattr(Page, "runs", runs)
    monkeypatch.setattr(Page, "line", line)
    render(Books(), SEASON)
    headings = [it for it in texts if it.font.size == 13]
    first, last = headings[1].y, headings[2].y - headings[2].font.size
    rule, *drawn = [it for it in lines if first < it.y < last]
    top, zero, bottom = sorted((it for it in drawn if it.ink == GREY), key=lambda it: it.y)
    return SimpleNamespace(
        texts=texts,
        headings=headings,
        rule=rule,
        labels={it.text: it for it in texts if first < it.y < last},
        levels={"+$6.00": top, "$0.00": zero, "-$3.00": bottom},
        coloured=[it for it in drawn if it.ink != GREY],
    )


def is_level(label, y):
    """Text stands on its y, so its middle is a little higher."""
    return 0 < label.y - y <= label.font.size / 2


def test_the_parts_come_in_order_and_keep_within_the_margins(page):
    assert [it.text for it in page.headings] == HEADINGS
    assert all(MARGIN <= it.left <= it.right <= PAGE_WIDTH - MARGIN for it in page.texts)


def test_the_standings_are_bold_and_only_losses_are_red(page):
    def looks(text):
        font = next(it.font for it in page.texts if text in it.text)
        return font.bold, font.ink

    assert list(map(looks, page.levels)) == [(True, BLACK), (True, BLACK), (True, RED)]
    assert looks("+$7.00") == (False, BLACK)


def test_the_plot_has_its_sums_on_the_left_and_its_dates_below(page):
    top, zero, bottom = page.levels.values()
    assert [it.dashed for it in (top, zero, bottom)] == [True, False, True]
    assert page.rule.y < top.y and zero.y - top.y == pytest.approx(2 * (bottom.y - zero.y))
    (left, _), (right, _) = zero.points
    for text, level in page.levels.items():
        assert is_level(page.labels[text], level.y) and page.labels[text].right < left
    first, last = page.labels["2026-03-06"], page.labels["2026-03-20"]
    assert (first.left, last.right) == pytest.approx((left, right)) and first.right < last.left
    assert all(it.y - it.font.size > bottom.y for it in (first, last))


@pytest.mark.parametrize("name", CURVES)
def test_a_curve_crosses_the_plot_to_scale_and_is_joined_to_a_name_of_its_colour(page, name):
    label, zero = page.labels[name], page.levels["$0.00"]
    curve, join = (it.points for it in page.coloured if it.ink == label.font.ink)
    (left, _), (right, _) = zero.points
    cent = (zero.y - page.levels["+$6.00"].y) / 600
    assert [x for x, _ in curve] == pytest.approx([left + (right - left) * n / 3 for n in range(4)])
    assert [(zero.y - y) / cent for _, y in curve] == pytest.approx(CURVES[name])
    start, (x, y) = join
    assert start == curve[-1] and right < x < label.left and is_level(label, y)


def test_names_are_beside_their_curves_ends_and_ties_make_room_within_the_plot(page):
    for name, level in zip(("Ann", "Cy", "Ed"), page.levels.values(), strict=True):
        assert is_level(page.labels[name], level.y)
    names = [page.labels[name] for name in CURVES]
    gaps = [(low.y - high.y) / low.font.size for high, low in pairwise(names)]
    assert all(it.font.bold for it in names)
    assert min(gaps) > 1 and gaps[1] < 2 and gaps[3] < 2
