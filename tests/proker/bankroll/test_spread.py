from collections import Counter
from itertools import product
from math import prod

import pytest

from proker.bankroll.spread import Spread, spread_of
from proker.words.phrase import Complaint
from proker.work import finish


@pytest.mark.parametrize("odds", [{0: 0.6, 1: 0.1, 2: 0.25, 9: 0.05}, {1: 0.7, 4: 0.3}])
def test_the_spread_of_three_hands(odds):
    spread, sums = finish(spread_of(odds, 3, 3, 0)), Counter()
    for hands in product(odds, repeat=3):
        sums[sum(hands) - 3] += prod(map(odds.get, hands))
    for result in range(-5, 12):
        assert spread.chance_between(result, result + 1) == pytest.approx(sums[result], abs=1e-7)


def test_a_range_may_reach_beyond_the_results_that_were_worked_out():
    assert Spread(-1, [0.25, 0.5, 1].__getitem__, 3).chance_between(0, 100) == 0.75


def test_the_widest_spread_need_only_reach_the_95th_percentile(monkeypatch):
    monkeypatch.setattr("proker.bankroll.spread.WIDEST", 256)
    assert finish(spread_of({0: 0.9, 255: 0.06, 999: 0.04}, 1, 1, 0)).percentile(0.95) == 254
    with pytest.raises(Complaint, match="too large"):
        finish(spread_of({0: 0.7, 200: 0.3}, 2, 2, 0))
