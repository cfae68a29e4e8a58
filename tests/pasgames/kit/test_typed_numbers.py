import pytest

from pasgames.artillry.rules import parse_angle
from pasgames.numcnvrt import rules as numcnvrt
from shared.errors import Refused
from shared.money import parse_cents
from shared.parsing import whole_number

WHOLE = whole_number(0, 10**6)


def in_hex(text):
    return numcnvrt.parse_answer(text, 16)


@pytest.mark.parametrize(
    ("parse", "typed", "meant"),
    [
        *((parse_angle, it, 45) for it in ("45°", "45 deg", "45.", "45,000")),
        *((WHOLE, it, 50) for it in ("50.", "50.0", "+50", "050")),
        *((parse_cents, it, 250) for it in ("2,50", "2,5", "$2.50", "2.50$", "$ 2.5")),
        *((in_hex, it, 0xB7) for it in ("0xb7", "$B7", "b7.")),
        (WHOLE, "1,000", 1000),
        (parse_cents, "1,000", 100_000),
    ],
)
def test_numbers_as_people_type_them(parse, typed, meant):
    assert parse(typed) == meant


@pytest.mark.parametrize("typed", ["1.000", "1,0,0", "-5", "", ".", "1e3", "2.505"])
@pytest.mark.parametrize("parse", [WHOLE, parse_cents])
def test_doubtful_numbers_are_refused(parse, typed):
    with pytest.raises(Refused):
        parse(typed)
