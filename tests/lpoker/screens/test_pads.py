import pytest

from lpoker.screens.widgets.pads import BidPad
from tests.lpoker.screens.tables import words


@pytest.mark.parametrize(
    ("players", "typed", "counts"),
    [
        (2, "1", range(1, 10)),
        (2, "16", range(9, 17)),
        (2, "17", range(1, 10)),
        (8, "", range(5, 14)),
    ],
)
def test_the_counts_slide_to_what_is_typed_within_what_can_be_bid(desk, players, typed, counts):
    pad = BidPad(players)
    pad.draw(desk.console, "9")
    pad.draw(desk.console, typed)
    assert words(desk.console, 18).split() == [*map(str, counts)]


def test_a_refused_bid_puts_the_pad_back(play, saved):
    asked = "r c<Enter><Enter>f<Enter>"
    assert play("lpoker", f"{asked}20z<Enter>").rows[16:22] == play("lpoker", asked).rows[16:22]
