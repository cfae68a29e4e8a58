import pytest

from shared.cards import ACE, JACK, KING, Card
from shared.screen.cells import Area
from shared.screen.colours import BLACK, WHITE
from shared.widgets.card import draw_card
from tests.shared.widgets.consoles import lines_in, typing

LARGE, HEARTS = Area(1, 1, 10, 13), 2


def drawn(card, ground=BLACK, is_wild=False, **display):
    console = typing(**display)
    draw_card(console, LARGE, card, ground, is_wild)
    return lines_in(console, LARGE)


def test_without_blocks_the_back_is_hatched():
    assert drawn(None, charset="ascii") == [
        "┌───────────┐",
        *["│###########│"] * 8,
        "└───────────┘",
    ]


@pytest.mark.parametrize(("rank", "named"), [(10, []), (JACK, ["│   - J -   │"])])
def test_without_blocks_a_letter_stands_for_the_picture_of_a_court(rank, named):
    assert [line for line in drawn(Card(rank, HEARTS), charset="ascii") if "-" in line] == named


@pytest.mark.parametrize(("card", "row"), [(Card(2, HEARTS), 6), (Card(ACE + 1, 0), 9)])
def test_wild_is_written_between_a_deuces_pips_and_under_the_joker(card, row):
    lines = drawn(card, is_wild=True)
    assert [at for at, line in enumerate(lines) if "* WILD *" in line] == [row]


def test_in_monochrome_a_red_card_keeps_its_details_on_any_ground():
    king = Card(KING, HEARTS)
    assert drawn(king, BLACK, depth="mono") == drawn(king, WHITE, depth="mono")
    assert len(set(drawn(king, BLACK, depth="mono"))) > 5
