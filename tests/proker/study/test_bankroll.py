from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.study.bankroll import simulate_sittings

NINE_SIX = PayTable(JACKS)


def test_simulated_sittings_have_the_exact_mean():
    sittings = simulate_sittings(NINE_SIX, 100)
    error = (100 * 19.5 / len(sittings.results)) ** 0.5
    assert abs(sum(sittings.results) / len(sittings.results) + 0.456) < 3 * error
    assert sittings.ruin(101) == 0 < sittings.ruin(30) < sittings.ruin(10) < 1
