import json
from fractions import Fraction

import pytest


def test_analyze(command):
    holds = json.loads(command("proker", "analyze", "kH qh,Jh 10H", "2h", "--json")[1])["holds"]
    assert holds[:2] == [
        {"hold": "Kh Qh Jh Th", "ev": "919/47", "counts": [1, 1, 0, 0, 6, 6, 0, 0, 9, 24]},
        {"hold": "Kh Qh Jh Th 2h", "ev": "6/1", "counts": [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]},
    ]
    assert len(holds) == 32
    assert command("proker", "analyze", "Kh Qh Jh Th 2h")[1].splitlines()[:3] == [
        "    Hold                  Expected      Wins  Exactly, per coin",
        " 1  Kh Qh Jh Th          19.553191   48.936%  919/47",
        " 2  Kh Qh Jh Th 2h        6.000000  100.000%  6/1",
    ]


def test_the_return_comes_alone_unless_more_is_asked_for(command):
    line = "Return with perfect play: 99.543904% = 1653526326983/1661102543100\n"
    line += "For Jacks or Better 9/6, at the full bet.\n"
    assert command("proker", "return")[1] == line
    answer = json.loads(command("proker", "return", "--json")[1], parse_float=str)
    assert answer.keys() == {"return", "percent", "pays", "machine"}
    assert answer["pays"] == [800, 50, 25, 9, 6, 4, 3, 2, 1]


@pytest.fixture
def made_up_odds(monkeypatch):
    """The real ones take a second."""
    monkeypatch.setattr("proker.solver.returns.variance", lambda _: Fraction(2, 3))
    monkeypatch.setattr("proker.study.outlook.chances", lambda _: [Fraction(1, 10)] * 10)
    monkeypatch.setattr("proker.solver.meters._least_without_loss", lambda *_: 9765)


def test_the_variance_and_the_table_in_words(command, made_up_odds):
    assert command("proker", "return", "--variance", "--table")[1].splitlines()[2:6] == [
        "Variance of one hand on one line: 0.666667",
        "",
        "Hand                        Pays      Chance        Once in         Return",
        "Royal flush                  800    10.0000%           10.0     8000.0000%",
    ]


def test_the_variance_and_the_table_as_json(command, made_up_odds):
    answer = json.loads(command("proker", "return", "--variance", "--table", "--json")[1])
    assert (answer["variance"], answer["break_even_royal"]) == (2 / 3, 976.5)
    assert answer["categories"][-3::2] == [
        {"name": "two_pair", "pay": 2, "chance": "1/10", "share": 0.2},
        {"name": "nothing", "pay": 0, "chance": "1/10", "share": 0},
    ]


def test_the_list_of_games_fits_the_screen_and_keeps_each_pay_by_its_hand(command):
    lines = command("proker", "games")[1].splitlines()
    assert lines[:4] == [
        "jacks                      Jacks or Better",
        "    royal flush 800, straight flush 50, four of a kind 25, full house 9,",
        "    flush 6, straight 4, three of a kind 3, two pair 2, pair J-A 1",
        "    Tables: 9/6, 9/5, 8/6, 8/5, 7/5, 6/5",
    ]
    assert max(map(len, lines)) < 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["analyze", "As Ks"], "five cards, not 2"),
        (["analyze", "As as 2c 3c 4c"], "twice"),
        (["analyze", "As 1s 2c 3c 4c"], "'1s' is not a card"),
        (["return", "--pays", "1,2,3"], "9 pays"),
        (["return", "--pays", "1000001,1,1,1,1,1,1,1,1"], "0 to 1,000,000"),
    ],
)
def test_wrong_usage(command, arguments, cause):
    status, _, errors = command("proker", *arguments)
    assert status == 2 and cause in errors
