from functools import cache
from random import Random

import pytest

from lpoker.accounts.settle import settle


def fewest_payments(balances):
    """By trying every order: each time that the running sum is 0, a payment is saved."""

    @cache
    def groups(left):
        rests = (left[:at] + left[at + 1 :] for at in range(len(left)))
        return max(map(groups, rests)) + (sum(left) == 0) if left else 0

    owing = tuple(sorted(filter(None, balances)))
    return len(owing) - groups(owing)


def squared(balances):
    left = list(balances)
    for payer, payee, cents in settle(tuple(balances)):
        assert balances[payer] < 0 < balances[payee] and cents > 0
        left[payer] += cents
        left[payee] -= cents
    return not any(left)


def drawn(chance, people, spread):
    balances = [25 * chance.randint(-spread, spread) for _ in range(people - 1)]
    return [*balances, -sum(balances)]


def test_no_list_is_shorter():
    chance = Random(1)
    for _ in range(150):
        balances = drawn(chance, chance.randint(1, 11), chance.choice([5, 20, 60]))
        assert squared(balances) and len(settle(tuple(balances))) == fewest_payments(balances)


def test_twenty_people_who_fall_into_five_groups_need_fifteen_payments():
    chance = Random(2)
    balances = [cents for _ in range(5) for cents in drawn(chance, 4, 10**6)]
    chance.shuffle(balances)
    assert len(settle(tuple(balances))) == 15


@pytest.mark.parametrize("people", [20, 21, 60])
@pytest.mark.parametrize("spread", [30, 10**6])
def test_a_crowd_is_squared_too(people, spread):
    balances = drawn(Random(3), people, spread)
    assert squared(balances) and len(settle(tuple(balances))) < people
