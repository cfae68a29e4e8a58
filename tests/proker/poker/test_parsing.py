import pytest

from proker.poker.parsing import parse_hand, parse_table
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


@pytest.mark.parametrize(
    ("game", "typed", "pays"),
    [
        ("jacks", "8/5", (800, 50, 25, 8, 5, 4, 3, 2, 1)),
        ("jacks", "0/0/7", (800, 50, 25, 0, 0, 7, 3, 2, 1)),
        ("jacks", "900-50-25-8-5-4-3-2-0", (900, 50, 25, 8, 5, 4, 3, 2, 0)),
        ("jacks", "900,50,25,8-5-4,3,2,1", (900, 50, 25, 8, 5, 4, 3, 2, 1)),
        ("deuces", "12/10/4", (800, 200, 25, 12, 10, 4, 3, 2, 2, 1)),
    ],
)
def test_pays_as_people_write_them_are_for_one_coin(game, typed, pays):
    assert parse_table(typed, GAMES[game]).per_coin == pays


@pytest.mark.parametrize(
    ("game", "count", "name"), [("jacks", "nine", "9/6"), ("deuces", "10", "25/15/9/5/3/2")]
)
def test_too_few_pays_bring_the_games_own_example(game, count, name):
    with pytest.raises(Refused) as refusal:
        parse_table("9,6", GAMES[game])
    assert str(refusal.value) == (
        f"Give {count} pays with commas between, royal flush first, not 2; "
        f"or name the table, as in {name}."
    )
