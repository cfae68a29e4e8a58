import pytest

from pasgames.horserac import rules
from pasgames.horserac.pictures import POST
from tests.driver import clicking
from tests.pasgames.playing import Loaded, said, sprites


def test_horse_race():
    assert rules.moved(rules.DISTANCES, [3, 3])[2] == 4
    nearly = rules.moved(rules.DISTANCES, [11, 1, 1, 1])
    assert rules.computer_takes_total(nearly, [5, 6])
    assert not rules.computer_takes_total(nearly, [1, 6])


def test_horserac(play):
    seats = "2<Enter> h c"
    assert "Player 1 wins with horse 12" in said(
        play("horserac", f"{seats} tt", chance=Loaded([6, 6, 1, 2, 6, 6]))
    )
    assert "Computer 2 wins with horse 11" in said(
        play("horserac", f"{seats} dd", chance=Loaded([1, 2, 5, 6] * 2))
    )


def test_a_round_by_clicks_alone(play):
    seats = ["<Click:24,29>", ["Human"], ["Computer"]]
    moves = [["  12  "], "<Click:20,52>"]  # the button, and then the horse itself
    screen = play("horserac", clicking(*seats, *moves), chance=Loaded([6, 6, 1, 2, 6, 6]))
    assert said(screen) == "Player 1 wins with horse 12, in 2 rolls!"


def test_the_winner_ends_over_the_line_and_its_owner_is_named(play):
    screen = play("horserac", "2<Enter> h c dd", chance=Loaded([1, 2, 5, 6] * 2))
    winner, owner = sprites(screen)["winner"], sprites(screen)["owner"]
    assert winner.via[0][1] < POST < winner.column and winner.arguments[-1] == "11"
    assert "Owned by Computer 2" in screen.text and owner.arguments[0] == "Computer 2"


def test_only_the_horses_that_move_gallop(play):
    before, after = (
        sprites(play("horserac", f"1<Enter>h<Wait*6>{move}", patience=0, chance=Loaded([3, 3])))
        for move in ("", "d")
    )
    gone = {n: after[0, n].column - before[0, n].column for n in range(1, 13) if after[0, n].poses}
    assert gone == {3: pytest.approx(10)}
