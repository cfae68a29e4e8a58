from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasgames import (
    artillry,
    baccarat,
    bjgame,
    blackbox,
    block,
    boggle,
    dodge,
    hangman,
    horserac,
    keno,
    kismet,
    lander,
    numcnvrt,
    pascal,
    plife,
    snake,
    telephon,
    twinkle,
    wumpus,
)
from pasgames.kit.everyday_words import WORDS
from shared.cards import DECK, RANK_LETTERS, Card
from shared.errors import Refused


def cards(ranks):
    return [Card(RANK_LETTERS.index(rank) + 2, 0) for rank in ranks]


def test_every_artillery_target_can_be_hit_with_one_decimal_or_two():
    assert [artillry.reach(angle) for angle in (0, 15, 45, 90)] == [0, 621, 1242, 0]
    assert [artillry.is_hit(15, target) for target in (619, 620, 622, 623)] == [
        False,
        True,
        True,
        False,
    ]
    assert {artillry.reach(angle / 100) for angle in range(4500)} >= set(range(100, 1000))


@pytest.mark.parametrize("typed", ["", "nan", "-5", "90.1", "1e1"])
def test_impossible_angles(typed):
    with pytest.raises(Refused):
        artillry.parse_angle(typed)


def test_baccarat_totals_bets_and_shoe():
    assert [baccarat.total(cards(hand)) for hand in ("A6", "J3", "58")] == [7, 3, 3]
    assert {baccarat.computer_bet(Random(seed), 3500) for seed in range(40)} == {1000, 2000, 3000}
    assert baccarat.computer_bet(Random(1), 350) == 350
    shoe = baccarat.Shoe(Random(1))
    dealt = [card for _ in range(103) for hand in shoe.deal() for card in hand]
    assert max(map(dealt.count, DECK)) == 8


@pytest.mark.parametrize(
    ("yours", "dealers", "bets"),
    [
        ("AK", "AQ", -1),
        ("AK", "777", 1),
        ("KQ5", "K6Q", 0),
        ("KQ5", "K7", -1),
        ("K8", "99", 0),
        ("K2", "K6Q", 1),
        ("AA8", "K9", 1),
        ("777", "AK", -1),
        ("K7", "K8", -1),
    ],
)
def test_blackjack_settlement(yours, dealers, bets):
    assert bjgame.verdict(cards(yours), cards(dealers))[0] == bets


def test_blackjack_drawing():
    assert [bjgame.may_draw(cards(hand), 17) for hand in ("A6", "K6", "22223")] == [
        False,
        True,
        False,
    ]
    deck, table = bjgame.Deck(Random(1)), list(DECK[:9])
    assert not {deck.card(table) for _ in range(200)} & set(table)


@pytest.mark.parametrize(
    ("port", "balls", "leaves_at"),
    [
        (1, [], 24),
        (9, [], 32),
        (17, [], 8),
        (3, [(2, 5)], None),
        (3, [(1, 0)], 3),
        (3, [(1, 0), (2, 0)], None),
        (3, [(1, 4), (3, 4)], 3),
        (3, [(3, 4)], 29),
        (3, [(1, 4)], 12),
        (3, [(2, 4), (3, 4)], None),
    ],
)
def test_black_box_rays(port, balls, leaves_at):
    assert blackbox.fire(port, balls).exit == leaves_at


@given(st.sets(st.sampled_from(blackbox.CELLS), max_size=12))
def test_black_box_rays_are_reversible(balls):
    for port in blackbox.PORTS:
        other_end = blackbox.fire(port, balls).exit
        assert other_end is None or blackbox.fire(other_end, balls).exit == port


def test_black_box_score():
    balls = {(2, 5), (6, 0)}
    rays = {port: blackbox.fire(port, balls) for port in (3, 8, 1)}
    assert blackbox.score(rays, balls, {(2, 5), (0, 0)}) == 1 + 1 + 2 + 5


def test_block_letters_are_distinct_and_drawn_with_themselves():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    drawn = {letter: "\n".join(block.banner(letter.lower())) for letter in letters}
    assert all(set(text) <= {letter, " ", "\n"} for letter, text in drawn.items())
    assert len({text.replace(letter, "#") for letter, text in drawn.items()}) == 36
    assert max(map(len, block.banner("W" * 40))) <= 80


@pytest.mark.parametrize(
    ("secret", "guess", "clues"),
    [("1234", "1243", (2, 2)), ("1123", "1111", (2, 0)), ("1223", "2112", (0, 3))],
)
def test_boggle_does_not_overcount_repeats(secret, guess, clues):
    assert boggle.clues(secret, guess) == clues


def field(attackers, mines=(), tank=(13, 28)):
    arranged = dodge.Field(Random(1))
    arranged.you, arranged.tank, arranged.attackers = (5, 5), tank, list(attackers)
    arranged.mines = dodge.BORDER | set(mines)
    return arranged


def test_dodge():
    fresh = dodge.Field(Random(1))
    assert len({fresh.you, fresh.tank, *fresh.attackers, *fresh.mines - dodge.BORDER}) == 23
    mined = field([(5, 8), (10, 10)], mines=[(5, 7), (12, 27)])
    mined.move(0)
    assert (mined.attackers, mined.tank, mined.mines - dodge.BORDER) == (
        [(9, 9)],
        (12, 27),
        {(5, 7)},
    )
    collided = field([(4, 9), (6, 9)])
    collided.move(0)
    assert len(set(collided.attackers)) == 2 and (5, 8) not in collided.attackers
    for fatal, command in (
        (field([(5, 6)]), 0),
        (field([(9, 9)], [(4, 6)]), 2),
        (field([(9, 9)], tank=(4, 4)), 0),
    ):
        fatal.move(command)
        assert fatal.death


def test_hangman():
    assert (
        hangman.masked("LLAMA", {"L", "Z"}) == "LL___" and hangman.misses("LLAMA", {"L", "Z"}) == 1
    )
    assert len(set(WORDS)) == len(WORDS) >= 300
    assert all(word.isalpha() and len(word) <= 10 for word in WORDS)


def test_horse_race():
    assert horserac.moved(horserac.DISTANCES, [3, 3])[2] == 4
    nearly = horserac.moved(horserac.DISTANCES, [11, 1, 1, 1])
    assert horserac.computer_takes_total(nearly, [5, 6])
    assert not horserac.computer_takes_total(nearly, [1, 6])


def test_keno_marking():
    assert keno.marked({1, 2}, "2, 80 7") == {1, 7, 80}
    for typed in ("81", "5 5", "1 2 3 4 5 6 7 8 9"):
        with pytest.raises(Refused):
            keno.marked(set(), typed)


@pytest.mark.parametrize(
    ("dice", "scores"),
    [
        ("2r 2r 5g 5g 5b", {2: 4, 5: 15, 7: 19, 8: 19, 11: 34, 14: 19}),
        ("2r 2g 5g 5g 6b", {2: 4, 5: 10, 6: 6, 14: 20}),
        ("2r 2r 5r 5r 5r", {2: 4, 5: 15, 7: 19, 8: 19, 10: 35, 11: 34, 12: 39, 14: 19}),
        ("6r 6g 6b 6r 6r", {6: 30, 8: 30, 13: 55, 14: 30, 15: 80}),
        ("3r 2g 5g 4g 6b", {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 9: 30, 14: 20}),
    ],
)
def test_kismet_scores(dice, scores):
    rolled = [kismet.Die(int(die[0]), die[1]) for die in dice.split()]
    assert {n: worth for n in range(1, 16) if (worth := kismet.points(n, rolled))} == scores


def test_kismet_bonus():
    assert [kismet.bonus({6: upper, 15: 80}) for upper in (62, 63, 70, 71, 78)] == [
        0,
        35,
        35,
        55,
        75,
    ]


@pytest.mark.parametrize("hardness", lander.LEVELS.values())
def test_every_planet_dealt_can_be_landed_on(hardness):
    for seed in range(40):
        flight = lander.deal_planet(Random(seed), hardness)
        for burn in lander.landing_plan(flight, lander.safe_speed(hardness)):
            assert not flight.is_down and 0 <= burn <= flight.fuel
            flight = flight.second(burn)[-1]
        assert flight.is_down and flight.speed < 6 - 10 * hardness


def test_lander_physics_and_meteors():
    assert lander.Flight(10, 100, 30, 50).second(14)[-1] == pytest.approx((10, 72, 26, 36))
    assert lander.landing_plan(lander.Flight(10, 300, 60, 40), 5) is None
    chances = [
        lander.chance_of_strike(n, burn, 0.5) * 1.5 for n, burn in ((0, 20), (2, 10), (2, 11))
    ]
    assert chances == pytest.approx([0, 0.36, 0.1])


def test_number_bases():
    assert [numcnvrt.written(43, base) for base in (2, 8, 10, 16)] == ["101011", "53", "43", "2B"]
    assert numcnvrt.parse_answer("02b", 16) == 43
    with pytest.raises(Refused, match="0 to 7"):
        numcnvrt.parse_answer("18", 8)


def test_pascal_does_not_overflow():
    assert list(pascal.rows(70)) == [[comb(r + k, k) for k in range(70 - r)] for r in range(70)]
    assert list(pascal.triangle(2, 4)) == ["****", "* *", "**", "*"]


def test_life():
    block_of_four = {(1, 1), (1, 2), (2, 1), (2, 2)}
    assert plife.generation(block_of_four) == block_of_four
    colony = glider = {(5 + down, 5 + across) for down, across in plife.GLIDER}
    for _ in range(4):
        colony = plife.generation(colony)
    assert colony == {(row + 1, column + 1) for row, column in glider}
    assert plife.generation({(1, 1), (1, 2), (1, 3)}) == {(1, 2), (2, 2)}


def test_the_snake_wants_you_more_as_you_get_rich():
    pit = snake.Pit(Random(1))
    pit.you, pit.snake, pit.heading, pit.door, pit.treasure = (
        (9, 30),
        [(9, 9)],
        (1, 0),
        (8, 8),
        (8, 9),
    )
    assert pit.weights()[0, 1] == 0
    pit.loot = 200
    assert pit.weights() == {(-1, 1): 1, (0, -1): 1, (0, 1): 20, (1, -1): 1, (1, 0): 11, (1, 1): 1}


def test_telephone_patterns():
    assert list(telephon.patterns("201")) == ["A  ", "B  ", "C  "]
    assert list(telephon.patterns("5550")) == []
    listed = list(telephon.patterns("3569377"))
    assert "FLOWERS" in listed and listed == sorted(set(listed)) and "DJMWERS" not in listed


def test_every_twinkle_pattern_erases_every_star_in_its_own_order():
    orders = [twinkle.erasing_order(name, Random(1)) for name in twinkle.PATTERNS]
    assert all(sorted(order) == twinkle.CELLS for order in orders)
    assert len(set(map(tuple, orders))) == len(orders)


def test_every_cave_is_connected_and_starts_safe():
    for seed in range(200):
        hunt, reached = wumpus.Hunt(Random(seed)), {1}
        for _ in wumpus.ROOMS:
            reached = reached.union(*(hunt.cave[room] for room in reached))
        assert len(reached) == 20 and sum(map(len, hunt.cave.values())) == 2 * (19 + 18)
        assert hunt.you not in {hunt.wumpus, *hunt.pits, *hunt.bats}


def test_wumpus_senses_and_arrows():
    hunt = wumpus.Hunt(Random(1))
    hunt.cave = {room: {room - 1, room + 1} & set(wumpus.ROOMS) for room in wumpus.ROOMS}
    hunt.you, hunt.wumpus, hunt.pits, hunt.bats = 5, 7, {4, 20}, {3, 19}
    assert hunt.senses() == "sd"
    assert hunt.shoot([7]) in ([4], [6]) and not hunt.ending
    assert hunt.shoot([6, 5, 4]) == [6, 5] and "own arrow" in hunt.ending
