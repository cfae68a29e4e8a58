from random import Random

import pytest

from pasgames.blackbox import pictures
from pasgames.blackbox.rules import Box, Search
from shared.art import tunes
from shared.saving.records import Record, records_file
from tests.driver import clicking
from tests.pasgames.playing import sprites
from tests.scenes.pasgames.blackbox import EASIER, HARDER


def test_a_new_round_has_a_new_title_bar(play):
    assert "Score" not in play("blackbox", "<Enter>1<Enter>0<Enter><Enter>yy").status


def test_the_cursor_starts_in_the_middle_and_the_arrows_lead_it_to_the_ball(play):
    ((row, column),) = Random(1).sample(Box.ORIGINAL.cells, 1)
    walk = "<Down>" * ((row - 3) % 8) + "<Right>" * ((column - 3) % 8)
    won = play(
        "blackbox", f"1<Enter> {row + 1}<Enter> {row + 1}<Enter> 0<Enter> {walk}<Space><Enter>"
    )
    assert (
        won.showed("was absorbed")
        and won.showed("costs nothing")
        and "1 of 1. Score: 1" in won.message
    )
    assert "0 of 4. Score: 20" in play("blackbox", "<Enter> 0<Enter><Enter>y").message


def on_cell(cell):
    return f"<Click:{4 + 2 * cell[0]},{18 + 4 * cell[1]}>"


def drawn(played, picture):
    return [it for it in sprites(played).values() if it.draw is picture]


def test_a_round_by_clicks_alone(play):
    first, second = Random(1).sample(Box.ORIGINAL.cells, 2)
    marks = on_cell(first) + on_cell(second)
    played = play("blackbox", clicking("<Click:15,70>", "<Click:4,14>", marks, ["Open the box"]))
    assert played.showed("The ray from 1 ") and "You found 2 of 2" in played.message
    assert [it.arguments for it in drawn(played, pictures.ball)] == [("found",)] * 2


def test_a_port_fires_while_marking_and_the_marks_stay(play):
    played = play("blackbox", "<Enter>0<Enter><Space><Click:2,30>", seed=7)
    assert "from 29 was absorbed" in played.message and "1 of 4" in played.prompt
    assert "Score 1" in played.status and played.screen.focus == (10, 30)


def test_there_are_only_as_many_marks_as_balls(play):
    full = f"1<Enter>0<Enter>{on_cell((0, 0))}{on_cell((7, 7))}"
    assert "Take one off" in play("blackbox", full).message
    moved = play("blackbox", f"{full}{on_cell((0, 0))}{on_cell((7, 7))}")
    assert [(it.row, it.column) for it in drawn(moved, pictures.guess)] == [(18.5, 46.5)]


def test_a_shut_box_shows_no_ball_and_no_beam(play):
    played = play("blackbox", "<Enter>1<Enter>4<Enter>0<Enter>", seed=7)
    assert {it.draw for it in sprites(played).values()} == {
        pictures.token,
        pictures.spark,
        pictures.cursor,
    }


def test_two_take_turns_to_hide_and_the_hider_scores(play):
    hide = f"<Enter>{on_cell((0, 0))}<Enter><Enter>"
    first = f"<F2><Enter><Enter>1<Enter>{hide}"
    assert (
        not drawn(seeking := play("blackbox", first), pictures.ball) and " O " not in seeking.text
    )
    first += "1<Enter>0<Enter><Enter>y"
    assert play("blackbox", first).message == "0 of 1 found, so the hider scores 6. Blue leads 6-0."
    second = play("blackbox", f"{first}y{hide}8<Enter>0<Enter>{on_cell((0, 0))}<Enter>")
    assert second.showed("Orange hides the balls") and second.showed("Blue, look away")
    assert second.message == "1 of 1 found, so the hider scores 2. Blue leads 6-2."


def test_the_box_closes_only_on_all_its_balls(play):
    hiding = "<F2><Enter><Enter>2<Enter><Enter><Space>"
    assert play("blackbox", f"{hiding}<Enter>").message == "Place all 2 first."
    assert "Take one off" in play("blackbox", f"{hiding}<Up><Space><Up><Space>").message
    assert "0 of 2" in play("blackbox", f"{hiding}<Space>").prompt


def hiding(balls):
    chance = Random(1)
    chance.sample = lambda *_: balls
    return chance


def test_twelve_balls_are_the_most(play):
    assert "1 to 12" in play("blackbox", "13<Enter>").message
    assert play("blackbox", "12<Enter>").message == (
        "Fire a ray from a port. Port 0, or a click in the box, goes on to your guesses."
    )


@pytest.mark.parametrize(
    ("mark", "ending"), [("<Space><Enter>", tunes.WIN), ("<Enter>y", tunes.LOSE)]
)
def test_a_ray_and_the_result_are_heard(play, mark, ending):
    played = play("blackbox", f"1<Enter>4<Enter>0<Enter>{mark}", chance=hiding([(3, 3)]))
    assert played.terminal.tunes == [tunes.SHOT, ending]


RING = [(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (1, 3), (3, 5), (5, 3)]  # no ray gets inside
BALLS, TWINS = [*RING, (3, 3)], "".join(map(on_cell, [*RING, (2, 3)]))


def test_marks_that_no_ray_could_tell_from_the_balls_are_right(play):
    alone = play("blackbox", f"9<Enter>0<Enter>{TWINS}<Enter>", chance=hiding(BALLS))
    assert alone.message == "Right: no ray could tell yours from mine. Score: 0. Lower is better."
    hide = f"<F2><Enter><Enter>9<Enter><Enter>{''.join(map(on_cell, BALLS))}<Enter>"
    together = play("blackbox", f"{hide}<Enter>0<Enter>{TWINS}<Enter>")
    assert together.message == "9 of 9 found, so the hider scores 0. It is 0 all."


def test_a_full_box_is_closed_by_its_button_and_handed_over(play):
    steps = "<F2><Enter><Enter>1<Enter><Enter><Space>", ["Close the box"]
    assert "Orange seeks them." in play("blackbox", clicking(*steps)).text


@pytest.mark.parametrize(
    ("opening", "count", "aid", "best"),
    [
        ("", 4, "", 1),
        ("", 3, "", None),
        ("", 4, "h", None),
        (EASIER, 4, "", None),
        (HARDER, 4, "", 1),
    ],
)
def test_only_four_balls_or_more_with_no_help_set_a_record(
    play, monkeypatch, opening, count, aid, best
):
    def hidden(box, count, _):
        return Search(
            box, {(0, 0), *((box.middle[0], box.middle[1] - it) for it in range(count - 1))}
        )

    monkeypatch.setattr("pasgames.blackbox.game.new_search", hidden)
    corner = {"": "<Up*3><Left>", EASIER: "<Up*2>", HARDER: "<Up*3><Left*3>"}[opening]
    marks = "<Left>".join(["<Space>"] * (count - 1)) + corner + "<Left>" * (4 - count) + "<Space>"
    play("blackbox", f"{opening}{count}<Enter>1<Enter>{aid}0<Enter>{marks}<Enter>", seed=None)
    assert records_file().read()["blackbox"] == Record(1, 1, best)


def test_a_box_with_too_few_marks_opens_only_after_a_question(play):
    keys = "<Enter>0<Enter><Space><Enter>"
    assert "You have marked only 1 of 4. Open the box?" in play("blackbox", keys).text
    assert play("blackbox", f"{keys}<Escape>").prompt.startswith("Mark where the balls are: 1 of")


def test_giving_up_shows_the_balls_and_wins_nothing(play):
    steps = "1<Enter>0<Enter><Space>", ["Give up"], ["Show me"]
    played = play("blackbox", clicking(*steps), chance=hiding([(3, 3)]))
    assert played.message.startswith("You found 0 of 1.") and len(drawn(played, pictures.ball)) == 1
    assert not drawn(play("blackbox", "<Enter>gn"), pictures.ball)


def test_notes_cross_cells_off_and_are_no_guesses(play):
    steps = "<Enter>", ["Notes"], on_cell((0, 0)), "<Right><Space>", ["Notes"], "<Space>"
    played = play("blackbox", clicking(*steps))
    assert played.line(4).split()[2:5] == ["x", "(", ")"] and "1 of 4" in played.prompt


def test_a_hint_needs_a_ray_and_what_it_proves_stays(play):
    assert play("blackbox", "<Enter>h").message.startswith("Fire a ray first.")
    steps = "1<Enter>3<Enter>30<Enter>", ["Hint"], on_cell((2, 2))
    played = play("blackbox", clicking(*steps), chance=hiding([(2, 2)]))
    assert played.showed("cannot explain rays 3 and 30") and "its mark stays" in played.message


def test_two_get_no_hint_and_a_pair_of_rounds_is_a_win_head_to_head(play):
    hide = "<Enter><Space><Enter><Enter>"
    keys = f"Ann<Enter>Bob<Enter>1<Enter>{hide}1<Enter>hgy<Enter>{hide}gy"
    played = play("blackbox", keys, "--two", seed=None)
    assert played.showed("no hints in a game for two") and "Ann leads 7-5" in played.message
    assert "Head to head 1-0" in played.prompt


def test_the_largest_box_has_a_letter_for_every_detour(play):
    rays = "".join(f"{port}<Enter>" for port in range(1, 21))
    played = play("blackbox", f"{HARDER}1<Enter>{rays}", chance=hiding([]))
    assert len({it.arguments[0].upper() for it in drawn(played, pictures.token)} - {*"HRX"}) == 20
