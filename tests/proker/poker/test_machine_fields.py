from fractions import Fraction

import pytest

from proker.poker import machine_fields as fields
from proker.words.phrase import Complaint


@pytest.mark.parametrize("typed", ["1170.75", "$1,170.75", "1 170,75 $", " 117075c", "1170,75"])
def test_a_meter_as_people_write_it(typed):
    assert fields.meter(typed, 125) == 117075


def test_the_ends_of_each_range():
    coins = [fields.denomination(it) for it in ("1¢", ".25", "25C", "25", "1,000")]
    assert coins == [1, 25, 25, 2500, 100_000]
    assert (fields.meter("", 1), fields.meter("10000", 1)) == (0, 1_000_000)
    shares = [fields.cash_back(it) for it in ("", "0,125%", "1,250", "10")]
    assert shares == [0, Fraction(1, 800), Fraction(1, 80), Fraction(1, 10)]
    assert fields.name("  Cafe\u0301  du " + "x" * 10) == "Café du " + "x" * 10


@pytest.mark.parametrize(
    ("parse", "wrong", "field"),
    [
        (
            fields.denomination,
            ["0", "1000.01", "0.255", "1.000", "-1", "2.5c", "", "nan"],
            r"Coin, in \$: type dollars and cents, from \$0\.01 to \$1,000\.",
        ),
        (lambda typed: fields.meter(typed, 1), ["10000.01", "-1", "1e3"], "Meter"),
        (fields.cash_back, ["10.001", "-0.1", "0.0001", "some"], "Cash back"),
        (fields.name, [" ", "x" * 19, "a\x1b[2J", "カジノ"], "Name"),
    ],
)
def test_what_is_impossible_is_named(parse, wrong, field):
    for typed in wrong:
        with pytest.raises(Complaint, match=field):
            parse(typed)
