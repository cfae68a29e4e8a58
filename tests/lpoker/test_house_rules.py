import pytest

from lpoker.bidding import Bid
from lpoker.house_rules import HouseRules, parse_stake, parse_steps
from shared.errors import Refused


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("$5", 500),
        ("5", 500),
        ("10c", 10),
        (".01", 1),
        ("25", 25),
        ("100", 100),
        ("$10,000", 10**6),
    ],
)
def test_stakes(text, cents):
    assert parse_stake(text) == cents


@pytest.mark.parametrize("text", ["0", "10", "24", "101", "$10000.01"])
def test_a_stake_that_is_unclear_or_out_of_range(text):
    with pytest.raises(Refused):
        parse_stake(text)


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
