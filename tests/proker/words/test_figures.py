from fractions import Fraction

import pytest

from proker.poker import rules
from proker.words import figures


def test_notations():
    written = [figures.written(2, 4, notation, french=False) for notation in rules.NOTATIONS]
    assert written == ["50.0000%", "2/4", "1/2"]


@pytest.mark.parametrize(
    ("dollars", "english", "french"),
    [
        ("-5", "-$5", "-5$"),
        ("-0.25", "-$0.25", "-0,25$"),
        ("-0.004", "$0", "0$"),
        ("999999999.5", "$999,999,999.50", "999 999 999,50$"),
        ("1000000000", "$1000000000", "1000000000$"),
    ],
)
def test_money_has_a_sign_and_its_thousands_marked_while_there_is_room(dollars, english, french):
    assert figures.money(Fraction(dollars)) == (english, french)


def test_a_cost_is_to_the_cent_and_never_looks_like_nothing():
    assert figures.cost(Fraction(1)) == ("$1.00", "1,00$")
    assert figures.cost(Fraction(2, 3)) == ("$0.67", "0,67$")
    assert figures.cost(Fraction(1, 200)) == ("<$0.01", "<0,01$")


def test_figures_are_in_english_unless_told():
    assert figures.percent(Fraction(1, 8), 1) == "12.5%"
    pays = [figures.pay(it) for it in (800, Fraction(4683, 5), Fraction(2, 3))]
    assert pays == ["800", "936.6", "0.667"]
