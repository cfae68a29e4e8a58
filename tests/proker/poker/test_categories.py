import pytest

from proker.poker.parsing import parse_hand
from proker.poker.variants import GAMES
from tests.proker import brute_force

# What the machines pay a coin, with a column for each game.
NATURAL = [
    "jacks",
    "tens",
    "bonus",
    "bonus-deluxe",
    "double-bonus",
    "double-double-bonus",
    "triple-double-bonus",
    "aces-and-faces",
    "super-double-bonus",
]
NATURAL_PAYS = """
As Ks Qs Js Ts | 800 800 800 800 800 800 800 800 800
9s Ks Qs Js Ts |  50  50  50  50  50  50  50  50  80
As Ah Ad Ac 2s |  25  25  80  80 160 400 800  80 160
As Ah Ad Ac 4s |  25  25  80  80 160 400 800  80 160
As Ah Ad Ac 5s |  25  25  80  80 160 160 160  80 160
2s 2h 2d 2c As |  25  25  40  80  80 160 400  25  80
3s 3h 3d 3c 4s |  25  25  40  80  80 160 400  25  80
4s 4h 4d 4c 5s |  25  25  40  80  80  80  80  25  80
5s 5h 5d 5c As |  25  25  25  80  50  50  50  25  50
Ts Th Td Tc 2s |  25  25  25  80  50  50  50  25  50
Js Jh Jd Jc 2s |  25  25  25  80  50  50  50  40 120
Ks Kh Kd Kc As |  25  25  25  80  50  50  50  40 120
As Ah Ad 2c 2s |   9   6   8   9  10   9   9   8   9
Js Qs Ks As 2s |   6   5   5   6   7   6   7   5   5
As 2h 3s 4s 5s |   4   4   4   4   5   4   4   4   4
As Ah Ad 2c 3s |   3   3   3   3   3   3   2   3   3
2s 2h 3d 3c 4s |   2   2   2   1   1   1   1   2   1
Js Jh 2d 3c 4s |   1   1   1   1   1   1   1   1   1
Ts Th 2d 3c 4s |   0   1   0   0   0   0   0   0   0
9s 9h 2d 3c 4s |   0   0   0   0   0   0   0   0   0
"""
WILD = ["deuces", "deuces-nsu", "bonus-deuces"]
WILD_PAYS = """
As Ks Qs Js Ts | 800 800 800
2s 2h 2d 2c As | 200 200 400
2s 2h 2d 2c Ks | 200 200 200
As Ks Qs Js 2h |  25  25  25
2s 2h 2d As Ah |  15  16  80
2s 2h 2d 3s 3h |  15  16  40
2s 2h 4d 4s 4h |  15  16  40
2s 5c 5d 5s 5h |  15  16  40
2s 2h 2d 6s 6h |  15  16  20
2s 2h 2d Ks Kh |  15  16  20
As 2h 3s 4s 5s |   9  10   9
2s 2h Ad As 9h |   5   4   4
2s 7h 7d 9s 9h |   3   4   4
2s 3h 7h 9h Kh |   2   3   3
2s 5h 6d 8s 9h |   2   2   1
2s 5h 5d 8s Kh |   1   1   1
As Ah Kd Ks 9h |   0   0   0
"""
JOKER_PAYS = """
As Ks Qs Js Ts | 800
Jk 9s 9h 9d 9c | 200
Jk Kh Qh Jh Th | 100
Jk 9h 8h 7h 5h |  50
Jk 9s 9h 9d 3c |  20
Jk 9s 9h 3d 3c |   7
Jk Kh 9h 7h 2h |   5
Jk 9h 8s 7h 5h |   3
Jk 9s 9h 4d 3c |   2
9s 9h 4d 4c 3c |   1
Jk Ks 9h 4d 3c |   1
Jk Qs 9h 4d 3c |   0
"""


@pytest.mark.parametrize(
    ("names", "table"),
    [(NATURAL, NATURAL_PAYS), (WILD, WILD_PAYS), (["joker-kings"], JOKER_PAYS)],
    ids=["natural", "deuces", "joker"],
)
def test_each_hand_has_its_name_and_its_usual_pay_in_every_game(names, table):
    for typed, pays in (line.split("|") for line in table.strip().splitlines()):
        for name, pay in zip(names, pays.split(), strict=True):
            game = GAMES[name]
            hand = parse_hand(typed, game)
            category = game.category_of(hand)
            assert (*game.usual_pays, 0)[category] == int(pay), (name, typed)
            if sum(card.rank == game.wild for card in hand) < 3:  # more are slow to try out
                assert brute_force.counts(game, hand, hand)[category] == 1, (name, typed)


def test_the_pairs_that_pay():
    high = [sorted(GAMES[name].high_ranks) for name in ("tens", "jacks", "joker-kings", "deuces")]
    assert high == [[10, 11, 12, 13, 14], [11, 12, 13, 14], [13, 14], []]


def test_the_hands_are_named_in_both_languages():
    assert ["/".join(it.words) for it in GAMES["jacks"].categories] == [
        "Royal flush/Quinte royale",
        "Straight flush/Quinte flush",
        "Four of a kind/Carré",
        "Full house/Main pleine",
        "Flush/Couleur",
        "Straight/Suite",
        "Three of a kind/Brelan",
        "Two pair/Deux paires",
        "Jacks or better/Valets ou mieux",
    ]
    assert GAMES["bonus"].categories[2].words == ("Four aces", "Carré d'as")
    assert GAMES["deuces"].categories[2].words.french == "Royale avec des 2"


def test_every_short_name_fits_the_width_of_a_card():
    names = {name for game in GAMES.values() for it in game.categories for name in it.short}
    assert [name for name in names if not 0 < len(name) <= 15] == []
