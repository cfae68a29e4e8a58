from fractions import Fraction

import pytest

from proker.poker.hands import FULL_PAY
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.returns import expected_return, variance

METER = PayTable(JACKS, (4683, 250, 125, 40, 25, 20, 15, 10, 5), coins=5)


@pytest.mark.parametrize("name", ["deuces", "tens"])
def test_a_table_cannot_lose_its_game_in_silence(name):
    table = PayTable(GAMES[name])
    with pytest.raises(TypeError):
        tuple(table)
    with pytest.raises(AttributeError):
        expected_return(table.pays)


def test_pays_must_fit_their_game():
    with pytest.raises(ValueError, match="has 9 pays, not 10"):
        PayTable(JACKS, GAMES["deuces"].usual_pays)
    for pays, coins in ((FULL_PAY, 0), ((-1, *FULL_PAY[1:]), 1)):
        with pytest.raises(ValueError, match="at least one coin"):
            PayTable(JACKS, pays, coins)


def test_tables_are_equal_if_they_pay_alike_in_one_game():
    five = PayTable(JACKS, [5 * pay for pay in FULL_PAY], 5)
    others = [PayTable(GAMES["tens"], FULL_PAY), PayTable(JACKS, FULL_PAY, 5), METER]
    assert len({PayTable(JACKS), five, *others}) == 4 and five not in others


def test_a_meter_is_solved_exactly():
    assert expected_return(METER) == Fraction(810972701293, 830551271550)
    assert variance(METER) * 25 == variance(PayTable(JACKS, METER.pays))
    assert (METER.name, METER.per_coin[0]) == ("Jacks or Better 8/5", Fraction("936.6"))


@pytest.mark.parametrize(
    ("name", "stated"),
    [
        ("double-double-bonus", 41.984981),
        ("deuces-nsu", 25.780267),
        ("joker-kings", 26.244972),
        ("aces-and-faces", 20.951786),
        ("super-double-bonus", 37.952625),
    ],
)
def test_the_variance(name, stated):
    assert round(float(variance(PayTable(GAMES[name]))), 6) == stated


def test_a_hand_may_pay_nothing():
    assert PayTable(JACKS, (*FULL_PAY[:-1], 0)).per_coin[-2:] == (2, 0)
