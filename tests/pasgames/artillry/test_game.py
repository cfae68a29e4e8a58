import math
from random import Random

import pytest

from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded


def test_shots_and_crashes_are_heard(play):
    assert play("artillry", "10.15<Enter>", seed=7).terminal.tunes == [tunes.SHOT, tunes.CRASH]


def test_a_miss_is_measured_and_a_hit_is_counted(play):
    angle = math.degrees(math.asin(500 * 32.2 / 200**2)) / 2
    won = play("artillry", f"x<Enter> 45<Enter> {angle:.2f}<Enter>", chance=Loaded([500]))
    assert (
        won.showed("Over by 742 feet")
        and "shell number 2" in won.message
        and "Kills 1" in won.status
    )


def test_the_tenth_miss_loses(play):
    lost = play("artillry", "0<Enter><Space>" * 10, patience=0, chance=Loaded([500]))
    assert lost.message == "Under by 500 feet. That was your last shell."
    assert lost.terminal.tunes == [*[tunes.SHOT] * 10, tunes.LOSE]


@pytest.mark.parametrize(("end", "feet"), [(min, 100), (max, 999)])
def test_the_nearest_and_the_farthest_target(play, end, feet):
    chance = Random(1)
    chance.randint = end
    assert play("artillry", "", chance=chance).message == f"The target is {feet} feet away."


DUEL = "<F2><Enter><Enter>"


def test_a_round_by_clicks_alone(play):
    clicks = ["<Point:press,12.2,56>", ["+.1 "], *[["+.01"]] * 5, ["Fire at 10.15"]]
    assert "A hit!" in play("artillry", clicking(*clicks), seed=7).message


def test_a_duel_goes_by_turns_and_the_other_begins_the_next(play):
    won = play("artillry", f"{DUEL}70<Enter>20<Enter>66<Enter>", seed=7)
    assert won.showed("Blue: Under by 140 feet") and won.showed("Orange: Into the hill")
    assert won.message == "A hit! Blue leads 1-0."
    again = play("artillry", f"{DUEL}66<Enter>y", seed=7)
    assert "Orange, your angle" in again.prompt and "Blue 1" in again.status


def test_a_shell_on_ones_own_gun_scores_for_the_other(play):
    played = play("artillry", f"{DUEL}0<Enter><Space>", patience=0)
    assert played.message == "An own goal! Orange leads 1-0."
    assert played.terminal.tunes == [tunes.SHOT, tunes.CRASH, tunes.WIN]


def test_a_duel_opens_with_the_distance_and_who_fires_first(play):
    played = play("artillry", DUEL, chance=Loaded([500, 700, 200]))
    assert played.message == "The guns are 700 feet apart. Blue fires first."


def test_each_gun_of_a_duel_has_its_last_four_shots_listed(play):
    shots = "".join(f"{angle}<Enter><Space>" for angle in range(21, 30))
    played = play("artillry", DUEL + shots, patience=0, chance=Loaded([500, 900, 240]))
    listed = [line[2:8] for line in played.lines if "°" in line[:10]]
    assert listed == ["23.00°", "25.00°", "27.00°", "29.00°"]


def test_up_and_down_turn_the_gun_by_a_degree(play):
    assert "46.00°" in play("artillry", "<Up><Up><Down><Enter>").text
    assert "11.50°" in play("artillry", "12.5<Down><Enter>").text


def test_a_target_waits_while_two_play(play):
    played = play("artillry", f"45<Enter>{DUEL}70<Enter><F2>c", seed=None)
    assert "Shells 9" in played.status and "45.00°" in played.text


def test_a_paste_that_a_key_cut_short_comes_back_as_it_was_left(play):
    angles = "<Paste:" + b"0\n1\n2\n".hex() + ">"
    left = play("artillry", f"{angles}x<Backspace>", seed=None, patience=0)
    assert "Shells 9" in left.status
    assert play("artillry", "c", seed=None).text == left.text


def test_shots_and_kills_run_on_to_the_next_target(play):
    played = play("artillry", "45<Enter>10.15<Enter><Enter>45<Enter>", seed=7)
    assert played.status.endswith("Shells 9  Shots 3  Kills 1")
