from fractions import Fraction

import pytest

from proker.bankroll import fields
from proker.words.phrase import Complaint


@pytest.mark.parametrize(
    ("typed", "share"), [("0.01", "0.0001"), ("99%", "0.99"), ("2,500", "0.025")]
)
def test_a_risk_is_a_percentage_whose_comma_is_a_point(typed, share):
    assert fields.risk(typed) == Fraction(share)


@pytest.mark.parametrize("typed", ["0.00999", "99.01", "some", ""])
def test_any_other_risk_is_refused(typed):
    with pytest.raises(Complaint, match=r"from 0\.01 to 99,"):
        fields.risk(typed)


def test_a_bankroll_is_from_a_cent_to_a_hundred_million_dollars():
    assert fields.dollars("0.01") == Fraction(1, 100)
    assert fields.dollars("$100,000,000") == 100_000_000
    for typed in ("0", "100000000.01"):
        with pytest.raises(Complaint) as refusal:
            fields.dollars(typed)
        assert str(refusal.value) == "Bankroll must be a sum from $0.01 to $100,000,000."
