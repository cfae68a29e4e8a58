import pytest

from lpoker.bidding import Bid
from lpoker.calls import parse_call
from shared.errors import Refused

NAMES = ["Ann", "Anna", "P1", "007", "Q1", "Q2", "Dave Lee", *"stuvwx"]


@pytest.mark.parametrize(
    ("text", "seat", "bid"),
    [
        *[("37", None, (3, 7)), ("107", None, (10, 7)), ("3 10", None, (3, 0))],
        *[("ann3a", 0, (3, 1)), ("anna 3 aces", 1, (3, 1)), ("dave l 12x0", 6, (12, 0))],
        *[("p1 37", 2, (3, 7)), ("p 137", 2, (13, 7)), ("007 37", 3, (3, 7)), ("q237", 5, (3, 7))],
    ],
)
def test_a_call_with_one_reading(text, seat, bid):
    assert parse_call(text, NAMES) == (seat, Bid(*bid))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[("Sy37", "Nobody is called Sy"), ("a37", "more than one"), ("p137", "two ways")],
        *[
            ("310", "3 0 or 31 0"),
            ("1010", "10 0 or 101 0"),
            ("ann", "the bid"),
            ("9997", "1 to 104"),
        ],
    ],
)
def test_a_call_with_none_or_two_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_call(text, NAMES)
