"""Where the pocket card puts things."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from pytest import approx

from proker.chart.pocket_card import pocket_card
from proker.chart.tutor import chart_for
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from tests.proker.chart.made_up import chart_of, hands_of
from tests.scenes.proker.ready_chart import every_game_charted
from tests.shared.printing.marks import WIDTH, sheets

WHITE = (1, 1, 1)
CENTIMETRE = 72 / 2.54


def chart(game):
    every_game_charted()
    return chart_for(PayTable(GAMES[game]))


@cache
def printed(game, french=False):
    return sheets(pocket_card(chart(game), french))


def edges(page):
    """Left, top, right and bottom of the dashes."""
    [cut] = (it for it in page.lines if it.is_dashed)
    across, down = zip(*cut.points, strict=True)
    assert len({*cut.points}) == 4 and cut.points[0] == cut.points[-1]
    return min(across), min(down), max(across), max(down)


def panels(page):
    """The left one and the right, each as its stripes with the words on them."""
    bottom, halves = edges(page)[3], ([], [])
    for box in page.boxes:
        if box.top < bottom:
            on_it = (it for it in page.words if box.top < it.base < box.bottom)
            words = [it for it in on_it if box.left <= it.left < box.right]
            halves[box.left > WIDTH / 2].append((box, words))
    return halves


def headings(panel):
    return [words[0].text for _, words in panel if words[0].ink == WHITE]


def test_the_card_is_cut_along_dashes_and_folds_to_9_4_cm():
    page = printed("jacks")[0]
    left, top, right, bottom = edges(page)
    assert [(WIDTH / 2, top), (WIDTH / 2, bottom)] in [it.points for it in page.lines]
    assert [WIDTH / 2 - left, right - WIDTH / 2] == approx([9.4 * CENTIMETRE] * 2, abs=1)
    assert top < page.find("Jacks or Better 9/6").top
    assert bottom + 12 < page.find("Appendix: penalty cards (Jacks or Better 9/6)").top


@pytest.mark.parametrize(("game", "french"), [("jacks", False), ("jacks", True)])
def test_stripes_hold_their_words_and_fill_two_panels_of_about_one_height(game, french):
    page = printed(game, french)[0]
    feet = [panel[-1][0].bottom for panel in panels(page)]
    assert max(feet) + 3 < edges(page)[3] and max(feet) - min(feet) < 30
    for panel in panels(page):
        assert all(a.bottom == approx(b.top) for (a, _), (b, _) in pairwise(panel))
        for box, words in panel:
            assert all(box.top < it.top and it.bottom < box.bottom for it in words)
            assert max(it._replace(text=it.text.rstrip()).right for it in words) <= box.right


@pytest.mark.parametrize("game", ["deuces", "joker-kings"])
def test_a_long_card_folds_again_to_at_most_14_cm(game):
    page = printed(game)[0]
    left, top, right, bottom = edges(page)
    [(_, fold), _], *_ = (
        it.points
        for it in page.lines
        if [x for x, _ in it.points] == [left, right] and top < it.points[0][1] < bottom
    )
    assert fold - top == approx(bottom - fold, abs=0.1) and fold - top <= 14 * CENTIMETRE


def test_the_right_panel_repeats_the_heading_that_it_is_under():
    left, right = panels(printed("jacks")[0])
    assert headings(left) == ["Hold the first that fits"] == headings(left[:1])
    assert headings(right[:1]) == ["Hold the first that fits (continued)"]
    assert headings(right[1:]) == ["How to read it"]


def test_more_than_four_exceptions_have_a_page_of_their_own():
    jacks = chart("jacks")
    longer = sheets(pocket_card(replace(jacks, penalties=(jacks.penalties * 2)[:5]), False))
    assert len(printed("jacks")) == 1 and longer[1].texts[0].startswith("Appendix")


def test_a_card_for_wild_cards_has_a_heading_for_each_section():
    short = chart_of("joker-kings", "1|flush")
    short.examples = hands_of("joker-kings", "Jk 3s 5s 9s Qs", "3h 5s 7d 9s Qs")
    [page] = sheets(pocket_card(short, False))
    left, right = panels(page)
    assert headings(left) == ["With the joker", "If no line of your section fits"]
    assert headings(right) == ["How to read it"]
    assert "Otherwise hold only the joker (line 2)" in page.texts
    assert page.texts[-1] == "No exception is worth learning."


def test_wherever_the_fold_falls_a_panel_starts_with_a_heading_and_ends_with_none():
    examples, starts = hands_of("jacks", "3h 5s 7d 9s Qs"), []
    for count in range(1, 7):
        short = chart_of("jacks", *["flush"] * (count - 1))
        short.examples = examples * count
        left, right = panels(sheets(pocket_card(short, False))[0])
        assert not headings(left[-1:])
        starts += headings(right[:1])
    assert len(starts) == 6 and {"How to read it (continued)", "How to read it"} <= {*starts}


def test_a_section_that_ends_after_the_fold_is_named_again():
    long = chart_of("joker-kings", *["1|flush"] * 10)
    long.examples = hands_of("joker-kings", *["Jk 3s 5s 9s Qs"] * 10, "3h 5s 7d 9s Qs")
    _, right = panels(sheets(pocket_card(long, False))[0])
    assert [words[0].text for _, words in right[:2]] == [
        "With the joker (continued)",
        "Otherwise hold only the joker (line 11)",
    ]
