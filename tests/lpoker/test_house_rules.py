import pytest

from lpoker.bidding import Bid
from lpoker.house_rules import HouseRules, parse_steps
from shared.errors import Refused


@pytest.mark.parametrize(
    ("bid", "times"), [((6, 7), 1), ((7, 7), 2), ((8, 7), 2), ((9, 7), 3), ((6, 6), 2), ((9, 6), 6)]
)
def test_multipliers(bid, times):
    assert HouseRules(sixes=True, steps=parse_steps("5x3, +3:2")).times(Bid(*bid), 4) == times
    assert HouseRules().times(Bid(*bid), 4) == 1


def test_there_may_be_five_steps():
    assert parse_steps("1x2 2x3 3x4 4x5 5x6") == ((1, 2), (2, 3), (3, 4), (4, 5), (5, 6))


@pytest.mark.parametrize("text", ["1x2 2x3 3x4 4x5 5x6 6x7", "3x2 3x3", "3x2 double"])
def test_steps_that_are_too_many_repeated_or_unclear_are_refused(text):
    with pytest.raises(Refused, match="up to 5 different steps"):
        parse_steps(text)
