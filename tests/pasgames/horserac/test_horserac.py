from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from pasgames.horserac import rules
from pasgames.horserac.pictures import FINISH, POST, SILKS
from shared.art import tunes
from tests.driver import clicking
from tests.pasgames.playing import Loaded, said, sprites
from tests.pasgames.waits import timed_waits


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
    seats = ["<Click:12,71>", ["Human"], ["Computer"]]
    moves = [["  12  "], "<Click:20,52>"]  # the button, and then the horse itself
    screen = play("horserac", clicking(*seats, *moves), chance=Loaded([6, 6, 1, 2, 6, 6]))
    assert said(screen) == "Player 1 wins with horse 12, in 2 rolls!"


def test_the_winner_ends_over_the_line_and_its_owner_is_named(play):
    screen = play("horserac", "2<Enter> h c dd", chance=Loaded([1, 2, 5, 6] * 2))
    winner, owner = sprites(screen)["winner"], sprites(screen)["owner"]
    assert winner.via[0][1] < POST < winner.column and winner.arguments[-1] == "11"
    assert "Owned by Computer 2" in screen.text and owner.arguments[0] == "Computer 2"
    assert len(set(winner.poses)) > 1 and owner.via[0][0] < owner.row


def test_only_the_horses_that_move_gallop(play):
    before, after = (
        sprites(play("horserac", f"1<Enter>h<Wait*6>{move}", patience=0, chance=Loaded([3, 3])))
        for move in ("", "d")
    )
    gone = {n: after[0, n].column - before[0, n].column for n in range(1, 13) if after[0, n].poses}
    assert gone == {3: pytest.approx(10)}


def test_the_computer_weighs_each_horse_by_how_often_the_dice_favour_it():
    """An old replay has the computer's moves only if it still chooses the same."""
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


def test_a_lone_players_move_is_heard_and_lasts_just_as_long_as_the_gallop(play, monkeypatch):
    waits = timed_waits(monkeypatch)
    galloping = play("horserac", "1<Enter>h<Space>d", patience=0)
    rolling = play("horserac", "1<Enter>h<Space>", patience=0)
    assert galloping.terminal.tunes == [*rolling.terminal.tunes, tunes.ROLL]
    waits.clear()
    play("horserac", "1<Enter>h")
    one_roll = sum(waits)
    waits.clear()
    play("horserac", "1<Enter>hd")
    assert sum(waits) - 2 * one_roll == pytest.approx(sprites(galloping)[0, 1].seconds)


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
    assert said(played) == f"{winner} wins with horse 11, in 2 rolls!"
    assert played.terminal.tunes[-1] == ending


def test_the_winner_gallops_over_the_line_and_then_in_from_the_left(play):
    def after(keys):
        return play("horserac", f"1<Enter>htt{keys}", patience=0, chance=Loaded([6, 6] * 2))

    home = sprites(after(""))[0, 12]
    assert home.column + home.width / 2 > FINISH + 1
    close_up = after("<Space><Wait*8>")
    jockey = [column for column in range(1, 81) if SILKS[0] in close_up.style(11, column)[:2]]
    assert jockey and max(jockey) < POST
