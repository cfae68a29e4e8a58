import re
from random import Random

import pytest

from pasgames.lander import rules
from shared.art import tunes
from shared.screen.colours import LIGHT_GREEN, LIGHT_RED
from tests.driver import Bars, clicking
from tests.golden import buttons_of


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ("╔═╗ Zoë".encode(), "╔═╗ Zoë"),
        ("Zoë".encode("utf-8-sig").ljust(64_000), "Zoë"),
        ("Zoë".encode("cp437"), "LANDINST.DAT is not UTF-8"),
        (b"notes".ljust(64_001), "LANDINST.DAT is too large"),
    ],
    ids=["plain", "largest", "dos", "too large"],
)
def test_a_file_of_instructions_is_shown_rightly_or_refused(play, tmp_path, data, shown):
    (tmp_path / "LANDINST.DAT").write_bytes(data)
    assert shown in play("lander", "?").text


def test_a_plan_lands_and_a_free_fall_crashes(play):
    plan = rules.landing_plan(rules.deal_planet(Random(1), 0.1), 5)
    assert (
        "A safe landing" in play("lander", "b" + "".join(f"{burn}<Enter>" for burn in plan)).message
    )

    def falling(console):
        yield "a"
        while "Fuel to burn" in Bars(console).prompt:
            yield "<Enter>"

    assert "You crash" in play("lander", falling).message


def test_a_file_of_instructions_sends_no_codes_to_the_terminal(play, tmp_path):
    (tmp_path / "landinst.dat").write_bytes(b"\xef\xbb\xbfMy own\x1b notes\r\n\x1ajunk")
    assert "My own? notes" in play("lander", "?").text


def test_a_round_by_clicks_alone(play):
    clicks = [["Beginner"]]
    for burn in (0, 0, 51, 28, 4):
        clicks += [["+10"]] * (burn // 10) + [["+1 "]] * (burn % 10) + [["Burn"]]
    assert "with 69 units to spare" in play("lander", clicking(*clicks), seed=7).message


def test_a_click_on_burn_need_not_wait_for_the_ship(play):
    hurried = play("lander", clicking("b", ["Burn"], ["Burn"], "<Wait*10>"), seed=7, patience=0)
    assert hurried.text == play("lander", "b<Enter><Enter>", seed=7).text


@pytest.mark.parametrize(
    ("speed", "verdict", "ink", "tune"),
    [
        (4.99, "A safe landing at 4.9", LIGHT_GREEN, tunes.WIN),
        (5, "You crash at 5.0", LIGHT_RED, tunes.CRASH),
    ],
)
def test_the_safe_speed_itself_is_too_fast(play, monkeypatch, speed, verdict, ink, tune):
    monkeypatch.setattr(rules, "deal_planet", lambda *_: rules.Flight(10, 3, speed, 50))
    played = play("lander", "b10<Enter>")  # a burn that just cancels gravity
    assert verdict in played.message and re.search("Land below +5 m/s", played.text)
    row = next(row for row in range(1, 26) if "m/s down" in played.line(row))
    assert {style.fg for _, style in played.rows[row][54:56]} == {ink}
    assert played.terminal.tunes == [tune]


@pytest.fixture
def fly(play, monkeypatch):
    """A beginner's flight under a gravity of 10, with no meteors."""

    def fly(height, speed, fuel, keys, **settings):
        monkeypatch.setattr(rules, "deal_planet", lambda *_: rules.Flight(10, height, speed, fuel))
        monkeypatch.setattr(rules, "sight_meteors", lambda *_: 0)
        return play("lander", f"b{keys}", **settings)

    return fly


def test_without_fuel_the_craft_falls_freely(fly):
    assert fly(45, 0.05, 10, "10<Enter>").message == "You crash at 30.0 m/s."


@pytest.mark.parametrize(("burn", "has_more"), [(19, True), (20, False)])
def test_during_a_burn_the_slider_offers_only_the_fuel_that_is_left(fly, burn, has_more):
    buttons = buttons_of(fly(100, 30, 20, f"{burn}<Enter>", patience=0).screen)
    assert any(key == "<Nudge:+1>" for _, key in buttons) == has_more


def test_a_strike_is_heard(fly, monkeypatch):
    monkeypatch.setattr(rules, "chance_of_strike", lambda *_: 1)
    played = fly(100, 30, 20, "<Enter>")
    assert (played.message, played.terminal.tunes) == (
        "A meteor has struck the ship.",
        [tunes.CRASH],
    )


@pytest.mark.parametrize("spare", ["<Enter>", "<Click:20,77>"])
def test_one_burn_too_many_does_not_answer_the_next_question(fly, spare):
    assert fly(3, 4, 50, f"10<Enter>{spare}", patience=0).text == fly(3, 4, 50, "10<Enter>").text


def test_the_title_forgets_the_level_when_it_is_asked_for_again(fly):
    played = fly(3, 40, 50, "<Enter>y")
    assert "Your level?" in played.prompt and "Beginner" not in played.status


def test_the_wreck_is_gone_when_the_next_level_is_asked_for(play):
    def crash_and_go_on(console):
        yield "b"
        while "Another planet" not in Bars(console).prompt:
            yield "<Enter>"
        yield "y"

    assert play("lander", crash_and_go_on).lines[1:21] == play("lander", "").lines[1:21]
