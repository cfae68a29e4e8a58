from random import Random
from types import SimpleNamespace

import pytest

from pasgames import boggle
from pasgames.boggle.board import Board
from shared.art import tunes
from shared.console import Console
from shared.runner.replay import parse_keys
from shared.saving.game_file import waiting
from shared.saving.players import FIRST
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking
from tests.shared.runner.dealing import Dealing

TWO = "<F2>Ann<Enter>Bob<Enter>"


def board_after(guesses, *keys):
    """The secret is 5305."""
    board = Board(SimpleNamespace(clear=lambda: None), "5305")
    console = Console(HeadlessTerminal([]))
    board.guesses += guesses
    for key in keys:
        board.edited(key, "")
    board.draw(console, "")
    return console


@pytest.mark.parametrize(
    ("secret", "guess", "clues"),
    [("1234", "1243", (2, 2)), ("1123", "1111", (2, 0)), ("1223", "2112", (0, 3))],
)
def test_boggle_does_not_overcount_repeats(secret, guess, clues):
    assert boggle.clues(secret, guess) == clues


def test_each_digit_of_boggle_has_its_own_colour(play):
    played = play("boggle", "0123<Enter>4567<Enter>8900<Enter>")
    assert len({played.style(3 + 2 * (n // 4), 11 + 5 * (n % 4)).bg for n in range(10)}) == 10


def test_boggle(play):
    secret = f"{Random(1).randrange(10_000):04}"
    won = play("boggle", f"12<Enter> 9999<Enter> {secret}<Enter>")
    assert won.showed("four digits, such as") and "at guess 2" in won.message


def pegs(code):
    places = (divmod("1234567890".index(digit), 5) for digit in code)
    return "".join(f"<Click:{9 + 3 * row},{54 + 5 * column}>" for row, column in places)


def test_a_round_is_played_by_clicks_alone(play):
    steps = pegs("12349"), ["OK"], pegs("59"), ["←"], pegs("305"), ["OK"]
    played = play("boggle", clicking(*steps), seed=7)
    assert played.showed("1234: 0 white, 1 black") and "at guess 2" in played.message
    assert "5     3     0     5" in played.line(4)


def test_what_is_typed_is_seen_in_the_next_row_and_the_secret_is_not(play):
    played = play("boggle", "5035<Enter>98", seed=7)
    assert played.line(3)[3:47].split() == [*"15035WWbb"]
    assert played.line(5)[3:47].split() == [*"298[]·"] and played.line(4).count("?") == 4


def test_the_list_scrolls_to_its_ends_and_typing_comes_back(play):
    def first_row(keys):
        return int(board_after(["0000"] * 20, *parse_keys(keys)).line(3)[3:8])

    moves = ("", "<Up>", "<PgUp><Up>", "<PgUp><Down>", "<Down><Up>", "<Up>1")
    assert [*map(first_row, moves)] == [4, 3, 1, 2, 3, 4]
    assert play("boggle", "").screen.mouse_use.wheel == ("<Up>", "<Down>")


def turn(guesses):
    return "<Enter>4270<Enter><Enter>" + "1111<Enter>" * (guesses - 1) + "4270<Enter>"


@pytest.mark.parametrize(
    ("guesses", "result"),
    [
        ((2,), "the score to beat. It is 0 all"),
        ((2, 1), "guess 1, against 2. Ann leads 1-0"),
        ((2, 2), "It is 0 all"),
        ((2, 3), "Bob leads 1-0"),
        ((2, 3, 1), "the score to beat. Bob leads 1-0"),
        ((2, 3, 3, 2), "It is 1 all"),
    ],
)
def test_of_two_players_whoever_needs_fewer_guesses_scores(play, guesses, result):
    assert result in play("boggle", TWO + "y".join(map(turn, guesses))).message


def test_the_code_is_gone_from_the_screen_once_it_is_set(play):
    for more in ("", "<Enter>"):
        assert "4270" not in play("boggle", f"{TWO}<Enter>4270<Enter>{more}").text.replace(" ", "")


def test_two_play_by_clicks_alone(play):
    names = ["Two players"], ["Enter alone"], ["Enter alone"], ["Go on"]
    steps = *names, pegs("4270"), ["OK"], ["Go on"], pegs("4270"), ["OK"]
    assert "Cracked at guess 1" in play("boggle", clicking(*steps)).message


def test_a_game_for_two_never_breaks_into_a_round(play):
    assert "Two players" not in play("boggle", "1234<Enter><F2>").text
    assert "First player" in play("boggle", "5305<Enter><Tab>", seed=7).text


def test_earlier_is_offered_only_once_a_row_is_out_of_sight():
    shown = ["earlier" in board_after(["0000"] * count).text() for count in (17, 18)]
    assert shown == [False, True]


@pytest.mark.parametrize(("keys", "is_kept"), [("", False), ("y12", True)])
def test_only_a_round_that_is_under_way_is_put_down(play, keys, is_kept):
    played = play("boggle", f"5305<Enter>{keys}<Escape>", seed=None, chance=Dealing(7))
    assert bool(waiting(FIRST)) == is_kept
    assert ("Guesses 1" in played.status) != is_kept


def test_a_cracked_code_is_cheered_and_n_leaves(play):
    played = play("boggle", "5305<Enter>n", seed=7)
    assert played.terminal.tunes == [tunes.WIN] and played.ended


def test_the_solver_looks_away_and_is_not_offered_another_game_for_two(play):
    played = play("boggle", f"{TWO}<Enter>4270<Enter><Enter><F2>")
    assert played.showed("Bob, look away!")
    assert "Your guess?" in played.prompt and "F2" not in played.keys


@pytest.mark.parametrize(("pegs", "guesses"), [("123", "Your guess? 123"), ("1234", "1234: ")])
def test_ok_waits_for_the_fourth_peg(play, pegs, guesses):
    assert guesses in play("boggle", clicking(pegs, ["OK"])).text
