from random import Random

import pytest

from pasgames.blackbox import pictures, rules, screen
from pasgames.kit.scoreboard import Scoreboard
from shared.art import tunes
from shared.console import Console
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking
from tests.pasgames.playing import sprites


def test_a_click_is_as_good_as_typing(play):
    clicked = play("blackbox", clicking("<Enter>", ["29"], "<Click:9,20><Click:10,25>"), seed=7)
    assert clicked.text == play("blackbox", "<Enter>29<Enter>0<Enter><Space>", seed=7).text


def test_a_new_round_has_a_new_title_bar(play):
    assert "Score" not in play("blackbox", "<Enter>1<Enter>0<Enter><Enter>y").status


def test_blackbox(play):
    ((row, column),) = Random(1).sample(rules.CELLS, 1)
    walk = "<Down>" * ((row - 3) % 8) + "<Right>" * ((column - 3) % 8)
    won = play(
        "blackbox", f"1<Enter> {row + 1}<Enter> {row + 1}<Enter> 0<Enter> {walk}<Space><Enter>"
    )
    assert (
        won.showed("was absorbed")
        and won.showed("costs nothing")
        and "1 of 1. Score: 1" in won.message
    )
    assert "0 of 4. Score: 20" in play("blackbox", "<Enter> 0<Enter><Enter>").message


def on_cell(cell, action="Click:"):
    return f"<{action}{4 + 2 * cell[0]},{13 + 4 * cell[1]}>"


def drawn(played, picture):
    return [it for it in sprites(played).values() if it.draw is picture]


def test_a_round_by_clicks_alone(play):
    first, second = Random(1).sample(rules.CELLS, 2)
    marks = on_cell(first, "Point:press,") + on_cell(second)
    played = play("blackbox", clicking("<Click:14,64>", "<Click:4,9>", marks, ["Open the box"]))
    assert played.showed("The ray from 1 ") and "You found 2 of 2" in played.message
    assert [it.arguments for it in drawn(played, pictures.ball)] == [("found",)] * 2


def test_a_port_fires_while_marking_and_the_marks_stay(play):
    played = play("blackbox", "<Enter>0<Enter><Space><Click:2,25>", seed=7)
    assert "from 29 was absorbed" in played.message and "1 of 4" in played.prompt
    assert "Score 1" in played.status and played.screen.focus == (10, 25)


def test_there_are_only_as_many_marks_as_balls(play):
    full = f"1<Enter>0<Enter>{on_cell((0, 0))}{on_cell((7, 7))}"
    assert "Take one off" in play("blackbox", full).message
    moved = play("blackbox", f"{full}{on_cell((0, 0))}{on_cell((7, 7))}")
    assert [(it.row, it.column) for it in drawn(moved, pictures.guess)] == [(18.5, 41.5)]


def test_a_shut_box_shows_no_ball_and_no_beam(play):
    played = play("blackbox", "<Enter>1<Enter>4<Enter>0<Enter>", seed=7)
    assert {it.draw for it in sprites(played).values()} == {
        pictures.token,
        pictures.spark,
        pictures.cursor,
    }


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
    assert play("blackbox", first).message == "0 of 1 found. Blue scores 6. Blue leads 6-0."
    second = play("blackbox", f"{first}y{hide}8<Enter>0<Enter>{on_cell((0, 0))}<Enter>")
    assert second.showed("Orange hides the balls") and second.showed("Blue, look away")
    assert second.message == "1 of 1 found. Orange scores 2. Blue leads 6-2."


def test_the_box_closes_only_on_all_its_balls(play):
    hiding = "<F2><Enter><Enter>2<Enter><Enter><Space>"
    assert play("blackbox", f"{hiding}<Enter>").message == "Place all 2 first."
    assert "Take one off" in play("blackbox", f"{hiding}<Up><Space><Up><Space>").message
    assert "0 of 2" in play("blackbox", f"{hiding}<Space>").prompt


@pytest.mark.parametrize(("balls", "marked", "best"), [(4, 4, 1), (3, 3, None), (4, 0, None)])
def test_only_a_solved_box_of_four_or_more_sets_a_record(play, monkeypatch, balls, marked, best):
    counted = []
    monkeypatch.setattr(Scoreboard, "count", lambda _, is_won, score: counted.append(score))
    cells = Random(7).sample(rules.CELLS, balls)[:marked]
    play("blackbox", f"{balls}<Enter>1<Enter>0<Enter>{''.join(map(on_cell, cells))}<Enter>", seed=7)
    assert counted == [best]


def hiding(balls):
    chance = Random(1)
    chance.sample = lambda *_: balls
    return chance


def test_twelve_balls_are_the_most(play):
    assert "1 to 12" in play("blackbox", "13<Enter>").message
    assert play("blackbox", "12<Enter>").message == (
        "Fire a ray from a port. Port 0, or a click in the box, goes on to your guesses."
    )


@pytest.mark.parametrize(("mark", "ending"), [("<Space>", tunes.WIN), ("", tunes.LOSE)])
def test_a_ray_and_the_result_are_heard(play, mark, ending):
    played = play("blackbox", f"1<Enter>4<Enter>0<Enter>{mark}<Enter>", chance=hiding([(3, 3)]))
    assert played.terminal.tunes == [tunes.SHOT, ending]


def test_a_press_in_the_box_takes_a_complaint_away(play):
    keys = f"1<Enter>1<Enter>1<Enter>{on_cell((5, 5), 'Point:press,')}"
    assert play("blackbox", keys, chance=hiding([(0, 0)])).message == "The ray from 1 was absorbed."


RING = [(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (1, 3), (3, 5), (5, 3)]  # no ray gets inside
BALLS, TWINS = [*RING, (3, 3)], "".join(map(on_cell, [*RING, (2, 3)]))


def test_marks_that_no_ray_could_tell_from_the_balls_are_right(play):
    alone = play("blackbox", f"9<Enter>0<Enter>{TWINS}<Enter>", chance=hiding(BALLS))
    assert alone.message == "Right: no ray could tell yours from mine. Score: 0; lower is better."
    hide = f"<F2><Enter><Enter>9<Enter><Enter>{''.join(map(on_cell, BALLS))}<Enter>"
    together = play("blackbox", f"{hide}<Enter>0<Enter>{TWINS}<Enter>")
    assert together.message == "9 of 9 found. Blue scores 0. It is 0 all."


def test_a_full_box_is_closed_by_its_button_and_handed_over(play):
    steps = "<F2><Enter><Enter>1<Enter><Enter><Space>", ["Close the box"]
    assert "Orange seeks them." in play("blackbox", clicking(*steps)).text
