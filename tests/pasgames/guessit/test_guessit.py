import pytest

from pasgames.guessit import pictures, rules
from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded, said, sprites

SIX_MISSES = "".join(f"{guess}<Enter>" for guess in range(1, 7))


def test_halving_wins_guessit_63_times_in_100():
    wins = 0
    for secret in range(1, 101):
        guesses = []
        for _ in range(rules.TRIES):
            possible = rules.Round(secret, guesses).possible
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
    assert "It was 42" in said(play("guessit", SIX_MISSES, chance=Loaded([42])))


def test_a_round_by_clicks_alone(play):
    screen = play("guessit", clicking([" 75 "], [" 42 "]), chance=Loaded([42]))
    assert said(screen) == "42 is right, at try number 2!"


def test_the_shutters_leave_just_what_is_possible(play):
    screen = play("guessit", "75<Enter>23<Enter>", chance=Loaded([42]))
    shutters = [it for it in sprites(screen).values() if it.draw is pictures.shutter]

    def is_open(place):
        in_its_row = (it for it in shutters if int(it.row) == place.top)
        return all(abs(it.column - place.left - 2) > it.width / 2 for it in in_its_row)

    assert [n for n in range(1, 101) if is_open(pictures.place_of(n))] == list(range(24, 75))
    assert "From 24 to 74" in screen.line(11) and all(it.seconds for it in shutters)


def test_the_secret_stays_in_its_chest_until_the_end(play):
    assert "secret" not in sprites(play("guessit", "1<Enter>2<Enter>3<Enter>", chance=Loaded([42])))
    assert sprites(play("guessit", SIX_MISSES, chance=Loaded([42])))["secret"].arguments[0] == "42"


@pytest.mark.parametrize(("guess", "span"), [(3, "From 1 to 2"), (2, "Only 1")])
def test_the_secret_is_named_only_when_nothing_else_is_left(play, guess, span):
    assert play("guessit", f"{guess}<Enter>", chance=Loaded([1])).line(11)[54:].strip() == span


@pytest.mark.parametrize("guess", [75, 80])
def test_a_number_that_has_gone_dark_costs_no_try(play, guess):
    played = play("guessit", f"75<Enter>{guess}<Enter>", chance=Loaded([42]))
    assert played.status.endswith("Tries left 5") and "costs no try" in played.message
