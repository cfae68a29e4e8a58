import pytest

from shared.errors import Refused
from shared.money import dollars, parse_cents
from tests.shared.widgets.consoles import typing


def test_a_key_ends_a_pause_and_is_then_read():
    console = typing("<Wait>x")
    assert (console.pause(1), console.pause(1), console.pause(1)) == (True, False, False)
    assert console.key() == "x"


@pytest.mark.parametrize(("text", "cents"), [("5", 500), ("$1,200.5", 120050), (".07", 7)])
def test_money_is_exact(text, cents):
    assert parse_cents(text) == parse_cents(dollars(cents)) == cents


@pytest.mark.parametrize("text", ["", ".", "1.234", "1,2,3", "-1", "1e3", "²"])
def test_what_is_not_money_is_refused(text):
    with pytest.raises(Refused):
        parse_cents(text)
