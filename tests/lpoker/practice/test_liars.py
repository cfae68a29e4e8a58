from random import Random

import pytest

from lpoker.bidding import Bid, Bidding
from lpoker.game import fresh_number
from lpoker.practice.liars import easy_call, liar_call, rebid
from tests.lpoker.fixtures import after

from bench_liars import WAYS, gain_per_opponent, takings


@pytest.mark.parametrize("players", [2, 6])
def test_liars_bid_legally_finish_and_bluff(players):
    chance, bluffs = Random(5), 0
    for _ in range(30):
        numbers, bidding = [fresh_number(chance) for _ in range(players)], Bidding(players, 0)
        while not bidding.is_called:
            bidding.call(liar_call(numbers[bidding.turn], bidding, chance))
        bluffs += sum(not bid.held_in(numbers[seat]) for seat, bid in bidding.calls if bid)
    assert bluffs > 0


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.slow
def test_a_liar_beats_odds_players(players):
    assert gain_per_opponent(players, hands=500) > 0.15


@pytest.mark.parametrize("way", ["Always says liar", "Plain odds over 50%"])
@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.slow
def test_a_table_of_liars_is_not_fleeced(players, way):
    """The benchmark plays enough hands to hold them to a twentieth of a stake."""
    gain, error = takings(WAYS[way], players, hands=150)
    assert gain - 2 * error < 0.05


@pytest.mark.parametrize("players", [2, 6, 20])
def test_a_liar_never_raises_the_impossible(players):
    bidding = Bidding(players, 0)
    bidding.call(Bid(8 * players, 1))
    assert liar_call("11111111", bidding, Random(1)) is None


def test_an_easy_liar_raises_only_what_is_likelier_than_not():
    # Among the other's eight digits there is a seven 57% of the time, and two 19%.
    assert easy_call("77701234", after(2, (4, 2)), Random(1)) == Bid(4, 7)
    assert easy_call("77701234", after(2, (5, 2)), Random(1)) is None


def test_a_second_bid_is_made_only_if_it_is_likelier_up_to_all_the_digits():
    assert rebid("77701234", after(2, (3, 7), None)) is None
    assert rebid("11111111", after(2, (16, 0), None)) == Bid(16, 1)
