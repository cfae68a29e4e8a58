from collections import Counter, defaultdict

import pytest

from proker.chart.patterns import patterns_of
from proker.chart.survey import survey
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.solver.one_hand import solve
from proker.work import finish
from tests.proker.chart.made_up import deal_only


@pytest.mark.parametrize(
    ("game", "ranks"), [("deuces", "A3229 KQ229 QQQ55 99944"), ("joker-kings", "*KQJ9 *8643")]
)
def test_each_group_has_the_sums_of_solving_its_deals_one_by_one(monkeypatch, game, ranks):
    table, expected = PayTable(GAMES[game]), defaultdict(Counter)

    def offered(hand):
        """The hold that each pattern means: of those that it fits, that with the highest cards."""
        fits = patterns_of(table).in_hand(hand)
        holds = defaultdict(list)
        for fit, hold in zip(fits, solve(hand, table), strict=True):
            for number in fit[1] if fit else ():
                holds[number].append((fit[0], hold.score))
        return {number: max(holds[number])[1] for number in sorted(holds)}

    for hand, deals in deal_only(monkeypatch, table.variant, ranks):
        scores, best = offered(hand), max(it.score for it in solve(hand, table))
        losses = {number: deals * (best - score) for number, score in scores.items()}
        expected[*scores].update({"deals": deals, "worth": deals * best, **losses})
    groups = finish(survey(table))
    assert expected == {
        it.patterns: {"deals": it.deals, "worth": it.worth, **dict(it.offers())} for it in groups
    }
    for group in groups:
        layout, choice = group.example
        hand = layout.hand(choice)
        assert (*offered(hand),) == group.patterns and len({*hand}) == 5
