import pytest

from pasgames.plife import hashlife, running
from pasgames.plife.colony import Colony
from shared.errors import Refused
from tests.pasgames.playing import said
from tests.pasgames.waits import timed_waits


@pytest.mark.parametrize("speed", [1, 20, 60, 300])
def test_the_speed_is_in_generations_a_second(play, dish, monkeypatch, speed):
    dish.cells, dish.speed, waits = (
        Colony({(5, 5), (5, 6), (5, 7)}),
        speed,
        timed_waits(monkeypatch),
    )
    play("plife", "<Enter><Wait>", patience=0)
    assert dish.age / sum(waits) == pytest.approx(speed)


def test_steering_a_run_keeps_the_cursor_in_the_middle_of_the_view(play, dish):
    play("plife", "wg<Enter><Right><Space>e", patience=0)
    assert dish.cursor == dish.middle == (12, 48)


@pytest.mark.parametrize(("steps", "words"), [(1, "1"), (4000, "4,000")])
def test_a_jump_says_where_it_got_to_and_brings_the_colony_into_view(play, dish, steps, words):
    assert said(play("plife", f"wgj{steps}<Enter>")) == f"This is generation {words}."
    assert all(map(dish.shows, dish.cells))


def test_a_jump_never_waits_for_the_key_that_stops_it(play, monkeypatch):
    monkeypatch.setattr(hashlife, "WORK_A_REPORT", 1)
    waits = timed_waits(monkeypatch)
    jumping, stopped = (play("plife", f"wgj100<Enter>{keys}", patience=0) for keys in ("", "x"))
    assert jumping.prompt == "Jumping." and "Any key Stop" in jumping.keys
    assert said(stopped) == "Stopped. The colony is as it was." and 0 in waits


def test_a_refused_jump_leaves_no_word_of_its_progress(play, monkeypatch):
    def leap(cells, rule, steps, progress):
        progress(5)
        raise Refused("it is too large")

    monkeypatch.setattr(running, "leap_tiles", leap)
    played = play("plife", "wj9<Enter><Left>")
    assert played.showed("Generation 5 of 9") and played.showed("No jump: it is too large.")
    assert said(played) == ""


@pytest.mark.parametrize(("arrow", "middle"), [("<Down>", (20, 40)), ("<Right>", (12, 48))])
def test_the_arrows_pan_a_running_colony(play, dish, arrow, middle):
    assert "evolving" in play("plife", f"wg<Enter>{arrow}", patience=0).prompt
    assert dish.middle == middle


def test_dragging_a_running_colony_neither_stops_nor_hurries_it(play, dish):
    drag = "<Point:press,9,9><Point:drag,9,29><Point:release,9,29>"
    assert "evolving" in play("plife", f"wg<Enter>{drag}<Wait>", patience=0).prompt
    assert (dish.age, dish.middle) == (2, (12, 20))
