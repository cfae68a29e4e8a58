from collections import Counter
from fractions import Fraction

import pytest

from proker.poker import risk, rules
from proker.poker.game import Game, Hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.poker.variants import GAMES, JOKER
from shared.cards import ACE, DECK, Card

_, WITH_THE_8, WITH_LAST_CARD = PRESETS


def drawn(house, seed, hold, winnings=1):
    hand = Hand(Game(house, seed))
    hand.draw(hold)
    hand.winnings = winnings
    return hand


@pytest.mark.parametrize("house", [WITH_THE_8, WITH_LAST_CARD])
def test_money_is_conserved_through_risk_and_every_rank_is_as_likely(house):
    game, turned = Game(house._replace(credit=10**6), seed=2, bet=1), Counter()
    for _ in range(4000):
        hand = Hand(game)
        ranks = [card.rank for card in hand.cards]
        hand.draw(sum(1 << at for at, it in enumerate(ranks) if it > 10 or ranks.count(it) > 1))
        while hand.may_risk and hand.risks_won < 3:
            to_beat = hand.to_beat
            assert to_beat.rank == 8 or house is WITH_LAST_CARD
            card, _ = hand.risk(higher=True)
            assert card in DECK and card != to_beat
            turned[card.rank] += 1
        hand.keep()
    paid = sum(count * pay for count, pay in zip(game.results, house.table.pays, strict=False))
    assert game.money == 1000 - 4000 + paid + game.risk_winnings
    assert len(turned) == 13 and max(turned.values()) < 1.5 * min(turned.values())


def test_the_card_to_beat_is_an_8_or_else_the_last_drawn_or_turned():
    for hold, last in ((0b11111, 4), (0b11010, 2)):
        hand = drawn(WITH_LAST_CARD, 1, hold)
        assert hand.to_beat == hand.cards[last]
        assert hand.risk(higher=True)[0] == hand.to_beat
        hand = drawn(WITH_THE_8, 1, hold)
        hand.risk(higher=True)
        assert hand.to_beat == Card(8, hand.cards[last].suit)


def test_the_8_of_clubs_stands_in_for_a_joker():
    hand = drawn(WITH_LAST_CARD._replace(table=PayTable(GAMES["joker-kings"])), 94, 0b11111)
    assert (hand.cards[4], str(hand.to_beat)) == (JOKER, "8c")


@pytest.mark.parametrize(
    ("seed", "cards"),
    [(6, "6d 6h 8d 6s"), (28, "9h 9s 3d 8s"), (56, "6c 6d 9d 9h"), (74, "6s 6c 8h 7d")],
)
def test_a_replay_always_turns_the_same_cards(seed, cards):
    """Each begins with an equal card, whose suit bears on what follows."""
    hand = drawn(WITH_LAST_CARD, seed, 0)
    shown = [hand.to_beat, *(hand.risk(higher=True)[0] for _ in range(3))]
    assert " ".join(map(str, shown)) == cards


def test_a_risk_doubles_loses_or_restarts():
    seen = set()
    for seed in range(40):
        hand = drawn(WITH_THE_8, seed, 0)
        _, outcome = hand.risk(higher=True)
        seen.add((outcome, hand.winnings, hand.risks_won, hand.may_risk))
    assert seen == {("win", 2, 1, True), ("lose", 0, 0, False), ("restart", 1, 0, True)}


def test_twenty_risks_are_the_most():
    hand = drawn(WITH_THE_8, 1, 0)
    hand.risks_won = 19
    assert hand.may_risk
    hand.risks_won = 20
    assert not hand.may_risk


def test_the_ace_is_low_and_an_equal_card_does_as_the_rules_say():
    four, ace = Card(4, 0), Card(ACE, 1)
    assert risk.chance(four, True, rules.LOSES) == Fraction(9, 13)
    assert risk.chance(four, True, rules.WINS) == Fraction(10, 13)
    for higher in (four, Card(2, 0)):
        assert risk.outcome(higher, ace, False, rules.LOSES) == rules.WINS
    assert [risk.outcome(four, four, True, rule) for rule in rules.EQUAL_CARDS] == list(
        rules.EQUAL_CARDS
    )


@pytest.mark.parametrize(
    ("rank", "equal_card", "percent", "guess"),
    [
        (4, rules.RESTARTS, 69, True),
        (4, rules.RESTARTS, 70, None),
        (5, rules.RESTARTS, 62, None),  # 8 in 13 is 61.5%
        (ACE, rules.WINS, 100, True),
    ],
)
def test_the_computer_risks_at_a_good_enough_chance(rank, equal_card, percent, guess):
    house, wish = WITH_LAST_CARD._replace(equal_card=equal_card), {"last_card_percent": percent}
    assert risk.computer_guess(Card(rank, 0), 0, house, Preferences(**wish)) is guess


def test_the_computer_risks_once_with_the_8_unless_told():
    for wish, times in ((Preferences(), 1), (Preferences(eight_count=2), 2)):
        guesses = [risk.computer_guess(Card(8, 0), won, WITH_THE_8, wish) for won in range(3)]
        assert guesses == [False] * times + [None] * (3 - times)


def test_the_computer_calls_higher_up_to_a_seven():
    rules = GameRules(risk="eight")
    guesses = [risk.computer_guess(Card(rank, 0), 0, rules, Preferences()) for rank in (7, 8)]
    assert guesses == [True, False]
