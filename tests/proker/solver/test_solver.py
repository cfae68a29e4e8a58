from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from treys import Card as TreysCard
from treys import Evaluator

from proker.poker.hands import kept
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver import deals, returns
from proker.solver.lanes import Lanes
from proker.solver.one_hand import ranked, solve
from proker.solver.tallies import KEYS, tallies_of
from proker.work import finish
from shared.cards import DECK, RANKS
from tests.proker.brute_force import counts as wild_brute_force

NINE_SIX = PayTable(JACKS)
RANK_KEYS = {rank: KEYS[rank] for rank in RANKS}
EVALUATOR = Evaluator()
TREYS = {card: TreysCard.new(str(card)) for card in DECK}
# The weakest hand of each category in treys' numbering. 4205 is a pair of jacks with 4, 3, 2.
WEAKEST = (1, 10, 166, 322, 1599, 1609, 2467, 3325, 4205, 7462)
CATEGORY = [next(n for n, last in enumerate(WEAKEST) if rank <= last) for rank in range(7463)]
ODD_PAYS = [
    (0, 0, 0, 0, 0, 9, 0, 0, 0),
    (1, 2, 3, 4, 0, 1_000_000, 7, 8, 9),
    (0, 0, 5, 0, 99, 1, 0, 2, 0),
]


def brute_force(hand, hold):
    held = [TREYS[card] for card in kept(hand, hold)]
    counts = [0] * 10
    for drawn in combinations([TREYS[card] for card in DECK if card not in hand], 5 - len(held)):
        counts[CATEGORY[EVALUATOR.evaluate(held, list(drawn))]] += 1
    return tuple(counts)


@pytest.mark.parametrize(
    "typed",
    ["As Ks Qs Js Ts", "Ah 2h 3h 4d 5h", "9c 9d 9h 9s Ks", "Jc Jd Tc Td 8c", "2c 4d 7h 9s Tc"],
)
def test_holds_of_two_or_more_agree_with_brute_force(typed):
    hand = parse_hand(typed)
    for hold in solve(hand, NINE_SIX):
        if hold.mask.bit_count() >= 2:
            assert hold.counts == brute_force(hand, hold.mask)


@pytest.mark.parametrize("hold", [0, 1])
def test_the_long_draws_agree_with_brute_force(hold):
    hand = parse_hand("Qs 9s Qd 5s 2h")
    assert solve(hand, NINE_SIX)[hold].counts == brute_force(hand, hold)


@given(st.permutations(DECK))
def test_any_hand(deck):
    hand = deck[:5]
    assert JACKS.category_of(hand) == brute_force(hand, 31).index(1)
    assert all(sum(hold.counts) == hold.draws for hold in solve(hand, NINE_SIX))


def test_the_counts_of_all_hands():
    assert tallies_of(JACKS).dealt() == (
        4,
        36,
        624,
        3744,
        5108,
        10200,
        54912,
        123552,
        337920,
        2062860,
    )


def test_the_published_return_of_full_pay():
    assert returns.expected_return(NINE_SIX) == Fraction(1653526326983, 1661102543100)
    assert round(float(returns.variance(NINE_SIX)), 6) == 19.514676
    assert round(float(returns.expected_return(PayTable(JACKS, (1,) * 9))), 4) == 0.4783
    assert (
        returns.expected_return(PayTable(JACKS, (0,) * 9))
        == returns.variance(PayTable(JACKS, (0,) * 9))
        == 0
    )


def test_the_shapes_cover_every_deal_once():
    every = deals.all_deals(JACKS).shapes
    assert sum(shape.choices * len(shape.patterns) for shape in every) == 134_459
    assert sum(shape.choices * n for shape in every for _, n in shape.patterns) == comb(52, 5)


def test_the_shapes_cover_every_deal_with_each_number_of_wild_cards():
    dealt = Counter()
    for shape in deals.all_deals(GAMES["deuces"]).shapes:
        dealt[shape.wilds.bit_count()] += shape.choices * sum(n for _, n in shape.patterns)
    assert dealt == {wilds: comb(4, wilds) * comb(48, 5 - wilds) for wilds in range(5)}


def test_a_draw_to_a_wild_card_agrees_with_brute_force():
    game, hand = GAMES["deuces"], parse_hand("2s 9h Th Jh 3c")
    assert solve(hand, PayTable(game))[0b1111].counts == wild_brute_force(game, hand, hand[:4])


@pytest.mark.parametrize("pays", ODD_PAYS)
def test_the_whole_game_solver_agrees_with_the_hand_solver(monkeypatch, pays):
    """On a sample of ranks for each shape, in every pattern of suits."""
    table, every = PayTable(JACKS, pays), deals.rank_choices
    samples = {
        sizes: Random(1).sample(every(sizes, list(RANK_KEYS.values())), 12)
        for sizes in deals.GROUP_SIZES[5]
    }
    monkeypatch.setattr(deals, "rank_choices", lambda sizes, _: samples[sizes])
    catalogue = finish(deals.new_catalogue(JACKS))
    monkeypatch.setattr(returns, "all_deals", lambda *_: catalogue)
    rank_of, expected = {key: rank for rank, key in RANK_KEYS.items()}, 0
    for (sizes, choices), shape in zip(samples.items(), catalogue.shapes, strict=True):
        for keys in choices:
            ranks = [
                rank_of[key] for key, size in zip(keys, sizes, strict=True) for _ in range(size)
            ]
            for suits, count in shape.patterns:
                hand = [
                    DECK[0]._make((rank, suit))
                    for suit in range(4)
                    for rank in kept(ranks, suits[suit])
                ]
                expected += count * max(hold.score for hold in solve(hand, table))
    assert returns.expected_return.__wrapped__(table) * returns.all_draws(JACKS) == expected


@given(st.lists(st.tuples(*[st.integers(0, 255)] * 3), min_size=1))
def test_lanes(rows):
    lanes = Lanes(len(rows), 255)
    columns = [
        lanes.column(Lanes.lane(n, lanes.width) for n in column)
        for column in zip(*rows, strict=True)
    ]
    assert lanes.numbers(lanes.maximum(columns)) == [max(row) for row in rows]
    assert lanes.numbers(columns[0] - 3 * columns[1] + 4 * columns[1]) == [
        a + b for a, b, _ in rows
    ]


def test_a_number_may_fill_its_lane_but_for_one_bit():
    lanes = Lanes(2, 127)
    columns = [lanes.column(Lanes.lane(n, lanes.width) for n in it) for it in ((127, 0), (1, 127))]
    assert lanes.numbers(lanes.maximum(columns)) == [127, 127]


def test_the_two_aims_can_differ():
    hand = parse_hand("Ks Qs Js Ts Kd")
    holds = solve(hand, NINE_SIX)
    assert ranked(holds)[0].mask == 0b01111
    assert ranked(holds, for_chance=True)[0].chance == 1
