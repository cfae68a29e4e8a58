from random import Random

import pytest

from lpoker.bidding import Bid, Bidding
from lpoker.game import fresh_number
from lpoker.practice.liars import liar_call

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
