import pytest

from proker.poker.parsing import parse_hand, parse_pays, table_named
from proker.poker.variants import GAMES
from shared.errors import Refused


def test_a_hand_may_take_two_hundred_characters():
    assert parse_hand("As Ks Qs Js 9d".rjust(200)) == parse_hand("AsKsQsJs9d")
    with pytest.raises(Refused, match="not a card"):
        parse_hand("As Ks Qs Js 9d".rjust(201))


def test_only_the_start_of_a_long_word_is_quoted():
    with pytest.raises(Refused) as refusal:
        parse_hand("1111111111119999")
    assert str(refusal.value) == "'111111111111' is not a card, such as As or 10h."


@pytest.mark.parametrize("typed", ["900-50-25-8-5-4-3-2-0", "900,50,25,8-5-4,3,2,0"])
def test_pays_as_people_write_them(typed):
    assert parse_pays(typed, GAMES["jacks"]) == (900, 50, 25, 8, 5, 4, 3, 2, 0)


@pytest.mark.parametrize(
    ("game", "typed", "name"),
    [
        ("jacks", "8 / 5", "8/5"),
        ("double-bonus", "10/7/5", "10/7"),
        ("deuces", "15/9/5", "25/15/9/5/3/2"),
        ("all-american", "40/8/8", "40"),
        ("joker-two-pair", "8/5", "16/8/5"),
    ],
)
def test_a_name_may_be_cut_short_or_run_on(game, typed, name):
    assert table_named(GAMES[game], typed) == GAMES[game].tables[name]


def test_too_few_pays_bring_the_games_own_example():
    with pytest.raises(Refused, match=r"Give 10 pays .* not 2; .* as in 25/15/9/5/3/2"):
        parse_pays("9,6", GAMES["deuces"])
