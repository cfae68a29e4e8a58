from pasgames import horserac
from tests.pasgames.playing import Loaded, said


def test_horse_race():
    assert horserac.moved(horserac.DISTANCES, [3, 3])[2] == 4
    nearly = horserac.moved(horserac.DISTANCES, [11, 1, 1, 1])
    assert horserac.computer_takes_total(nearly, [5, 6])
    assert not horserac.computer_takes_total(nearly, [1, 6])


def test_horserac(play):
    seats = "2<Enter> h c"
    assert "Player 1 wins with horse 12" in said(
        play("horserac", f"{seats} tt", chance=Loaded([6, 6, 1, 2, 6, 6]))
    )
    assert "Computer 2 wins with horse 11" in said(
        play("horserac", f"{seats} dd", chance=Loaded([1, 2, 5, 6] * 2))
    )
