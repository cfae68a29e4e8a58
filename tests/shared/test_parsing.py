import pytest

from shared.errors import Refused
from shared.parsing import bare_digits, whole_number


@pytest.mark.parametrize(
    ("typed", "base", "digits"),
    [("0b1010_0001", 2, "10100001"), ("0o17", 8, "17"), ("&hff", 16, "FF"), ("0b1", 16, "0B1")],
)
def test_only_the_prefix_of_its_own_base_is_dropped(typed, base, digits):
    assert bare_digits(typed, base) == digits


def test_two_noughts_after_the_point_are_whole_but_three_might_be_thousands():
    parse = whole_number(1, 9999)
    assert parse("5.00") == 5
    with pytest.raises(Refused):
        parse("5.000")


@pytest.mark.parametrize(
    ("highest", "message"),
    [
        (999_999_999_999, "The bet must be a whole number from 1 to 999,999,999,999."),
        (1_000_000_000_000, "The bet must be a whole number."),
    ],
)
def test_a_refusal_gives_the_range_unless_it_is_vast(highest, message):
    with pytest.raises(Refused) as refusal:
        whole_number(1, highest, "The bet")("many")
    assert str(refusal.value) == message
