import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from pasgames.baccarat import rules
from shared.art.casino import turning_card
from shared.cards import DECK, RANKS, Card
from tests.driver import Bars, clicking
from tests.pasgames.playing import sprites
from tests.pasgames.stacking import Stacked, cards


def hand(*ranks):
    return [Card(rank, 0) for rank in ranks]


def test_baccarat_totals_bets_and_shoe():
    assert [rules.total(cards(hand)) for hand in ("A6", "J3", "58")] == [7, 3, 3]
    assert {rules.computer_bet(Random(seed), 3500) for seed in range(40)} == {1000, 2000, 3000}
    assert rules.computer_bet(Random(1), 350) == 350
    (table := rules.Table()).place_bet(1, Random(1))
    shoe = [*table.yours, *table.theirs, *(DECK[it] for it in table.shoe)]
    assert Counter(shoe) == dict.fromkeys(DECK, 8)


@pytest.mark.parametrize(
    ("third", "draws_on"),
    [(10, 3), (14, 3), (9, 3), (2, 4), (3, 4), (4, 5), (5, 5), (6, 6), (7, 6), (8, 2), (None, 5)],
)
def test_the_banker_draws_up_to_the_tables_total(third, draws_on):
    shown = hand(third) if third else []
    assert rules.table_says_draw(hand(10, draws_on), shown)
    assert not rules.table_says_draw(hand(10, draws_on + 1), shown)


@pytest.mark.parametrize(
    ("dealt", "result"),
    [
        ("K6K7", "Your 6 against 7. You lose $10.00."),
        ("K7K7", "Your 7 against 7. No money moves."),
        ("K7K6", "Your 7 against 6. You win $10.00."),
        ("K5K69", "Your 4 against 6. You lose $10.00."),
        ("K7K52", "Your 7 against 7. No money moves."),
        ("K8K2", "A natural! Your 8 against 2. You win $10.00."),
        ("K2K8", "A natural! Your 2 against 8. You lose $10.00."),
    ],
)
def test_a_baccarat_tie_moves_nothing_and_a_point_moves_the_bet(play, dealt, result):
    assert play("baccarat", "p10<Enter><Enter>", chance=Stacked(dealt)).message == result


def test_baccarat_by_the_table_from_an_endless_shoe():
    def hand(value):
        return [Card(value if value > 1 else (10, 14)[value], 0)]

    card = Counter(rules.total([Card(rank, 0)]) for rank in RANKS)
    two = Counter()
    for first, second in product(card, repeat=2):
        two[(first + second) % 10] += card[first] * card[second]
    results = Counter()
    for player, banker, third, last in product(range(10), repeat=4):
        ways = two[player] * two[banker] * card[third] * card[last]
        if max(player, banker) < 8:
            drawn = hand(third) if rules.table_says_draw(hand(player)) else []
            player = rules.total(hand(player) + drawn)
            banker = (banker + last * rules.table_says_draw(hand(banker), drawn)) % 10
        results[(banker > player) - (banker < player)] += Fraction(ways, 13**6)
    assert [round(float(results[side]), 4) for side in (1, -1, 0)] == [0.4584, 0.4461, 0.0954]


def test_baccarat_ends_when_one_side_is_broke(play):
    def keys(console):
        while "broke" not in Bars(console).prompt:
            yield "b" if "Banker or" in Bars(console).prompt else "<Enter>"

    assert re.search(r"Purse \$(0|20,000)\.00", play("baccarat", keys).status)


def test_a_round_by_clicks_alone(play):
    clicked = play("baccarat", clicking(["  Player  "], ["1K"], ["Bet  "], ["  Stand  "]), seed=7)
    assert "$1,000.00" in clicked.message
    assert clicked.text == play("baccarat", "p1000<Enter>n", seed=7).text


@pytest.mark.parametrize(("dealt", "shuffles"), [(409, 0), (410, 1)])
def test_the_shoe_is_shuffled_again_once_it_is_past_card_409(dealt, shuffles):
    rules.Table(shoe=[0] * (416 - dealt)).place_bet(1, chance := Stacked())
    assert chance.shuffles == shuffles


def test_a_banker_sees_the_bet_and_the_third_card_and_is_advised_by_it(play):
    played = play("baccarat", "b", chance=Stacked("23K38"))
    assert "Computer, as Player" in played.text and "You, as Banker  3" in played.text
    assert f"Bet {played.message.removeprefix('The computer bets ')[:-1]} " in played.text
    theirs = [it for it in sprites(played).values() if it.draw is turning_card and it.row < 11]
    assert [it.arguments[0] for it in theirs] == [None, None, *cards("8")]
    assert "The table says stand." in played.prompt


def test_whoever_has_a_cent_left_is_not_broke(play):
    played = play("baccarat", "p9999.99<Enter>", chance=Stacked("K2K9"))
    assert "Purse $0.01" in played.status and "Banker or Player?" in played.prompt


def test_enter_repeats_the_side_once_there_is_one(play):
    assert play("baccarat", "<Enter>").message == "Press B or P."
    assert "Your bet?" in play("baccarat", "p10<Enter><Enter>", chance=Stacked("K8K2")).prompt
    banking = play("baccarat", "b<Enter>", chance=Stacked("K8K2K6K6"))
    assert "computer bets" in banking.message and "Draw a card?" in banking.prompt


def test_the_computer_as_banker_answers_your_third_card(play):
    stands, draws = (Stacked(f"K2K3{third}5") for third in "87")
    assert "Your 0 against 3." in play("baccarat", "p10<Enter>y", chance=stands).message
    assert "Your 9 against 8." in play("baccarat", "p10<Enter>y", chance=draws).message
