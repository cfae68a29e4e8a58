import json
from fractions import Fraction

import pytest

from lpoker.bidding import Bid, chance_of
from lpoker.game import Game, Player
from lpoker.store import Store
from tests.lpoker.fixtures import contents


def test_odds(command):
    assert chance_of(Bid(3, 7), "77012345", 2) == 1 - Fraction(9, 10) ** 8
    assert (chance_of(Bid(2, 7), "77012345", 2), chance_of(Bid(11, 7), "77012345", 2)) == (1, 0)
    out = command("lpoker", "odds", "77012345", "10", "7", "--players", "2", "--json")[1]
    assert json.loads(out) == {"probability": 1e-8}
    assert command("lpoker", "odds", "123", "1", "7", "--players", "2")[0] == 2


def test_call_checks_a_bid_and_records_nothing(command, saved, tmp_path):
    before = contents(tmp_path)
    assert json.loads(command("lpoker", "call", "2", "8", "7", "--json")[1]) == {
        "total": 8,
        "made": True,
        "counts": {"José": 3, "  Ann Lee": 4, "007": 1},
    }
    assert command("lpoker", "call", "3", "8", "7")[0] == 2
    assert contents(tmp_path) == before


def test_odds_in_words_for_as_few_as_one_player(command):
    words = "lpoker", "odds", "77012345", "1", "7"
    assert command(*words, "--players", "1") == (
        0,
        "1 x 7 among 1 player holds 100.00% of the time.\n",
        "",
    )
    status, _, errors = command(*words)
    assert status == 2 and "--players" in errors


@pytest.mark.parametrize(("count", "verdict"), [(8, "is made"), (9, "fails")])
def test_call_in_words(command, saved, count, verdict):
    assert command("lpoker", "call", "2", str(count), "7")[1].splitlines() == [
        "José ....................... 3",
        "  Ann Lee .................. 4",
        "007 ........................ 1",
        f"Total 8: the bid of {count} x 7's {verdict}.",
    ]


def test_show_lists_five_games_to_a_line(command, tmp_path):
    Store(tmp_path).begin(Game((Player("Al", tuple(it * 8 for it in "123456")),)), "1988")
    assert command("lpoker", "show")[1].splitlines() == [
        "Players: 1   Games: 6   Format: 1988",
        "",
        " 1 ... Al",
        "       1: 11111111   2: 22222222   3: 33333333   4: 44444444   5: 55555555",
        "       6: 66666666",
    ]


def test_convert_must_be_told_the_format_and_says_what_it_did(command, saved):
    status, _, errors = command("lpoker", "convert")
    assert status == 2 and "--to" in errors
    assert command("lpoker", "convert", "--to", "dbase")[1] == "The game is now in dbase format.\n"


@pytest.mark.parametrize(("name", "printed"), [("al", [True, False]), (" al", [False, True])])
def test_print_takes_an_exact_name_before_those_with_spaces(command, tmp_path, name, printed):
    game = Game((Player("Al", ("11111111",)), Player(" Al", ("22222222",))))
    Store(tmp_path).begin(game, "1988")
    command("lpoker", "print", name)
    paper = contents(tmp_path)["LPOKER.PRN"].decode("cp437")
    assert [number in paper for number in game.numbers_in(1)] == printed
