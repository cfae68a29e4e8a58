import pytest

from lpoker.bidding import Bid
from lpoker.screens.widgets.table import draw_showdown
from tests.lpoker.screens.tables import words


@pytest.mark.parametrize(("count", "verdict"), [(2, "THE BID IS MADE"), (3, "THE BID FAILS")])
def test_a_bid_is_made_by_exactly_its_count(desk, count, verdict):
    draw_showdown(desk, [("Ann", "77123456")], 0, Bid(count, 7), [""])
    assert words(desk.console, 7, 52, 78) == verdict


@pytest.mark.parametrize(
    ("gain", "shown"),
    [("+$9,999.00", "+$9,999.00"), ("+$10,000.00", "+$10000.00"), ("+$100,000.00", "+$100000")],
)
def test_a_large_gain_drops_its_commas_and_then_its_cents(desk, gain, shown):
    draw_showdown(desk, [("Ann", "77123456")], 0, Bid(1, 7), [gain])
    assert words(desk.console, 4, 40, 50) == shown
