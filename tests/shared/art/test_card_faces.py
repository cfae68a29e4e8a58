import pytest

from shared.art.card_faces import back, face, pips
from shared.cards import ACE, DECK, RANKS, Card
from shared.screen.colours import RED

HEARTS = 2


def test_every_card_fills_thirteen_columns_and_ten_rows_of_cells():
    for pixels in (back(), *map(face, DECK)):
        assert list(map(len, pixels)) == [13] * 20


def test_a_number_card_has_that_many_pips_and_the_others_have_none():
    counts = [len(set(pips(Card(rank, HEARTS)))) for rank in RANKS]
    assert counts == [2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("rank", "corner"),
    [
        (10, "....... .x.xxx. .x.x.x. .x.x.x. .x.x.x. .x.xxx. ......."),
        (ACE, "....... ..x.... .x.x... .xxx... .x.x... .x.x... ......."),
    ],
)
def test_the_rank_is_in_the_corner(rank, corner):
    rows = face(Card(rank, HEARTS))[:7]
    assert ["".join(".x"[pixel == RED] for pixel in row[:7]) for row in rows] == corner.split()
