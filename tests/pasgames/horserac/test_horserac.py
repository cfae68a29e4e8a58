from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from pasgames.horserac import rules
from pasgames.horserac.pictures import TOP_LANE
from pasgames.kit.view import MESSAGE_ROW
from shared.art import tunes
from shared.saving import players
from shared.saving.records import records_file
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
        "You win with horse 12"
        in play("horserac", f"{seats} tt", chance=Loaded([6, 6, 1, 2, 6, 6])).message
    )
    assert (
        "Computer wins with horse 11"
        in play("horserac", f"{seats} dd", chance=Loaded([1, 2, 5, 6] * 2)).message
    )


def test_a_round_by_clicks_alone(play):
    seats = ["<Click:12,71>", ["Human"], ["Computer"]]
    moves = [[" Total "], ["Total: 1 to go"]]  # the button, and then the horse itself
    screen = play("horserac", clicking(*seats, *moves), chance=Loaded([6, 6, 1, 2, 6, 6]))
    assert screen.message == "You win with horse 12, in 2 rolls!"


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
    played = play("horserac", "3<Enter>hhh dtd", chance=rolls)
    told = dict.fromkeys(screen.splitlines()[MESSAGE_ROW - 1].strip() for screen in played.history)
    assert [line for line in told if line] == [
        "Player 1 moves horses 1 and 2. It is neck and neck.",
        "Player 2 moves horse 11. Horse 11 is one length from home!",
        "Player 3 moves horse 3 twice.",
    ]


@pytest.mark.parametrize(
    ("seats", "rolls", "winner", "ending"),
    [
        ("1<Enter>c", [5, 6] * 2, "Computer wins", tunes.WIN),
        ("2<Enter>hctt", [5, 6, 1, 2, 5, 6], "You win", tunes.WIN),
        ("2<Enter>chd", [5, 6, 1, 2, 5, 6], "Computer wins", tunes.LOSE),
    ],
)
def test_a_win_is_cheered_unless_a_computer_beat_a_person(play, seats, rolls, winner, ending):
    played = play("horserac", seats, chance=Loaded(rolls))
    assert played.message == f"{winner} with horse 11, in 2 rolls!"
    assert played.terminal.tunes[-1] == ending


def test_only_the_chosen_horses_gallop(play):
    def galloping(move):
        played = play("horserac", f"1<Enter>h<Wait*6>{move}", patience=0, chance=Loaded([3, 5] * 2))
        return [it.arguments[-1] for it in sprites(played).values() if it.poses]

    assert (galloping("t"), galloping("d")) == (["8"], ["3", "5"])


def test_the_track_shows_every_owner_and_a_turn_moves_only_its_own_horses(play):
    def lanes(keys):
        played = play("horserac", f"3<Enter>hhh{keys}", chance=Loaded([1, 2, 3, 3, 4, 4]))
        return [line[:60] for line in played.lines[TOP_LANE - 1 : TOP_LANE + 11]]

    before, after = lanes("d"), lanes("dt")
    assert [n + 1 for n in range(12) if before[n] != after[n]] == [6]
    assert after[5].split() == ["6", "1", "3", "·", "2", *"·" * 9]


def test_a_crowded_gate_shows_whoever_is_to_move(play):
    played = play("horserac", "10<Enter>" + "h" * 10 + "d" * 7, chance=Loaded([1, 1] * 8))
    assert "12890" in played.line(TOP_LANE + 11)


def test_another_race_has_the_same_players_unless_they_are_changed(play):
    def after(keys):
        return play("horserac", f"2<Enter>hctt{keys}", chance=Loaded([6, 6, 1, 2] * 2 + [1, 2]))

    assert "Which will you move?" in after("<Enter>").prompt and "Computer" in after("y").text
    assert "How many players" in after("p").prompt


@pytest.mark.parametrize(("moves", "record"), [("tddt", (1, 1, 2)), ("dtddt", (1, 0, None))])
def test_the_household_races_and_only_your_own_win_is_your_record(play, monkeypatch, moves, record):
    zoe, _ = players.FIRST.renamed("Zoë"), players.enrol("Ann")
    monkeypatch.setattr(rules, "_roll", lambda _: (6, 6))
    played = play("horserac", f"3<Enter>hhh{moves}", seed=None)
    assert played.message.startswith("Zoë wins" if record[1] else "Ann wins")
    assert records_file(zoe).read() == {"horserac": record}


def test_two_people_keep_a_running_score_and_take_turns_to_start(play):
    def after(keys):
        return play("horserac", f"2<Enter>hhAnn<Enter>Bob<Enter>tdt{keys}", chance=Loaded([6] * 12))

    assert after("").message == "Ann wins with horse 12, in 2 rolls! Ann leads 1-0."
    assert after("<Enter>tdt").message == "Bob wins with horse 12, in 2 rolls! It is 1 all."
