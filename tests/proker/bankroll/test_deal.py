from collections import Counter
from fractions import Fraction
from math import comb

from proker.bankroll import deal
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.solver.one_hand import solve
from proker.work import finish
from tests.proker.chart.made_up import deal_only


def test_a_meter_is_shared_between_the_whole_bets_on_either_side():
    assert deal.in_whole_bets({Fraction(4683, 5): 1.0}) == {936: 0.4, 937: 0.6}


def test_the_least_that_hands_gain_is_safe_and_not_far_too_low():
    least = int(deal.walk_of_one_line({2: 0.5, 3: 0.5}, 0).least_gain(400))
    chance_of_less = sum(comb(400, threes) for threes in range(least - 400)) / 2**400
    assert 1e-19 < chance_of_less < 1e-15


def test_each_deal_has_its_best_hold_and_of_two_that_tie_the_steadier(monkeypatch):
    # A dealt flush pays 10. So does breaking it for the royal: (400 + 7 * 10) / 47.
    table = PayTable(JACKS, (400, 0, 0, 0, 10, 0, 0, 0, 0))
    monkeypatch.setattr(deal, "_last_holds", {})
    expected, ties = Counter(), 0

    def merit(hold):
        squares = sum(n * pay**2 for n, pay in zip(hold.counts, table.pays, strict=False))
        return hold.score, -Fraction(squares, hold.draws)

    for hand, deals in deal_only(monkeypatch, JACKS, "AKQJ2 AKQ32"):
        *_, second, best = sorted(solve(hand, table), key=merit)
        expected[best.counts[0] / best.draws, best.counts[4] / best.draws] += deals
        ties += second.score == best.score and merit(second) != merit(best)
    found = Counter()
    for counts, deals in finish(deal.best_holds(table)).items():
        found[counts[0] / sum(counts), counts[4] / sum(counts)] += deals
    assert found == expected and ties
