"""The fit and the benchmarks play thousands of hands at once, and must agree with the game."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from lpoker.bidding import RANKING, Bid, Bidding, winnings
from lpoker.game import fresh_number
from lpoker.practice import network
from lpoker.practice.features import describe, first_bid
from lpoker.practice.liars import COUNTS, easy_call, hard_call, liking
from tests.lpoker.fixtures import after

np = pytest.importorskip("numpy")
arrays, players_of, tracking, bench = map(
    import_module, ("liars_tables", "liars_players", "liars_tracker", "bench_liars")
)
ROOT = Path(__file__).parents[3]
ONLY = np.array([0])


def held_in(number):
    return [number.count(str(digit)) for digit in RANKING]


def games_chances(number, bidding):
    """In the order of the fit's choices."""
    weights, players = liking(number, bidding), bidding.players
    firsts = [first_bid(bidding.standing, digit, players) for digit in RANKING]
    calls = [*(Bid(it.count + more, it.digit) for it in firsts for more in range(COUNTS)), None]
    return [weights.get(call, 0) / sum(weights.values()) for call in calls]


def tracker(seed):
    weights = arrays.as_arrays(network.shipped("calls", 2))
    return tracking.Tracker(weights, np.random.default_rng(seed), 0.2)


@pytest.mark.parametrize("players", [2, 3, 6, 9])
def test_the_arrays_see_choose_and_pay_as_the_game_does(players):
    chance, weights = Random(players), arrays.as_arrays(network.shipped("calls", players))
    for _ in range(5):
        numbers, bidding = [fresh_number(chance) for _ in range(players)], Bidding(players, 0)
        tables = arrays.Tables(np.array([[held_in(number) for number in numbers]]))
        while not bidding.is_called:
            seat, features = bidding.turn, describe(bidding)
            view = tables.view(ONLY, seat)
            np.testing.assert_allclose(view.digits[0], features.digits, atol=1e-6)
            np.testing.assert_allclose(view.table[0], features.table, atol=1e-6)
            scores = arrays.by_holding(arrays.outputs(weights, view))[tables.holding(ONLY, seat)]
            chances = arrays.call_chances(scores, view.standing)[0]
            np.testing.assert_allclose(chances, games_chances(numbers[seat], bidding), atol=1e-4)
            easy, bid = tables.taken(ONLY), easy_call(numbers[seat], bidding)
            players_of.easy_liar(easy, ONLY, seat)
            made = None if easy.passes[0] else Bid(easy.count[0], RANKING[easy.rank[0]])
            assert made == bid
            bidding.call(bid := hard_call(numbers[seat], bidding, chance))
            said = (bid.count, RANKING.index(bid.digit)) if bid else (0, 0)
            tables.call(ONLY, seat, *np.array(said)[:, None])
        is_made = bidding.standing.held_in("".join(numbers)) >= bidding.standing.count
        assert tables.gains()[0].tolist() == winnings(players, bidding.bidder, is_made)


def test_the_tracker_knows_the_policy_of_the_games_liar():
    known = tracker(1).liars_chances([((1, 3), (2, 7))], np.array([held_in("77550134")]))
    expected = games_chances("77550134", after(2, (1, 5), (2, 9)))
    np.testing.assert_allclose(known[0, 0], expected, atol=1e-4)


def test_the_tracker_fleeces_a_liar_that_bids_at_random():
    weights = arrays.as_arrays(network.shipped("calls", 2))
    aimless = weights._replace(last=0 * weights.last)
    assert tracking.Tracker(aimless, np.random.default_rng(1), 0.2).takings(3).mean() > 0.3


@pytest.mark.slow
def test_what_the_tracker_sets_aside_as_luck_averages_nothing():
    player, deals = tracker(2), np.random.default_rng(3).multinomial(8, [0.1] * 10, (250, 2))
    luck = np.array([player.play(*deal, at % 2 == 0)[1] for at, deal in enumerate(deals)])
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5


@pytest.mark.parametrize("way", ["Always says liar", "Plain odds over 50%"])
@pytest.mark.parametrize("players", [2, 4, 9])
def test_a_simple_way_loses_at_a_table_of_hard_liars(players, way):
    chance = np.random.default_rng(players)
    assert bench.simple_takings([bench.WAYS[way]], players, 1200, chance).mean() < 0


@pytest.mark.slow
def test_one_seed_gives_one_set_of_weights(tmp_path):
    pytest.importorskip("torch", reason="needs the fit extra")

    def fitted(seed):
        words = ["--rounds", "1", "--seed", seed, "--out", tmp_path]
        settings = os.environ | {"PYTHONPATH": str(ROOT)}
        subprocess.run(
            [sys.executable, ROOT / "build/fit_liars.py", *words], env=settings, check=True
        )
        return {path.name: network.load.__wrapped__(path) for path in tmp_path.iterdir()}

    first, again, other = fitted("1"), fitted("1"), fitted("2")
    assert first == again and first.keys() == {path.name for path in network.FOLDER.iterdir()}
    assert all(first[name] != other[name] for name in first)
