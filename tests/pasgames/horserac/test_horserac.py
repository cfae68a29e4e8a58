from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from pasgames.horserac import rules
from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded, sprites


def test_horse_race():
    assert rules.moved(rules.DISTANCES, [3, 3])[2] == 4
    nearly = rules.moved(rules.DISTANCES, [11, 1, 1, 1])
    assert rules.computer_takes_total(nearly, [5, 6])
    assert not rules.computer_takes_total(nearly, [1, 6])


def test_horserac(play):
    seats = "2<Enter> h c"
    assert (
        "Player 1 wins with horse 12"
        in play("horserac", f"{seats} tt", chance=Loaded([6, 6, 1, 2, 6, 6])).message
    )
    assert (
        "Computer 2 wins with horse 11"
        in play("horserac", f"{seats} dd", chance=Loaded([1, 2, 5, 6] * 2)).message
    )


def test_a_round_by_clicks_alone(play):
    seats = ["<Click:12,71>", ["Human"], ["Computer"]]
    moves = [["  12  "], "<Click:20,52>"]  # the button, and then the horse itself
    screen = play("horserac", clicking(*seats, *moves), chance=Loaded([6, 6, 1, 2, 6, 6]))
    assert screen.message == "Player 1 wins with horse 12, in 2 rolls!"


def test_only_the_horses_that_move_gallop(play):
    before, after = (
        sprites(play("horserac", f"1<Enter>h<Wait*6>{move}", patience=0, chance=Loaded([3, 3])))
        for move in ("", "d")
    )
    gone = {n: after[0, n].column - before[0, n].column for n in range(1, 13) if after[0, n].poses}
    assert gone == {3: pytest.approx(10)}


def test_the_computer_weighs_each_horse_by_how_often_the_dice_favour_it():
    faces, chance = range(1, 7), Random(1)
    pace = Counter(horse for dice in product(faces, repeat=2) for horse in (*dice, sum(dice)))

    def worth(stable, horses):
        lengths = enumerate(rules.moved(stable, horses), 1)
        return sum((pace[horse] / left) ** 3 for horse, left in lengths)

    for _ in range(60):
        stable = tuple(chance.randint(3, 10) for _ in range(12))
        for dice in combinations_with_replacement(faces, 2):
            is_better = worth(stable, [sum(dice)]) > worth(stable, dice)
            assert rules.computer_takes_total(stable, dice) == is_better


def test_when_either_move_wins_the_computer_takes_the_dice():
    assert not rules.computer_takes_total((1,) * 12, [2, 3])


def test_each_move_is_told_with_how_the_race_stands(play):
    rolls = Loaded([1, 2, 5, 6, 3, 3, 1, 1])
    played = play("horserac", "3<Enter>hhh dtd", patience=0, chance=rolls)
    told = dict.fromkeys(screen.splitlines()[21].strip() for screen in played.history)
    assert [line for line in told if line] == [
        "Player 1 moves horses 1 and 2. It is neck and neck.",
        "Player 2 moves horse 11. Horse 11 is one length from home!",
        "Player 3 moves horse 3 twice.",
    ]


def test_the_dice_tumble_beside_the_horses_of_whoever_rolls(play):
    assert "Player 2's horses" in play("horserac", "2<Enter>hhd<Space><Space>", patience=0).status


@pytest.mark.parametrize(
    ("seats", "rolls", "winner", "ending"),
    [
        ("1<Enter>c", [5, 6] * 2, "Computer 1", tunes.WIN),
        ("2<Enter>hctt", [5, 6, 1, 2, 5, 6], "Player 1", tunes.WIN),
        ("2<Enter>chd", [5, 6, 1, 2, 5, 6], "Computer 1", tunes.LOSE),
    ],
)
def test_a_win_is_cheered_unless_a_computer_beat_a_person(play, seats, rolls, winner, ending):
    played = play("horserac", seats + "x", patience=0, chance=Loaded(rolls))
    assert played.message == f"{winner} wins with horse 11, in 2 rolls!"
    assert played.terminal.tunes[-1] == ending
