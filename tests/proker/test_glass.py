import json
from fractions import Fraction
from operator import mul
from random import Random

import pytest

from proker.glass import glass_text, hand_named, read_glass
from proker.poker.hands import kept
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, WILD_RANKS
from proker.solver.one_hand import solve
from proker.solver.returns import expected_return
from proker.words.phrase import Complaint
from tests.proker import brute_force

ACES_AND_EIGHTS = """\
# By the door
royal flush 800
straight flush 50
four A or 8 80
four 7 50
four of a kind 25
full house 8
flush 5
straight 4
three of a kind 3
two pair 2
pair J-A 1
"""
COMMON = ["royal flush", "straight flush", "four of a kind", "full house", "flush", "straight"]
COMMON += ["three of a kind", "two pair"]


def random_lines(chance, wild):
    def ranks():
        letters = brute_force.LETTERS
        low = chance.randrange(1, 14)
        high = chance.randrange(low, min(low + 5, 14))
        spelt = letters[low] if low == high else f"{letters[low]}-{letters[high]}"
        return chance.choice([spelt, spelt, "A-4", "7/A"]) if spelt != "2" else "A"

    special = [f"four {ranks()}", f"four {ranks()} with {ranks()}", f"four {ranks()} with J-K"]
    special.append(f"pair {chance.choice(['2-A', '9-A', 'J-A', 'A'])}")
    if wild:
        special += ["wild royal", "five of a kind", f"five {ranks()}"]
    if wild == "deuces":
        special += ["four deuces", f"four deuces with {ranks()}", "five of a kind with two deuces"]
    return chance.sample(COMMON, 6) + chance.sample(special, len(special) - 1)


def random_glass(chance, wild):
    """Its table, and its hands with their pays, best first. Some pays are in no sensible order."""
    hands = {hand_named(it, WILD_RANKS[wild]): it for it in random_lines(chance, wild)}
    lines = [hands[it] for it in sorted(filter(None, hands), key=lambda it: it.strength)]
    lines.insert(chance.randrange(2, len(lines)), lines.pop())
    lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(3, 6)))
    rows = list(zip(lines, sorted(chance.sample(range(1, 900), len(lines))), strict=True))
    chance.shuffle(rows)
    while True:
        text = "".join(f"{line} {pay}\n" for line, pay in rows) + (wild and f"wild {wild}")
        try:
            return read_glass(text), sorted(rows, key=lambda it: -it[1])
        except Complaint as complaint:
            assert "never be paid" in str(complaint)
            del rows[complaint.values[0] - 1]


@pytest.mark.parametrize(
    "seed", [0, 1, 2, *(pytest.param(it, marks=pytest.mark.slow) for it in range(3, 15))]
)
def test_random_glasses_agree_with_brute_force(seed):
    chance = Random(seed)
    table, rows = random_glass(chance, ["", "deuces", "joker"][seed % 3])
    game, (lines, pays) = table.variant, zip(*rows, strict=True)
    assert read_glass(glass_text(table)) == table
    for _ in range(4):
        few = {game.wild, *chance.sample(range(2, 15), chance.choice([2, 3, 13]))}
        hand = chance.sample([card for card in game.deck if card.rank in few], 5)
        for hold in solve(hand, table):
            if hold.mask.bit_count() >= 4 or hold.mask in (0b111, 0b11100):
                counts = brute_force.counts(game, hand, kept(hand, hold.mask), lines)
                assert hold.expected == Fraction(sum(map(mul, counts, pays)), sum(counts))


@pytest.mark.parametrize("name", ["double-double-bonus", "super-bonus-deuces", "joker-two-pair"])
def test_a_built_in_game_is_the_same_from_its_glass_in_any_order_and_case(name):
    table = PayTable(GAMES[name])
    lines = glass_text(table).upper().splitlines()
    assert expected_return(read_glass("\r\n".join(sorted(lines)))) == expected_return(table)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("4 Aces w/ any 2, 3 or 4", "four A with 2-4"),
        ("Four 2s thru 4s with an Ace", "four 2-4 with A"),
        ("four 5's\u2013Kings", "four 5-K"),
        ("four aces or 8s", "four 8/A"),
        ("4-of-a-kind", "four of a kind"),
        ("Jacks or Better", "pair J-A"),
        ("pair of aces", "pair A"),
        ("Four sevens", "four 7"),
        ("2 Pair", "two pair"),
        ("Carré de valets à rois avec as", "four J-K with A"),
        ("Dix ou mieux", "pair 10-A"),
    ],
)
def test_hands_as_machines_write_them(typed, line):
    assert hand_named(typed, 0).line == line


def test_every_hand_is_read_by_the_name_that_the_screen_gives_it():
    for game in GAMES.values():
        for category in game.categories:
            for said in category.words:
                found = hand_named(said, game.wild)
                assert found == category or "Five with" in category.words.english, said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("four J-K", "'four j-k' is not a hand and its pay, such as 'full house 9'"),
        ("four 9", "is not a hand"),
        ("four A-J 40", "is not a hand"),
        ("pair 5-9 1", "is not a hand"),
        ("four K 1 2 3 4 5", "is not a hand"),
        ("four K 1.000", "'1.000' is not a pay"),
        ("four K 1000001", "from 0 to 1000000"),
        ("FLUSH 6", "Line 8 gives that already"),
        ("kings or better 2", "Line 12 gives that already"),
        ("four K 20", "Four kings would never be paid"),
        ("five of a kind 100", "needs wild cards"),
        ("royal flush in spades 4000", "depends on its suit"),
        ("sequential royal 10000", "depends on the order"),
        ("wild deuces and joker", "Two kinds of wild card"),
        ("wild sevens", "Only deuces or one joker"),
        ("four K $190", "A meter belongs to a machine"),
        ("coins many", "as in 'coins 5'"),
        ("name \x1b[2J", "characters that DOS can show"),
        ("four 2/4/6/8/10/Q/A 30", "too many ranks"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused_by_its_number(line, cause):
    with pytest.raises(Complaint) as refusal:
        read_glass(ACES_AND_EIGHTS + line)
    assert str(refusal.value).startswith("Line 13: ") and cause in str(refusal.value)


def test_a_glass_has_1_to_16_hands():
    more = [f"four {rank} {30 + rank}" for rank in (2, 3, 4, 5, 6, 9)]
    assert len(read_glass(ACES_AND_EIGHTS + "\n".join(more[:5])).pays) == 16
    for text, cause in ((ACES_AND_EIGHTS + "\n".join(more), "at most 16"), ("# A", "no hand")):
        with pytest.raises(Complaint, match=cause):
            read_glass(text)


def test_a_game_keeps_the_order_of_pays_that_are_close():
    table = read_glass("coins 5\nfour A 250\nstraight flush 249\npair J-A 5")
    assert read_glass(glass_text(PayTable(table.variant))).variant == table.variant


@pytest.fixture
def ask(command, tmp_path):
    def ask(words, text=ACES_AND_EIGHTS, encoding="utf-8-sig"):
        (path := tmp_path / "Aces and Eights.txt").write_text(text, encoding)
        return command("proker", *words.split(), "--glass", str(path))

    return ask


def test_a_glass_goes_wherever_a_game_does(ask, command):
    assert "99.78" in ask("return")[1] and "For Aces and Eights, at the" in ask("return")[1]
    assert "80.000000" in ask("analyze 8s8h8d8c2s")[1]
    assert "bring" in ask("bankroll --hands 500")[1]
    assert ask("machines --keep Door --denomination 0.25 --meter 1200")[0] == 0
    answer = json.loads(command("proker", "return", "--machine", "Door", "--json")[1])
    assert answer["pays"][:3] == [960, 80, 50]


def test_a_glass_for_five_coins_must_say_so(ask):
    five = "royal flush 4,000\nfull house: 45\nflush....30\nstraight\t20\njacks or better,5\n"
    status, _, said = ask("return", five)
    assert status == 2 and "'coins 5'" in said
    assert json.loads(ask("return --json --as-typed --coins 5", five)[1])["pays"][0] == 800
    assert "for 5 coins" in ask("return --denomination 1", five)[2]
    assert json.loads(ask("return --json --as-typed", five + "for five coins")[1])["pays"] == [
        800,
        9,
        6,
        4,
        1,
    ]


@pytest.mark.parametrize(
    ("line", "instead", "cause"),
    [
        ("three of a kind 3", "", "no line for Three of a kind."),
        ("four of a kind 25", "four 2-6 25", "no line for Four 9s to kings."),
        ("flush 5", "flush 15", "Full house pays less than Flush."),
    ],
)
def test_a_glass_that_no_machine_has_is_asked_about(ask, line, instead, cause):
    status, _, said = ask("return", ACES_AND_EIGHTS.replace(f"\n{line}", f"\n{instead}"))
    assert status == 2 and cause in said and "--as-typed" in said


def test_a_file_that_is_not_a_glass(ask, command):
    assert "in UTF-8" in ask("return", encoding="utf-16")[2]
    assert "too large" in ask("return", "#" * 20_001)[2]
    assert "leave out --pays" in ask("return --pays 9/6")[2]
    assert command("proker", "return", "--glass", "nowhere")[0] == 1
