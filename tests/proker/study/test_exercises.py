from collections import Counter
from itertools import islice
from random import Random

from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.study.exercises import costly_decisions, likely_cost
from proker.study.history import History, Tally

TABLE = PayTable(GAMES["double-double-bonus"])


def kinds(history):
    hands = islice(costly_decisions(TABLE, Random(1), history), 100)
    return Counter(likely_cost(hand, TABLE)[0] for hand in hands)


def test_neither_a_toss_up_nor_a_plain_hand_costs_as_much_as_a_real_choice():
    plain, toss_up, real = (
        likely_cost(parse_hand(it, JACKS), PayTable(JACKS))[1]
        for it in ("Js Jh 2d 5c 8c", "Kc Tc 8d 3h 2s", "6s 6h 7d 8c 9c")
    )
    assert 0 < 3 * max(plain, toss_up) < real


def test_drills_are_of_pairs_and_draws_more_than_of_single_cards():
    drilled = kinds(History())
    assert drilled["pair"] > 25 and drilled["high_cards"] + drilled["fresh"] < 35
    assert len(drilled) >= 6


def test_drills_lean_to_what_this_player_gets_wrong():
    drilled = kinds(History({"pair": Tally(300, 300), "straight": Tally(30, 10)}))
    assert drilled["pair"] < 10 and drilled["straight"] > 2 * kinds(History())["straight"]


def test_a_table_that_pays_nothing_has_no_drill(monkeypatch):
    monkeypatch.setattr("proker.study.exercises._PATIENCE", 50)
    assert not list(costly_decisions(PayTable(JACKS, [0] * 9), Random(1), History()))
