import pytest

from shared.errors import Refused
from shared.money import dollars, parse_cents


@pytest.mark.parametrize(
    ("cents", "plain", "signed"),
    [
        (-123_405, "-$1,234.05", "-$1,234.05"),
        (-1, "-$0.01", "-$0.01"),
        (0, "$0.00", "$0.00"),
        (1, "$0.01", "+$0.01"),
    ],
)
def test_a_loss_has_its_sign_and_a_gain_may(cents, plain, signed):
    assert (dollars(cents), dollars(cents, signed=True)) == (plain, signed)


def test_an_amount_stops_short_of_a_thousand_million_million_dollars():
    assert parse_cents("999,999,999,999,999.99") == 99_999_999_999_999_999
    with pytest.raises(Refused, match=r"^Type an amount in dollars, such as 5 or 2\.50\.$"):
        parse_cents("1,000,000,000,000,000.00")
