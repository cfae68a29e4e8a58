from random import Random

import pytest

from lpoker.bidding import Bid, Bidding
from lpoker.game import fresh_number
from lpoker.practice import liars
from lpoker.practice.liars import easy_call, hard_call, rebid
from tests.lpoker.fixtures import after


@pytest.mark.parametrize("players", [2, 9])
def test_liars_bid_legally_finish_and_bluff(players):
    chance, bluffs = Random(5), 0
    for _ in range(12):
        numbers, bidding = [fresh_number(chance) for _ in range(players)], Bidding(players, 0)
        while not bidding.is_called:
            bidding.call(hard_call(numbers[bidding.turn], bidding, chance))
        bluffs += sum(not bid.held_in(numbers[seat]) for seat, bid in bidding.calls if bid)
    assert bluffs > 0


def test_every_raise_that_could_hold_is_weighed_and_no_other(monkeypatch):
    monkeypatch.setattr(liars, "RAREST", 0)
    assert liars.liking("11111111", after(2, (16, 0))).keys() == {None, Bid(16, 1)}


@pytest.mark.parametrize("players", range(2, 10))
def test_a_hard_liar_doubts_a_wild_bid(players):
    assert liars.liking("77550134", after(players, (2 * players + 5, 2))).keys() == {None}


@pytest.mark.parametrize("players", [2, 6, 9])
def test_a_liar_never_raises_the_impossible(players):
    bidding = Bidding(players, 0)
    bidding.call(Bid(8 * players, 1))
    assert hard_call("11111111", bidding, Random(1)) is None


def test_an_easy_liar_raises_only_what_is_likelier_than_not():
    # Among the other's eight digits there is a seven 57% of the time, and two 19%.
    assert easy_call("77701234", after(2, (4, 2))) == Bid(4, 7)
    assert easy_call("77701234", after(2, (5, 2))) is None


def test_a_second_bid_is_made_only_if_it_is_likelier_up_to_all_the_digits():
    assert rebid("77701234", after(2, (3, 7), None)) is None
    assert rebid("11111111", after(2, (16, 0), None)) == Bid(16, 1)
