import json
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lpoker.bidding import Bid, Bidding, chance_of, parse_bid
from lpoker.game import fresh_number
from lpoker.practice.liars import liar_call
from lpoker.released.ledger import Result, balances, settle
from lpoker.store import Store
from shared.errors import Refused
from tests.lpoker.fixtures import GAME, contents

from bench_liars import WAYS, gain_per_opponent, takings


def test_bids_rank_by_count_then_two_to_nine_ten_ace():
    ladder = [Bid(count, int(digit)) for count in (1, 2) for digit in "2345678901"]
    assert all(high.beats(low) and not low.beats(high) for low, high in pairwise(ladder))
    assert not Bid(1, 2).beats(Bid(1, 2))


@pytest.mark.parametrize("text", ["4 0", "4 10", "4x0", "4 Tens", "4 x T", "4 0's"])
def test_ways_to_type_four_tens(text):
    assert parse_bid(text) == Bid(4, 0)


def test_hands_are_called_when_all_the_others_say_liar_to_one_bid():
    bidding = Bidding(3, leader=2)
    with pytest.raises(Refused):
        bidding.call(None)
    for call in (Bid(1, 5), None, Bid(1, 6), None):
        bidding.call(call)
        assert not bidding.is_called
    bidding.call(None)
    assert (bidding.is_called, bidding.bidder) == (True, 1)


def test_losing_outright_to_nineteen_players_costs_4_75():
    assert balances([Result(1, 20, 0, Bid(30, 7), 12, 25)], 20) == [-475] + [25] * 19


@given(
    st.lists(st.tuples(st.integers(2, 20), st.integers(0, 19), st.booleans(), st.integers(25, 100)))
)
def test_balances_sum_to_zero_and_few_payments_settle_them(games):
    results = [Result(1, n, seat % n, Bid(1, 2), made, stake) for n, seat, made, stake in games]
    left = balances(results, 20)
    payments = settle(left)
    assert sum(left) == 0 and len(payments) < max(1, sum(map(bool, left)))
    for payer, payee, cents in payments:
        assert cents > 0
        left[payer] += cents
        left[payee] -= cents
    assert not any(left)


def test_odds(command):
    assert chance_of(Bid(3, 7), "77012345", 2) == 1 - Fraction(9, 10) ** 8
    assert (chance_of(Bid(2, 7), "77012345", 2), chance_of(Bid(11, 7), "77012345", 2)) == (1, 0)
    out = command("lpoker", "odds", "77012345", "10", "7", "--players", "2", "--json")[1]
    assert json.loads(out) == {"probability": 1e-8}
    assert command("lpoker", "odds", "123", "1", "7", "--players", "2")[0] == 2


def test_call_checks_a_bid_and_records_nothing(command, saved, tmp_path):
    before = contents(tmp_path)
    assert json.loads(command("lpoker", "call", "2", "8", "7", "--json")[1]) == {
        "total": 8,
        "made": True,
        "counts": {"José": 3, "  Ann Lee": 4, "007": 1},
    }
    assert command("lpoker", "call", "3", "8", "7")[0] == 2
    assert contents(tmp_path) == before


def test_an_evening(play, saved, tmp_path):
    bidding = "r c 2<Enter> 50<Enter> b<Enter> 2x7<Enter> 2x6<Enter> 9x7<Enter> l<Enter> l<Enter>"
    screen = play("lpoker", bidding)
    assert screen.showed("does not beat") and "Reveal game 2" in screen.text
    assert not screen.showed("17171717")
    screen = play("lpoker", f"{bidding} n u<Enter> l<Enter> l<Enter> y")
    assert "17171717" in screen.text and not screen.showed("98765432")
    assert "THE BID FAILS" in screen.text and "Ann Lee leads next" in screen.text
    screen = play("lpoker", "r c <Enter><Enter> f<Enter> 9xa<Enter> y<Space> l s")
    assert balances(Store(tmp_path).ledger(GAME).results, 3) == [0, 0, 0]
    assert "Nobody owes anything" in screen.text
    assert play("lpoker", "r l u y s").text.count("pays     $0.50") == 2


def test_practice_touches_no_file(play, tmp_path):
    screen = play("lpoker", "t 1<Enter> o<Enter> 1x2<Enter> o<Enter> 16x1<Enter>")
    assert screen.showed("no bid yet") and screen.showed("% of the time")
    assert "You lose 1." in screen.text and contents(tmp_path) == {}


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
def test_a_liar_beats_odds_players(players):
    assert gain_per_opponent(players, hands=500) > 0.15


@pytest.mark.parametrize("way", ["Always says liar", "Plain odds over 50%"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_table_of_liars_is_not_fleeced(players, way):
    """The benchmark plays enough hands to hold them to a twentieth of a stake."""
    gain, error = takings(WAYS[way], players, hands=150)
    assert gain - 2 * error < 0.05


@pytest.mark.parametrize("players", [2, 6, 20])
def test_a_liar_never_raises_the_impossible(players):
    bidding = Bidding(players, 0)
    bidding.call(Bid(8 * players, 1))
    assert liar_call("11111111", bidding, Random(1)) is None
