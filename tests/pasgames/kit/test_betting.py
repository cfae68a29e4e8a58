import re

import pytest

from pasgames.kit.betting import largest_purse, result_of
from pasgames.kit.purse import Purse
from shared.art import tunes
from shared.screen import keys
from tests.driver import Bars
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
    said = play(name, f"{keys}<Enter>").message
    assert refusal in said and ("Bet from" in said) == bool(refusal)


@pytest.mark.parametrize(
    ("name", "start", "answers"), [("baccarat", 10_000, "p"), ("bjgame", 100, "")]
)
def test_card_games_win_and_lose_to_the_cent(play, name, start, answers):
    def keys(console):
        for _ in range(12):
            yield f"{answers} 2.01<Enter>"
            if re.search("Draw a card|Hit or stay", Bars(console).prompt):
                yield "s" if name == "bjgame" else "<Enter>"
            outcomes.append(
                ("You win" in Bars(console).message) - ("You lose" in Bars(console).message)
            )

    outcomes = []
    screen = play(name, keys)
    assert {1, -1} <= set(outcomes)
    assert f"${start + 2.01 * sum(outcomes):,.2f}" in screen.status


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
    assert [("Same" in it.text, "alone" in it.keys) for it in after] == [
        (True, True),
        (False, False),
    ]


def test_a_purse_is_cheered_once_it_has_grown_by_half():
    assert [largest_purse(1000).is_proud(True, cents) for cents in (1499, 1500)] == [False, True]


def test_a_purse_is_empty_only_below_the_least_bet():
    assert [bool(Purse(cents).bets(200)) for cents in (199, 200)] == [False, True]


def test_a_paste_fills_in_a_bet_but_does_not_place_it(play):
    assert "Bet $12.00" in play("chucklck", keys.paste("1\n") + "2<Enter>").text


def test_no_bet_is_over_a_hundred_billion_dollars():
    assert Purse(10**15).bets()[-1] == 100 * 10**11


def test_enter_alone_stakes_the_last_bet(play):
    played = play("chucklck", ".01<Enter>4<Enter><Enter>", chance=Loaded([1] * 3))
    assert played.showed("Enter alone bets $0.01") and "Bet $0.01" in played.text


@pytest.mark.parametrize(("dice", "heard"), [([4, 1, 1], tunes.PAY), ([1, 1, 1], tunes.MISS)])
def test_the_purse_changes_only_once_the_dice_have_landed(play, dice, heard):
    flying = play("chucklck", ".01<Enter>4<Enter>", chance=Loaded(dice), patience=0)
    landed = play("chucklck", ".01<Enter>4<Enter>", chance=Loaded(dice))
    assert "$1,000.00" in flying.status and "$1,000.00" not in landed.status
    assert landed.terminal.tunes == [tunes.ROLL, heard]


def test_only_a_gain_is_a_win_and_only_a_grown_purse_a_record():
    rounds = (1, 1001), (0, 1001), (1, 1000), (-1, 999)
    results = [result_of(gain, Purse(cents), 1000) for gain, cents in rounds]
    assert results == [(True, 1001), (False, 1001), (True, None), (False, None)]
