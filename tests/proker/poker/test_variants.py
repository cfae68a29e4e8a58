import json
from fractions import Fraction
from operator import mul
from pathlib import Path
from random import Random

import pytest

from proker.poker.hands import kept
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.saving import saves
from proker.solver.meters import even_top_pay
from proker.solver.one_hand import solve
from proker.solver.returns import expected_return
from proker.study import outlook
from tests.proker import brute_force

NINE_SIX = PayTable(JACKS)
SAMPLES = Path(__file__).parents[1] / "samples"
RETURNS = [
    line.split() for line in (SAMPLES.parent / "poker" / "returns.txt").read_text().splitlines()
]


@pytest.mark.parametrize("name", GAMES)
def test_the_exact_return_of_every_table(name):
    game = GAMES[name]
    known = {table: Fraction(exact) for key, table, exact in RETURNS if key == name}
    tables = {it: PayTable(game, pays) for it, pays in game.tables.items()}
    assert {it: expected_return(table) for it, table in tables.items()} == known
    assert all(table.name == f"{game.title} {it}" for it, table in tables.items())


def test_a_table_that_is_not_published_does_not_take_a_published_name():
    pays = (800, 50, 160, 80, 50, 8, 5, 5, 3, 1, 1)
    assert PayTable(GAMES["double-bonus"], pays).name == "Double Bonus 8/5/5"


@pytest.mark.parametrize("name", ["super-double-double-bonus", "super-bonus-deuces", "joker-aces"])
def test_random_hands_and_tables_agree_with_brute_force(name):
    game, chance = GAMES[name], Random(name)
    telling = [card for card in game.deck if card.rank in (game.wild, 14, 13, 3, 2)]
    for deck in (game.deck, telling, telling):
        hand = chance.sample(deck, 5)
        pays = [chance.randrange(1000) for _ in game.categories]
        for hold in solve(hand, PayTable(game, pays)):
            if hold.mask.bit_count() >= 3 or hold.mask == 3:
                counts = brute_force.counts(game, hand, kept(hand, hold.mask))
                assert hold.counts == counts
                assert hold.expected == Fraction(sum(map(mul, counts, pays)), sum(counts))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "typed"), [("bonus-deuces", "2s 2h As 5s Kd"), ("joker-kings", "Jk Ks Ts 4d 4h")]
)
def test_a_wild_card_alone_agrees_with_brute_force(name, typed):
    game = GAMES[name]
    hand = parse_hand(typed, game)
    assert solve(hand, PayTable(game))[1].counts == brute_force.counts(game, hand, hand[:1])


@pytest.mark.parametrize(
    "typed",
    [
        "A♠ K♠ Q♠ J♠ 9♦",
        "A♠\ufe0f K♠\ufe0f Q♠\ufe0f J♠\ufe0f 9♦\ufe0f",
        "As-Ks-Qs-Js-9d",
        "[As, Ks, Qs, Js, 9d]",
        "As Rs Ds Vs 9d",
    ],
)
def test_hands_as_people_write_them(command, play, typed):
    assert command("proker", "analyse", typed) == command("proker", "analyze", "As Ks Qs Js 9d")
    assert "All 32 Holds: A♠ K♠ Q♠ J♠ 9♦" in play("proker", f"a{typed}<Enter>").text


def test_a_joker_is_refused_where_there_is_none(command):
    status, _, said = command("proker", "analyze", "Jk Ks Qs Js 9d")
    assert status == 2 and "Jk" in said
    assert command("proker", "analyze", "--game", "joker-kings", "Jk Ks Qs Js 9d")[0] == 0


@pytest.mark.parametrize("name", ["tens", "super-double-double-bonus", "deuces", "joker-two-pair"])
def test_every_game_is_played_saved_and_continued(play, tmp_path, name):
    play("proker", "<Enter>b<Enter>" * 3 + "sa<Enter>" + "<Enter>b<Enter>" * 3, "--game", name)
    straight = saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE))
    play("proker", "la<Enter>" + "<Enter>b<Enter>" * 3, seed=9)
    resumed = saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE))
    assert resumed == straight and resumed.hands == 6
    assert resumed.table.variant is GAMES[name]


def test_version_2_opens_and_jacks_is_still_written_as_version_1(tmp_path):
    game = saves.load_game(SAMPLES / "version-2.game")
    assert (game.table, game.hands) == (PayTable(GAMES["joker-kings"]), 3)
    old = saves.load_game(SAMPLES / "version-1.game")
    saves.save_game(tmp_path / "again", old)
    assert old.table.variant is JACKS
    assert json.loads((tmp_path / "again").read_text())["version"] == 1


def test_the_table_of_returns():
    rows = outlook.return_table(NINE_SIX)
    assert sum(row.chance for row in rows) == 1
    assert sum(row.share for row in rows) == expected_return(NINE_SIX)
    assert round(1 / rows[0].chance) == 40_391
    assert round(float(outlook.variance_of(rows)), 6) == 19.514676
    assert even_top_pay(PayTable(JACKS, (800, 50, 25, 8, 5, 4, 3, 2, 1))) == Fraction("1733.2")
