import pytest

from proker.poker.game import Game, Hand, from_cents
from proker.poker.hands import FULL_PAY
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.poker.variants import JACKS
from proker.solver.one_hand import ranked, solve
from proker.solver.returns import expected_return, variance


def best_hold(hand, pays):
    return ranked(solve(hand.cards, PayTable(JACKS, pays)))[0].mask


@pytest.mark.slow
def test_a_long_run_agrees_with_the_exact_return():
    pays, hands = (50, *FULL_PAY[1:]), 20_000  # a small royal keeps the error small
    game = Game(GameRules(PayTable(JACKS, pays), credit=10**6), seed=1, bet=1)
    for _ in range(hands):
        hand = Hand(game)
        hand.draw(best_hold(hand, pays))
        hand.keep()
    paid = sum(count * pay for count, pay in zip(game.results, pays, strict=False))
    assert game.money == 1000 - hands + paid
    assert (
        abs(paid / hands - expected_return(game.table)) < 3 * (variance(game.table) / hands) ** 0.5
    )


def test_the_credit_line_and_the_hand_limit_end_a_game():
    game = Game(GameRules(credit=30), 1, money=-23)
    game.change_bet(100)
    assert (game.bet, game.is_over) == (7, False)
    assert Game(GameRules(credit=30), 1, money=-30).is_over
    assert Game(GameRules(hands=2), 1, results=[0] * 9 + [2]).is_over


def test_a_game_starts_with_a_thousand_dollars_and_nothing_to_its_name():
    game = Game(GameRules(), 1)
    assert (game.money, game.bet, game.risk_winnings, game.results) == (1000, 5, 0, [0] * 10)
    assert (game.hands_won, game.graded, game.graded_right) == (0, 0, 0)


def test_the_bet_is_from_1_to_100():
    game = Game(GameRules(), 1)
    for by, bet in ((200, 100), (-200, 1)):
        game.change_bet(by)
        assert game.bet == bet


def test_a_hand_has_won_nothing_until_the_draw():
    hand = Hand(Game(GameRules(), 1))
    assert (hand.category, hand.winnings, hand.risks_won) == (9, 0, 0)


def test_a_dollar_is_a_win_and_is_kept_only_once():
    game = Game(GameRules(), 1, bet=1)
    hand = Hand(game)
    hand.cards = list(parse_hand("Js Jh 2d 5c 8c"))
    hand.draw(0b11111)
    hand.keep()
    assert (game.money, game.hands_won, hand.winnings) == (1000, 1, 0)


def test_the_bet_comes_down_to_the_money_that_is_left():
    game = Game(GameRules(), 1, money=8)
    Hand(game).keep()
    assert (game.money, game.bet) == (3, 3)


def test_cents_are_kept_only_where_there_are_some():
    assert [repr(from_cents(it)) for it in (100, 101)] == ["1", "Fraction(101, 100)"]
