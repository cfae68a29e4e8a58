"""The fit works the signs out a second time, for thousands of hands at once."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from lpoker.bidding import RANKING, Bidding
from lpoker.game import fresh_number
from lpoker.practice.judgement import signs
from lpoker.practice.liars import liar_call

np = pytest.importorskip("numpy")
ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_fit_sees_what_a_liar_sees(players):
    from liars_tables import Tables

    chance, only = Random(players), np.array([0])
    for _ in range(8):
        numbers = [fresh_number(chance) for _ in range(players)]
        bidding, tables = Bidding(players, 0), Tables(players, 1, np.random.default_rng(1))
        tables.held[0] = [[number.count(str(digit)) for digit in RANKING] for number in numbers]
        while not bidding.is_called:
            seat = bidding.turn
            bids, described = zip(*signs(numbers[seat], bidding), strict=True)
            seen, counts = tables.view(only, seat)
            assert counts[0].tolist() == [bid.count for bid in bids]
            np.testing.assert_allclose(seen[0], described, atol=1e-6)
            bidding.call(bid := liar_call(numbers[seat], bidding, chance))
            said = (bid.count, RANKING.index(bid.digit)) if bid else (0, 0)
            tables.call(only, seat, *np.array(said)[:, None])


@pytest.mark.slow
def test_one_seed_gives_one_set_of_weights(tmp_path):
    pytest.importorskip("torch", reason="needs the fit extra")

    def fitted(seed):
        words = ["two", "--rounds", "3", "--seed", seed, "--out", tmp_path / "weights"]
        settings = os.environ | {"PYTHONPATH": str(ROOT)}
        subprocess.run(
            [sys.executable, ROOT / "build/fit_liars.py", *words], env=settings, check=True
        )
        return (tmp_path / "weights").read_text()

    assert fitted("1") == fitted("1") != fitted("2")
