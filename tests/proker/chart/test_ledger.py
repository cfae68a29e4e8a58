"""The ledger's columns and masks, against going through the groups one by one."""

from collections import Counter
from random import Random

import pytest

from proker.chart.ledger import Account, Ledger

PATTERNS = [0, 9, 4, 2, 7, 3, 12]


def done(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("seed", range(4))
def test_every_figure_is_that_of_the_groups_one_by_one(seed):
    chance = Random(seed)
    groups = [
        {it: chance.choice([0, 1, chance.randrange(10**15)]) for it in [0, *offered]}
        for offered in (chance.sample(PATTERNS[1:], chance.randrange(5)) for _ in range(900))
    ]
    ledger = Ledger(PATTERNS, sum(max(it.values()) for it in groups))
    for group in groups:
        ledger.enter(list(group), list(group.values()))
    list(ledger.open())
    assert done(ledger.total_losses()) == {n: sum(it.get(n, 0) for it in groups) for n in PATTERNS}
    assert done(ledger.totals(range(900))) == {
        n: sum(at for at, it in enumerate(groups) if n in it) for n in PATTERNS
    }
    account = Account({}, {}, 0)
    for _ in range(12):  # each account is worked out from the one before
        *order, first, second = chance.sample(PATTERNS[1:], chance.randrange(2, 7))
        account = done(ledger.account([*order, 0], account))
        taken = [next(n for n in [*order, 0] if n in it) for it in groups]
        assert account.loss == sum(it[n] for it, n in zip(groups, taken, strict=True))
        saved, relief, harm = dict.fromkeys(taken, 0), Counter(), Counter()
        some = chance.getrandbits(900)
        for at, (group, number) in enumerate(zip(groups, taken, strict=True)):
            saved[number] += group[number] - group.get(first, group.get(second, group[number]))
            for other, loss in group.items() if some >> at & 1 else ():
                (relief if loss < group[number] else harm)[other] += abs(loss - group[number])
        assert done(ledger.savings([first, second], account)) == saved
        assert [*map(Counter, done(ledger.relief_and_harm(some, account)))] == [relief, harm]
