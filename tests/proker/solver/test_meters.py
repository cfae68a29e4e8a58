from fractions import Fraction

import pytest

from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver import meters
from proker.solver.meters import even_top_pay


@pytest.mark.parametrize("royal", [0, 8000, 9999, 10_000, 10_001, 10_002, 50_000])
@pytest.mark.parametrize(("even", "least"), [("1000", "1000"), ("999.91", "1000"), ("-5", "0")])
def test_the_royal_that_breaks_even_is_found_from_any_start(monkeypatch, royal, even, least):
    asked = []

    def made_up_return(table):
        """It is convex, as a real one is."""
        asked.append(table)
        assert len(asked) < 100
        surplus = table.per_coin[0] - Fraction(even)
        return 1 + max(surplus / 40_000, surplus / 30_000 - Fraction(1, 100))

    monkeypatch.setattr(meters, "expected_return", made_up_return)
    table = PayTable(JACKS, (royal, 500, 250, 90, 60, 40, 30, 20, 10), coins=10)
    assert even_top_pay(table) == Fraction(least)
