"""Odds by enumeration, against the figures that are published for these games."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

from pasgames import baccarat, chucklck, guessit, keno, kismet, overundr
from shared.cards import RANKS, Card

FACES = range(1, 7)


def test_chuck_a_luck_loses_17_in_216():
    for number in FACES:
        gains = Counter(chucklck.bets_gained(number, dice) for dice in product(FACES, repeat=3))
        assert gains == {-1: 125, 1: 75, 2: 15, 3: 1}
        assert sum(gain * ways for gain, ways in gains.items()) == -17


def test_over_under_in_36ths():
    rolls = [sum(dice) for dice in product(FACES, repeat=2)]
    edges = [sum(overundr.bets_gained(number, roll) for roll in rolls) for number in range(2, 13)]
    assert edges == [-3, 0, 3, 6, 9, -6, 9, 6, 3, 0, -3]


def test_keno_returns_73_4_percent():
    won = sum(
        comb(8, hits) * comb(72, 20 - hits) * keno.prize(set(range(1, 9)), range(1, hits + 1))
        for hits in range(9)
    )
    assert round(won / comb(80, 20) / keno.PRICE, 3) == 0.734


def test_baccarat_by_the_table_from_an_endless_shoe():
    def hand(value):
        return [Card(value if value > 1 else (10, 14)[value], 0)]

    card = Counter(baccarat.total([Card(rank, 0)]) for rank in RANKS)
    two = Counter()
    for first, second in product(card, repeat=2):
        two[(first + second) % 10] += card[first] * card[second]
    results = Counter()
    for player, banker, third, last in product(range(10), repeat=4):
        ways = two[player] * two[banker] * card[third] * card[last]
        if max(player, banker) < 8:
            drawn = hand(third) if baccarat.table_says_draw(hand(player)) else []
            player = baccarat.total(hand(player) + drawn)
            banker = (banker + last * baccarat.table_says_draw(hand(banker), drawn)) % 10
        results[(banker > player) - (banker < player)] += Fraction(ways, 13**6)
    assert [round(float(results[side]), 4) for side in (1, -1, 0)] == [0.4584, 0.4461, 0.0954]


def test_kismet_categories_among_7776_rolls():
    rolls = [[kismet.Die(value, "red") for value in dice] for dice in product(FACES, repeat=5)]
    made = {n: sum(kismet.points(n, dice) > 0 for dice in rolls) for n in (7, 8, 9, 11, 13, 14, 15)}
    assert made == {7: 2256, 8: 1656, 9: 240, 11: 300, 13: 156, 14: 7776, 15: 6}


def test_halving_wins_guessit_63_times_in_100():
    wins = 0
    for secret in range(1, 101):
        guesses = []
        for _ in range(guessit.TRIES):
            possible = guessit.still_possible(secret, guesses)
            guesses.append(possible[len(possible) // 2])
        wins += secret in guesses
    assert wins == 63
