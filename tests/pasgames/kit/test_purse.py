import re

import pytest

from pasgames.kit.purse import Purse, largest_purse
from shared.art import tunes
from shared.saving.records import records_file
from shared.screen import keys
from tests.driver import Bars
from tests.pasgames.kit.staging import at_table, sprites_on, staged, until_keys_run_out, words_on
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
    assert ["Same" in it.line(20) for it in after] == [True, False]


def test_a_purse_is_cheered_once_it_has_grown_by_half():
    assert [largest_purse(1000).is_proud(True, cents) for cents in (1499, 1500)] == [False, True]


def test_a_purse_is_empty_only_below_the_least_bet():
    assert [Purse(staged(), cents, 200).is_empty for cents in (199, 200)] == [True, False]


def test_a_purse_is_summed_up_with_what_else_the_game_keeps(monkeypatch):
    ui, kept = staged("2<Enter>"), {}
    monkeypatch.setattr(ui.console.log, "sum_up", kept.update)
    purse = Purse(ui, 1000)
    purse.ask_bet()
    purse.sum_up(rules="old")
    assert kept == {"cents": 1000, "last_bet": 200, "rules": "old"}


def test_a_paste_fills_in_a_bet_but_does_not_place_it():
    assert Purse(staged([keys.paste("1\n"), "2", keys.ENTER]), 5000).ask_bet() == 1200


def test_no_bet_is_over_a_hundred_billion_dollars():
    ui = staged("100000000001<Enter>")
    with until_keys_run_out():
        Purse(ui, 10**15).ask_bet()
    assert Bars(ui.console).message == "Bet from $0.01 to $100,000,000,000.00."


def test_the_last_bet_is_offered_again_and_staked_by_enter():
    ui = at_table(".01<Enter><Enter>")
    purse = Purse(ui, 1000)
    purse.on_tab = ("Rules", print)
    purse.settle(-purse.ask_bet(), "No.")
    assert words_on(ui, 21) == ""
    assert purse.ask_bet() == 1 and words_on(ui, 21) == "  Bet $0.01"
    asked = ui.console.terminal.history[-1].split("\n")
    assert "Same" in asked[19]
    assert asked[23].split()[:8] == ["Enter", "alone", "bets", "$0.01", "0", "Quit", "Tab", "Rules"]


@pytest.mark.parametrize(
    ("gain", "words", "heard"),
    [
        (1, "You win $0.01.", [tunes.PAY]),
        (0, "No money moves.", []),
        (-1, "You lose $0.01.", [tunes.MISS]),
    ],
)
def test_a_cent_is_enough_to_win_or_lose(gain, words, heard):
    purse = Purse(ui := at_table(), 1000)
    purse.stake(1)
    purse.settle(gain, "So.")
    assert (Bars(ui.console).message, ui.console.terminal.tunes) == (f"So. {words}", heard)
    assert records_file().read()["guessit"].won == (gain == 1)
    swept = sprites_on(ui)
    assert (swept["bet", 0].row > 18, ("won", 0) in swept) == (gain != -1, gain == 1)
