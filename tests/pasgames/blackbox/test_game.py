from random import Random

import pytest

from pasgames.blackbox import pictures, rules, screen
from pasgames.kit.scoreboard import Scoreboard
from shared.console import Console
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking
from tests.pasgames.playing import said, sprites


def test_a_click_is_as_good_as_typing(play):
    clicked = play("blackbox", clicking("<Enter>", ["29"], "<Click:9,20><Click:10,25>"), seed=7)
    assert clicked.text == play("blackbox", "<Enter>29<Enter>0<Enter><Space>", seed=7).text


def test_a_new_round_has_a_new_title_bar(play):
    assert "Score" not in play("blackbox", "<Enter>1<Enter>0<Enter><Enter>y").line(1)


def test_blackbox(play):
    ((row, column),) = Random(1).sample(rules.CELLS, 1)
    walk = "<Down>" * ((row - 3) % 8) + "<Right>" * ((column - 3) % 8)
    won = play(
        "blackbox", f"1<Enter> {row + 1}<Enter> {row + 1}<Enter> 0<Enter> {walk}<Space><Enter>"
    )
    assert (
        won.showed("was absorbed")
        and won.showed("costs nothing")
        and "1 of 1. Score: 1" in said(won)
    )
    assert "0 of 4. Score: 20" in said(play("blackbox", "<Enter> 0<Enter><Enter>"))


def on_cell(cell, action="Click:"):
    return f"<{action}{4 + 2 * cell[0]},{13 + 4 * cell[1]}>"


def drawn(played, picture):
    return [it for it in sprites(played).values() if it.draw is picture]


def test_a_round_by_clicks_alone(play):
    first, second = Random(1).sample(rules.CELLS, 2)
    marks = on_cell(first, "Point:press,") + on_cell(second)
    played = play("blackbox", clicking("<Click:14,64>", "<Click:4,9>", marks, ["Open the box"]))
    assert played.showed("The ray from 1 ") and "You found 2 of 2" in said(played)
    assert [it.arguments for it in drawn(played, pictures.ball)] == [("found",)] * 2


def test_a_port_fires_while_marking_and_the_marks_stay(play):
    played = play("blackbox", "<Enter>0<Enter><Space><Click:2,25>", seed=7)
    assert "from 29 was absorbed" in said(played) and "1 of 4" in played.line(23)
    assert "Score 1" in played.line(1) and played.screen.focus == (10, 25)


def test_there_are_only_as_many_marks_as_balls(play):
    full = f"1<Enter>0<Enter>{on_cell((0, 0))}{on_cell((7, 7))}"
    assert "Take one off" in said(play("blackbox", full))
    moved = play("blackbox", f"{full}{on_cell((0, 0))}{on_cell((7, 7))}")
    assert [(it.row, it.column) for it in drawn(moved, pictures.guess)] == [(18.5, 41.5)]


def test_a_shut_box_shows_no_ball_and_no_beam(play):
    played = play("blackbox", "<Enter>1<Enter>4<Enter>0<Enter>", seed=7)
    assert {it.draw for it in sprites(played).values()} == {
        pictures.token,
        pictures.spark,
        pictures.cursor,
    }


def test_rays_travel_once_the_box_is_open(play):
    def spark(waits):
        keys = f"<Enter>1<Enter>0<Enter><Enter>{'<Wait>' * waits}"
        return sprites(play("blackbox", keys, seed=7, patience=0)).get(("spark", 1))

    assert [spark(waits).column for waits in (1, 2, 7)] == [13.5, 17.5, 37.5]
    assert spark(8) is None


def test_sixteen_detours_have_sixteen_letters():
    console, search = Console(HeadlessTerminal([])), rules.Search(set())
    for port in range(1, 17):
        search.fire(port)
    screen.draw(console, search)
    (shown,) = console.sprites.values()
    letters = {it.arguments[0].upper() for it in shown if it.draw is pictures.token}
    assert len(letters - {"H", "R"}) == 16


def test_two_take_turns_to_hide_and_the_hider_scores(play):
    hide = f"<Enter>{on_cell((0, 0))}<Enter><Enter>"
    first = f"<F2><Enter><Enter>1<Enter>{hide}"
    assert (
        not drawn(seeking := play("blackbox", first), pictures.ball) and " O " not in seeking.text
    )
    first += "1<Enter>0<Enter><Enter>"
    assert said(play("blackbox", first)) == "0 of 1 found. Blue scores 6. Blue leads 6-0."
    second = play("blackbox", f"{first}y{hide}8<Enter>0<Enter>{on_cell((0, 0))}<Enter>")
    assert second.showed("Orange hides the balls") and second.showed("Blue, look away")
    assert said(second) == "1 of 1 found. Orange scores 2. Blue leads 6-2."


def test_the_box_closes_only_on_all_its_balls(play):
    hiding = "<F2><Enter><Enter>2<Enter><Enter><Space>"
    assert said(play("blackbox", f"{hiding}<Enter>")) == "Place all 2 first."
    assert "Take one off" in said(play("blackbox", f"{hiding}<Up><Space><Up><Space>"))
    assert "0 of 2" in play("blackbox", f"{hiding}<Space>").line(23)


@pytest.mark.parametrize(("balls", "marked", "best"), [(4, 4, 1), (3, 3, None), (4, 0, None)])
def test_only_a_solved_box_of_four_or_more_sets_a_record(play, monkeypatch, balls, marked, best):
    counted = []
    monkeypatch.setattr(Scoreboard, "count", lambda _, is_won, score: counted.append(score))
    cells = Random(7).sample(rules.CELLS, balls)[:marked]
    play("blackbox", f"{balls}<Enter>1<Enter>0<Enter>{''.join(map(on_cell, cells))}<Enter>", seed=7)
    assert counted == [best]
