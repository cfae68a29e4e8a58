import json
from fractions import Fraction
from operator import mul
from pathlib import Path
from random import Random

import pytest

from proker.poker.hands import FULL_PAY, kept
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.saving import saves
from proker.solver.one_hand import solve
from proker.solver.returns import expected_return
from proker.study import outlook
from tests.proker import brute_force

NINE_SIX = PayTable(JACKS)
SAMPLES = Path(__file__).parents[1] / "samples"
RETURNS = {
    "jacks": "1653526326983/1661102543100",
    "tens": "411699083729/415275635775",
    "bonus": "1647248502503/1661102543100",
    "bonus-deluxe": "827575495961/830551271550",
    "double-bonus": "18086612134/18055462425",
    "double-double-bonus": "822086155841/830551271550",
    "triple-double-bonus": "827044756493/830551271550",
    "deuces": "32187682693/31944279675",
    "deuces-nsu": "552196412883/553700847700",
    "bonus-deuces": "1651969034633/1661102543100",
    "joker-kings": "412127554537/409481092020",
    "aces-and-faces": "412183707406/415275635775",
    "super-double-bonus": "414007347848/415275635775",
}


@pytest.mark.parametrize("name", RETURNS)
def test_the_exact_return(command, name):
    assert expected_return(PayTable(GAMES[name])) == Fraction(RETURNS[name])
    assert name in json.loads(command("proker", "games", "--json")[1])


@pytest.mark.parametrize("name", GAMES)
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


def test_tables_by_name_and_for_five_coins(command):
    def answer(*flags):
        return command("proker", "return", *flags)

    five = "4000,250,125,45,30,20,15,10,5"
    assert answer("--pays", "9/6")[1] == answer()[1] == answer("--pays", five, "--coins", "5")[1]
    assert "97.2984" in answer("--pays", "8/5")[1]
    assert "--coins 5" in answer("--pays", five)[2]
    assert answer("--game", "deuces", "--pays", ",".join(map(str, FULL_PAY)))[0] == 2


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_saved_and_continued(play, tmp_path, name):
    play("proker", "<Enter>b<Enter>" * 3 + "sa<Enter>" + "<Enter>b<Enter>" * 3, "--game", name)
    straight = saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE))
    play("proker", "la<Enter>" + "<Enter>b<Enter>" * 3, seed=9)
    resumed = saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE))
    assert resumed == straight and resumed.hands == 6
    assert resumed.table.variant is GAMES[name]


def test_version_2_opens_and_jacks_is_still_written_as_version_1(tmp_path):
    game = saves.load_game(SAMPLES / "version-2.game")
    assert (game.rules.pays, game.hands) == (PayTable(GAMES["joker-kings"]), 3)
    old = saves.load_game(SAMPLES / "version-1.game")
    saves.save_game(tmp_path / "again", old)
    assert old.table.variant is JACKS
    assert json.loads((tmp_path / "again").read_text())["version"] == 1


def test_the_table_of_returns():
    rows = outlook.return_table(NINE_SIX)
    assert sum(row.chance for row in rows) == 1
    assert sum(row.share for row in rows) == Fraction(RETURNS["jacks"])
    assert round(1 / rows[0].chance) == 40_391
    assert round(float(outlook.variance_of(rows)), 6) == 19.514676
    assert outlook.even_royal(PayTable(JACKS, (800, 50, 25, 8, 5, 4, 3, 2, 1))) == Fraction(
        "1733.2"
    )
