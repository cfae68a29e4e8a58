import re

import pytest

from pasgames.kit.purse import largest_purse
from tests.pasgames.playing import Loaded, sprites


@pytest.mark.parametrize(
    ("name", "keys", "refusal"),
    [
        ("bjgame", "1.99", "Bet from $2.00 to $100.00"),
        ("bjgame", "100.01", "Bet from $2.00 to $100.00"),
        ("bjgame", "2", ""),
        ("bjgame", "100", ""),
        ("chucklck", "1000.01", "Bet from $0.01 to $1,000.00"),
        ("chucklck", ".01", ""),
    ],
)
def test_the_least_and_greatest_bets(play, name, keys, refusal):
    said = play(name, f"{keys}<Enter>").line(22)
    assert refusal in said and ("Bet from" in said) == bool(refusal)


@pytest.mark.parametrize(
    ("name", "start", "answers"), [("baccarat", 10_000, "p"), ("bjgame", 100, "")]
)
def test_card_games_win_and_lose_to_the_cent(play, name, start, answers):
    def keys(console):
        for _ in range(12):
            yield f"{answers} 2.01<Enter>"
            if re.search("Draw a card|Hit or stay", console.line(23)):
                yield "s" if name == "bjgame" else "<Enter>"
            outcomes.append(("You win" in console.line(22)) - ("You lose" in console.line(22)))

    outcomes = []
    screen = play(name, keys)
    assert {1, -1} <= set(outcomes)
    assert f"${start + 2.01 * sum(outcomes):,.2f}" in screen.line(1)


def test_a_refused_bet_takes_its_chips_back(play):
    console = play("bjgame", "1<Enter>").console
    assert not {"<Chip:0>", "<Enter>"} & set(console.buttons[19])


@pytest.mark.parametrize(("dice", "is_won"), [([4, 1, 1], True), ([1, 1, 1], False)])
def test_chips_go_to_whoever_has_won_them(play, dice, is_won):
    swept = sprites(play("chucklck", "30<Enter>4<Enter>", chance=Loaded(dice)))
    assert (swept["bet", 0].row > 18, ("won", 0) in swept) == (is_won, is_won)


@pytest.mark.parametrize(("bet", "counts"), [("", [8, 8, 4]), ("500", [8, 2]), ("999", [1])])
def test_the_heap_shrinks_as_the_bet_grows(play, bet, counts):
    shown = sprites(play("chucklck", bet))
    piles = [shown["pile", n].arguments[0] for n in range(5) if ("pile", n) in shown]
    assert [count for ((_, count),) in piles] == counts


def test_the_same_bet_is_offered_only_while_it_can_be_made(play):
    after = [
        play("chucklck", f"{bet}<Enter>4<Enter>", chance=Loaded([1] * 3)) for bet in (500, 501)
    ]
    assert ["Same" in it.line(20) for it in after] == [True, False]


def test_a_purse_is_cheered_once_it_has_grown_by_half():
    assert [largest_purse(1000).is_proud(True, cents) for cents in (1499, 1500)] == [False, True]


@pytest.mark.parametrize(
    ("name", "keys", "chips"),
    [
        ("bjgame", "", "2 5 10 25"),
        ("overundr", "7<Enter>", "2 5 10 25 100"),
        ("baccarat", "p", "25 100 500 1K 5K"),
    ],
)
def test_the_chips_suit_the_purse(play, name, keys, chips):
    assert play(name, keys).line(20)[24:62].split() == chips.split()
