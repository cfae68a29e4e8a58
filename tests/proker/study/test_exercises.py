from collections import Counter
from itertools import islice
from random import Random

from proker.chart.tutor import chart_for
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.one_hand import ranked, solve
from proker.study.exercises import costly_decisions, likely_cost, of_one_line
from proker.study.history import History, Tally
from tests.scenes.proker.ready_chart import every_game_charted

TABLE = PayTable(GAMES["double-double-bonus"])


def kinds(history):
    hands = islice(costly_decisions(TABLE, Random(1), history), 100)
    return Counter(likely_cost(hand, TABLE)[0] for hand in hands)


def test_neither_a_toss_up_nor_a_plain_hand_costs_as_much_as_a_real_choice():
    plain, toss_up, real = (
        likely_cost(parse_hand(it, JACKS), PayTable(JACKS))[1]
        for it in ("Js Jh 2d 5c 8c", "Kc Tc 8d 3h 2s", "6s 6h 7d 8c 9c")
    )
    assert 0 < 2 * max(plain, toss_up) < real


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


def drilled(chart, typed, count):
    row, _ = chart.play(parse_hand(typed, chart.table.variant))
    return row, list(islice(of_one_line(chart, row, Random(1)), count))


def test_a_lines_drill_has_varied_hands_that_it_decides_rightly():
    chart = chart_for(PayTable(JACKS))
    row, hands = drilled(chart, "Kc Tc 8d 3h 2s", 8)  # a line that has exceptions
    for hand in hands:
        line, hold = chart.play(hand)
        holds = solve(hand, chart.table)
        assert line == row and holds[hold].score == ranked(holds)[0].score
    assert len({frozenset(card.rank for card in hand) for hand in hands}) > 4


def test_a_drill_changes_the_suits_but_not_the_joker():
    game = GAMES["joker-kings"]
    every_game_charted(game=game.name)
    _, hands = drilled(chart_for(PayTable(game)), "Jk Ks Qs Js Ts", 6)
    assert all(set(hand) < set(game.deck) for hand in hands)
    assert len({min(hand).suit for hand in hands}) > 1


def test_a_replay_always_gets_the_same_drills():
    history = History({"pair": Tally(4, 4), "flush": Tally(5, 3)})
    *_, last = islice(costly_decisions(TABLE, Random(1), history), 30)
    assert last == parse_hand("Jc 9d 4h Ad Kd")
    _, hands = drilled(chart_for(PayTable(JACKS)), "Js Jh 2d 5c 8c", 1)
    assert hands == [parse_hand("Ks 8s 3c Ah Ac")]
