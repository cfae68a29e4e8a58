from collections import Counter
from fractions import Fraction

import pytest

from proker.poker import risk, rules
from proker.poker.game import Game, Hand
from proker.poker.hands import FULL_PAY
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, Preferences, Rules
from proker.poker.variants import JACKS
from proker.solver.one_hand import ranked, solve
from proker.solver.returns import expected_return, variance
from proker.words import figures
from shared.cards import ACE, Card


def best_hold(hand, pays):
    return ranked(solve(hand.cards, PayTable(JACKS, pays)))[0].mask


@pytest.mark.slow
def test_a_long_run_agrees_with_the_exact_return():
    pays, hands = (50, *FULL_PAY[1:]), 20_000  # a small royal keeps the error small
    game = Game(Rules(pays, credit=10**6), seed=1, bet=1)
    for _ in range(hands):
        hand = Hand(game)
        hand.draw(best_hold(hand, pays))
        hand.keep()
    paid = sum(count * pay for count, pay in zip(game.results, pays, strict=False))
    assert game.money == 1000 - hands + paid
    assert (
        abs(paid / hands - expected_return(game.table)) < 3 * (variance(game.table) / hands) ** 0.5
    )


@pytest.mark.parametrize("house", PRESETS[1:])
def test_money_is_conserved_through_risk_and_every_rank_is_as_likely(house):
    game, turned = Game(house._replace(credit=10**6), seed=2, bet=1), Counter()
    for _ in range(4000):
        hand = Hand(game)
        hand.draw(best_hold(hand, house.pays))
        while hand.may_risk and hand.risks_won < 3:
            assert hand.to_beat.rank == 8 or house.risk == rules.WITH_LAST_CARD
            turned[hand.risk(higher=True)[0].rank] += 1
        hand.keep()
    paid = sum(count * pay for count, pay in zip(game.results, house.pays, strict=False))
    assert game.money == 1000 - 4000 + paid + game.risk_winnings
    assert len(turned) == 13 and max(turned.values()) < 1.5 * min(turned.values())


def test_risk():
    four, eight, ace = Card(4, 0), Card(8, 0), Card(ACE, 1)
    assert risk.chance(four, True, rules.LOSES) == Fraction(9, 13)
    assert risk.chance(four, True, rules.WINS) == Fraction(10, 13)
    assert risk.outcome(four, ace, False, rules.LOSES) == rules.WINS
    assert [risk.outcome(four, four, True, rule) for rule in rules.EQUAL_CARDS] == list(
        rules.EQUAL_CARDS
    )
    guesses = [
        risk.computer_guess(four, 0, PRESETS[2], Preferences(last_card_percent=p)) for p in (69, 70)
    ]
    assert guesses == [True, None]
    guesses = [
        risk.computer_guess(eight, won, PRESETS[1], Preferences(eight_count=2)) for won in (1, 2)
    ]
    assert guesses == [False, None]


def test_the_credit_line_and_the_hand_limit_end_a_game():
    game = Game(Rules(credit=30), 1, money=-23)
    game.change_bet(100)
    assert (game.bet, game.is_over) == (7, False)
    assert Game(Rules(credit=30), 1, money=-30).is_over
    assert Game(Rules(hands=2), 1, results=[0] * 9 + [2]).is_over


def test_notations():
    written = [figures.written(2, 4, notation, french=False) for notation in rules.NOTATIONS]
    assert written == ["50.0000%", "2/4", "1/2"]


def test_the_computer_calls_higher_up_to_a_seven():
    rules = Rules(risk="eight")
    guesses = [risk.computer_guess(Card(rank, 0), 0, rules, Preferences()) for rank in (7, 8)]
    assert guesses == [True, False]
