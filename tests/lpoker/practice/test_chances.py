from collections import Counter
from dataclasses import astuple
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random

import pytest

from lpoker.bidding import Bid, chance_of
from lpoker.practice import liars, network
from lpoker.practice.chances import ImpliedChances
from tests.lpoker.fixtures import after

from bench_review import calibration_error, forecasts


@pytest.mark.parametrize("players", [2, 9])
def test_before_any_call_it_is_the_plain_chance(players):
    chances = ImpliedChances("77550134", after(players), False)
    for bid in (Bid(2, 7), Bid(3, 7), Bid(players + 1, 9), Bid(8 * players, 9)):
        assert chances.of(bid) == pytest.approx(chance_of(bid, "77550134", players))


@pytest.mark.parametrize("is_easy", [False, True])
def test_a_digit_that_others_have_bid_is_likelier_than_its_plain_odds(is_easy):
    chances = ImpliedChances("01235678", after(4, (3, 4), (4, 4), (5, 4)), is_easy)
    assert chance_of(Bid(6, 4), "01235678", 4) < 0.03
    assert chances.of(Bid(6, 4)) > 0.2 > chances.of(Bid(6, 9))


def test_what_you_hold_is_certain_and_more_than_there_can_be_is_impossible():
    chances = ImpliedChances("77750134", after(2, (2, 4)), False)
    assert (chances.of(Bid(3, 7)), chances.of(Bid(12, 7))) == (1, 0)


def test_an_easy_liar_is_taken_at_its_word_more_than_a_hard_one():
    easy, hard = (
        ImpliedChances("01235678", after(2, (1, 2), (2, 2), (2, 3), (3, 9)), it)
        for it in (True, False)
    )
    assert easy.of(Bid(2, 9)) > 0.9 and easy.of(Bid(2, 9)) > hard.of(Bid(2, 9))


@pytest.mark.slow
def test_heads_up_it_is_on_average_close_to_what_bayes_rule_gives(monkeypatch):
    number, bidding = "71234568", after(2, (2, 5))
    outputs = network.outputs(network.shipped("calls", 2), liars.describe(bidding))
    made, held = Counter(), Counter()
    with monkeypatch.context() as patch:  # the same for every number, and slow
        patch.setattr(network, "outputs", lambda *_: outputs)
        patch.setattr(liars, "describe", lambda _: None)
        for digits in combinations_with_replacement("0123456789", 8):
            liked = liars.liking(its := "".join(digits), bidding)
            orders = factorial(8) / prod(factorial(its.count(digit)) for digit in set(its))
            for bid in filter(None, liked):
                made[bid] += (weight := orders * liked[bid] / sum(liked.values()))
                held[bid] += weight if bid.held_in(its + number) >= bid.count else 0
    errors = (
        made[bid] * ImpliedChances(number, after(2, (2, 5), astuple(bid)), False).of(bid)
        - held[bid]
        for bid in made
    )
    error = sum(map(abs, errors)) / made.total()
    assert error < 0.05


@pytest.mark.slow
def test_it_comes_true_more_nearly_than_the_plain_odds():
    plain, implied = forecasts(200, False, Random(2))
    assert calibration_error(implied) < 0.06 < calibration_error(plain)
