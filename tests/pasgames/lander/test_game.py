import re
from random import Random

import pytest

from pasgames.lander import game, pictures, rules
from shared.screen.colours import LIGHT_GREEN, LIGHT_RED
from tests.driver import clicking
from tests.pasgames.playing import said, sprites


def test_a_dos_file_of_instructions_is_code_page_437(play, tmp_path):
    for encoding in ("cp437", "utf-8-sig"):
        (tmp_path / "LANDINST.DAT").write_bytes("╔═╗ 9 m/s²".encode(encoding))
        assert "╔═╗ 9 m/s²" in play("lander", "?").text


def test_lander(play, tmp_path):
    plan = rules.landing_plan(rules.deal_planet(Random(1), 0.1), 5)
    assert "A safe landing" in said(
        play("lander", "b" + "".join(f"{burn}<Enter>" for burn in plan))
    )

    def falling(console):
        yield "a"
        while "Fuel to burn" in console.line(23):
            yield "<Enter>"

    assert "You crash" in said(play("lander", falling))
    (tmp_path / "landinst.dat").write_bytes(b"\xef\xbb\xbfMy own\x1b notes\r\n\x1ajunk")
    assert "My own? notes" in play("lander", "?").text


def test_a_round_by_clicks_alone(play):
    clicks = [["Beginner"]]
    for burn in (0, 0, 51, 28, 4):
        clicks += [["+10"]] * (burn // 10) + [["+1 "]] * (burn % 10) + [["Burn"]]
    assert "with 69 units to spare" in said(play("lander", clicking(*clicks), seed=7))


def test_a_click_on_burn_need_not_wait_for_the_ship(play):
    hurried = play("lander", clicking("b", ["Burn"], ["Burn"], "<Wait*10>"), seed=7, patience=0)
    assert hurried.text == play("lander", "b<Enter><Enter>", seed=7).text


def test_the_craft_comes_down_on_a_flame_as_long_as_the_burn(play):
    def after(keys):
        return {it.draw: it for it in sprites(play("lander", keys, seed=7, patience=0)).values()}

    idle, gentle, hard = (after(f"b{burn}<Enter><Wait*5>") for burn in (0, 7, 30))
    assert pictures.flame not in idle and idle[pictures.craft].row > hard[pictures.craft].row
    assert [it[pictures.flame].arguments for it in (gentle, hard)] == [(2,), (5,)]


@pytest.mark.parametrize(
    ("speed", "verdict", "ink"),
    [(4.9, "A safe landing at 4.9", LIGHT_GREEN), (5, "You crash at 5.0", LIGHT_RED)],
)
def test_the_safe_speed_itself_is_too_fast(play, monkeypatch, speed, verdict, ink):
    monkeypatch.setattr(game, "deal_planet", lambda *_: rules.Flight(10, 3, speed, 50))
    played = play("lander", "b10<Enter>")  # a burn that just cancels gravity
    assert verdict in said(played) and re.search("Land below +5 m/s", played.text)
    row = next(row for row in range(1, 26) if "m/s down" in played.line(row))
    assert {style.fg for _, style in played.rows[row][54:56]} == {ink}
