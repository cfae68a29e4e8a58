from collections import Counter
from fractions import Fraction

import pytest

from proker.poker.game import Game, Hand, game_on
from proker.poker.rules import GameRules
from tests.scenes.proker.casino import BAR_TOP


def drawn(game, hold):
    hand = Hand(game)
    dealt = list(hand.cards)
    hand.draw(hold)
    hand.keep()
    return dealt, hand.lines


@pytest.mark.parametrize("lines", [3, 5, 10])
def test_one_hold_is_drawn_to_on_every_line_and_each_is_paid(lines):
    game, single, paid = Game(GameRules(credit=10**5), 4, lines=lines), Game(GameRules(), 4), []
    for hold in range(32):
        dealt, results = drawn(game, hold)
        assert len(results) == lines and results[0] == drawn(single, hold)[1][0]
        for cards, category, pay in results:
            assert len(set(cards)) == 5 and category == game.table.variant.category_of(cards)
            for place, card in enumerate(cards):
                assert card == dealt[place] if hold >> place & 1 else card not in dealt
            assert pay == 5 * (*game.table.pays, 0)[category]
            paid.append(pay)
    assert (game.hands, game.money) == (32, 1000 - 32 * 5 * lines + sum(paid))
    assert game.hands_won == sum(map(bool, paid))


def test_lines_draw_from_their_own_decks():
    game, alike, ranks = Game(GameRules(credit=10**6), 1, lines=10), 0, Counter()
    for _ in range(470):
        last = [line.cards[4] for line in drawn(game, 0b01111)[1]]
        alike += sum(card == last[0] for card in last[1:]) + (last[1] == last[2])
        ranks.update(card.rank for card in last)
    assert 70 < alike < 130  # a hundred is expected; one deck would give none
    assert len(ranks) == 13 and max(ranks.values()) < 1.3 * min(ranks.values())


def test_the_money_must_cover_every_line():
    game = Game(GameRules(), 1, money=29, lines=10)
    game.change_bet(1)
    assert (game.bet, game.stake, game.is_over) == (2, 20, False)
    assert [Game(GameRules(), 1, money=it, lines=10).is_over for it in (9, 10)] == [True, False]


def test_a_machine_fixes_the_bet_and_pays_its_meter():
    game = game_on(BAR_TOP._replace(meters=(117083, *[0] * 8), lines=3), 1)
    game.change_bet(10)
    assert (game.stake, game.money) == (Fraction("3.75"), 1000)
    assert [game.pay_for(it) for it in (0, 3, 9)] == [Fraction("1170.83"), 10, 0]
    game.money = Fraction("3.74")
    assert game.is_over
    assert game_on(BAR_TOP._replace(denomination=500, lines=10), 1).money == 25_000


def test_a_part_of_a_cent_is_not_paid():
    table = BAR_TOP._replace(meters=(117083, *[0] * 8)).table
    assert Game(GameRules()._replace(table=table), 1, bet=4).pay_for(0) == Fraction("3746.65")
