import math

from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded, said, sprites


def test_shots_and_crashes_are_heard(play):
    assert play("artillry", "10.15<Enter>", seed=7).terminal.tunes == [tunes.SHOT, tunes.CRASH]


def test_artillry(play):
    angle = math.degrees(math.asin(500 * 32.2 / 200**2)) / 2
    won = play("artillry", f"x<Enter> 45<Enter> {angle:.2f}<Enter>", chance=Loaded([500]))
    assert (
        won.showed("Over by 742 feet")
        and "shell number 2" in said(won)
        and "Kills 1" in won.line(1)
    )
    assert "Out of shells" in said(play("artillry", "1<Enter>" * 10))


DUEL = "<F2><Enter><Enter>"


def test_a_round_by_clicks_alone(play):
    clicks = ["<Point:press,13.2,56>", ["+.1 "], *[["+.01"]] * 5, ["Fire at 10.15"]]
    assert "A hit!" in said(play("artillry", clicking(*clicks), seed=7))


def test_the_barrel_follows_the_angle_and_stays_after_a_shot(play):
    angles = [
        sprites(play("artillry", keys))["gun", 0].arguments[0] for keys in ("", "7", "70<Enter>")
    ]
    assert angles == [45, 7, 70]


def test_each_shell_leaves_a_crater_where_it_fell(play):
    shown = sprites(play("artillry", "15<Enter>45<Enter>", seed=7))
    assert [round((shown["crater", n].column - 6) * 18) for n in (0, 1)] == [621, 1242]


def test_a_duel_goes_by_turns_and_the_other_begins_the_next(play):
    won = play("artillry", f"{DUEL}70<Enter>20<Enter>66<Enter>", seed=7)
    assert won.showed("Blue: Under by 140 feet") and won.showed("Orange: Into the hill")
    assert said(won) == "A hit! Blue leads 1-0."
    again = play("artillry", f"{DUEL}66<Enter>y", seed=7)
    assert "Orange, your angle" in again.line(23) and "Blue 1" in again.line(1)


def test_a_shell_on_ones_own_gun_scores_for_the_other(play):
    assert said(play("artillry", f"{DUEL}0<Enter>")) == "An own goal! Orange leads 1-0."


def test_a_target_that_has_been_fired_at_is_not_dropped_for_a_duel(play):
    assert "Shells 9" in play("artillry", "45<Enter><F2>").line(1)
