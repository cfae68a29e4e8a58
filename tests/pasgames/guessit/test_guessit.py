from pasgames import guessit
from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded, said


def test_halving_wins_guessit_63_times_in_100():
    wins = 0
    for secret in range(1, 101):
        guesses = []
        for _ in range(guessit.TRIES):
            possible = guessit.still_possible(secret, guesses)
            guesses.append(possible[len(possible) // 2])
        wins += secret in guesses
    assert wins == 63


def test_a_click_is_as_good_as_typing(play):
    clicked = play("guessit", clicking([" 75 "]), seed=7)
    assert clicked.text == play("guessit", "75<Enter>", seed=7).text


def test_a_win_is_heard(play):
    assert play("guessit", "42<Enter>", seed=7).terminal.tunes == [tunes.WIN]


def test_guessit(play):
    won = play("guessit", "0<Enter> 50<Enter> 42<Enter>", chance=Loaded([42]))
    assert won.showed("50 is too high") and "try number 2" in said(won)
    assert "It was 42" in said(play("guessit", "1<Enter>" * 6, chance=Loaded([42])))
