from itertools import pairwise

import pytest

from lpoker.bidding import Bid, Bidding, parse_bid, parse_short_bid
from shared.errors import Refused


def test_bids_rank_by_count_then_two_to_nine_ten_ace():
    ladder = [Bid(count, int(digit)) for count in (1, 2) for digit in "2345678901"]
    assert all(high.beats(low) and not low.beats(high) for low, high in pairwise(ladder))
    assert not Bid(1, 2).beats(Bid(1, 2))


@pytest.mark.parametrize("text", ["4 0", "4 10", "4x0", "4 Tens", "4 x T", "4 0's"])
def test_ways_to_type_four_tens(text):
    assert parse_bid(text) == Bid(4, 0)


def test_hands_are_called_when_all_the_others_say_liar_to_one_bid():
    bidding = Bidding(3, leader=2)
    with pytest.raises(Refused):
        bidding.call(None)
    for call in (Bid(1, 5), None, Bid(1, 6), None):
        bidding.call(call)
        assert not bidding.is_called
    bidding.call(None)
    assert (bidding.is_called, bidding.bidder) == (True, 1)
    assert not bidding.may_rebid


def test_a_bidder_may_bid_again_once_until_somebody_else_raises():
    bidding, allowed = Bidding(2, 0, rebid=True), []
    for count in (1, 0, 2, 3, 0, 4, 0):
        bidding.call(Bid(count, 2) if count else None)
        allowed.append(bidding.may_rebid)
    assert allowed == [False, True, False, False, True, False, False]


def test_short_bids():
    typed = ["37", "127", "3t", "3A", "30", "3 10", "100"]
    bids = [(3, 7), (12, 7), (3, 0), (3, 1), (3, 0), (3, 0), (10, 0)]
    assert list(map(parse_short_bid, typed)) == [Bid(*bid) for bid in bids]
    with pytest.raises(Refused, match="Type 3 0 or 31 0"):
        parse_short_bid("310")


def test_the_ten_the_ace_and_the_deuce_have_names():
    assert [parse_bid(it) for it in ("2 aces", "2 deuces")] == [Bid(2, 1), Bid(2, 2)]
    assert [str(Bid(2, digit)) for digit in (0, 1, 2)] == ["2 x tens", "2 x aces", "2 x 2's"]


@pytest.mark.parametrize("text", ["2 11", "2 kings"])
def test_what_is_no_digit_is_refused(text):
    with pytest.raises(Refused, match="The digit must be 2 to 9"):
        parse_bid(text)
