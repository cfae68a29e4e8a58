import pytest

from lpoker.dates import parse_day
from lpoker.money import parse_amount, parse_sign, parse_stake, written
from shared.errors import Refused


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("$5", 500),
        ("5", 500),
        ("50c", 50),
        (".01", 1),
        ("0,75", 75),
        ("$10,000", 10**6),
        ("£2", 200),
    ],
)
def test_money_has_one_reading_as_a_stake_and_as_a_payment(text, cents):
    assert parse_stake(text, "£") == parse_amount(text, "£") == cents


@pytest.mark.parametrize("text", ["10", "25", "50", "100"])
def test_a_bare_stake_that_could_be_cents_is_asked_about(text):
    with pytest.raises(Refused, match=f"Type kr{text} or {text}c"):
        parse_stake(text, "kr")
    assert parse_amount(text) == 100 * int(text)


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *[(parse_stake, "0"), (parse_stake, "$10000.01"), (parse_amount, "1000000000.01")],
        *[(parse_amount, "-1"), (parse_amount, "1.005"), (parse_amount, "0c")],
        *((parse_sign, text) for text in ("", "c", "1", "€", "EURO", "-")),
        *((parse_day, text) for text in ("3/6/2026", "2026-02-30", "9999-01-01", "26-03-06")),
    ],
)
def test_what_is_out_of_range_or_unclear_is_refused(parse, text):
    with pytest.raises(Refused):
        parse(text)


def test_an_amount_is_written_with_the_clubs_sign():
    assert written(-123_456, "£") == "-£1,234.56"
