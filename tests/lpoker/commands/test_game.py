import json
from fractions import Fraction

from lpoker.bidding import Bid, chance_of
from tests.lpoker.fixtures import contents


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
