import re
from random import Random

import pytest

from pasgames import dodge
from tests.pasgames.playing import said


@pytest.fixture
def field():
    field = dodge.Field(Random(1))
    field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
    field.mines = set(dodge.BORDER)
    return field


def arranged_field(attackers, mines=(), tank=(13, 28)):
    arranged = dodge.Field(Random(1))
    arranged.you, arranged.tank, arranged.attackers = (5, 5), tank, list(attackers)
    arranged.mines = dodge.BORDER | set(mines)
    return arranged


def test_dodge_rules():
    fresh = dodge.Field(Random(1))
    assert len({fresh.you, fresh.tank, *fresh.attackers, *fresh.mines - dodge.BORDER}) == 23
    mined = arranged_field([(5, 8), (10, 10)], mines=[(5, 7), (12, 27)])
    mined.move(0)
    assert (mined.attackers, mined.tank, mined.mines - dodge.BORDER) == (
        [(9, 9)],
        (12, 27),
        {(5, 7)},
    )
    collided = arranged_field([(4, 9), (6, 9)])
    collided.move(0)
    assert len(set(collided.attackers)) == 2 and (5, 8) not in collided.attackers
    for fatal, command in (
        (arranged_field([(5, 6)]), 0),
        (arranged_field([(9, 9)], [(4, 6)]), 2),
        (arranged_field([(9, 9)], tank=(4, 4)), 0),
    ):
        fatal.move(command)
        assert fatal.death


@pytest.mark.parametrize(
    ("change", "command", "death"),
    [
        ({"mines": {(4, 5)}}, 1, "mine"),
        ({"you": (1, 5)}, 1, "mine"),
        ({"tank": (5, 6)}, 3, "walked"),
        ({"attackers": [(6, 5)]}, 5, "walked"),
        ({"attackers": [(6, 6)]}, 0, "caught"),
        ({"tank": (4, 4)}, 0, "ran you down"),
        ({"tank": (3, 3), "attackers": [(7, 7)]}, 0, ""),
    ],
)
def test_each_way_to_die_in_dodge(field, change, command, death):
    vars(field).update(change)
    field.move(command)
    assert death in field.death and bool(death) == bool(field.death)


def test_the_compass_runs_clockwise_from_north(field):
    reached = []
    for command in range(9):
        field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
        field.move(command)
        reached.append(field.you)
    assert reached == [(5, 5), (4, 5), (4, 6), (5, 6), (6, 6), (6, 5), (6, 4), (5, 4), (4, 4)]


def test_the_tank_crushes_mines_and_attackers_and_rests_once_you_have_won(field):
    field.tank, field.attackers = (5, 10), [(4, 10), (1, 25)]
    field.mines.add((5, 8))
    field.move(0)
    assert (field.tank, field.attackers) == ((5, 9), [(2, 24)])
    field.mines.add((3, 23))
    field.move(0)
    assert (field.tank, field.attackers, field.wrecks) == ((5, 9), [], [(3, 23)])
    field.attackers = [(1, 25)]
    field.move(0)
    assert (5, 8) not in field.mines


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.line(22) and "Teleports 0" in screen.line(1)


def test_every_dodge_begins_with_a_safe_step():
    def survives(seed, command):
        field = dodge.Field(Random(seed))
        field.move(command)
        return not field.death

    assert all(any(survives(seed, it) for it in range(9)) for seed in range(100, 200))


def test_the_keypad_points_where_its_keys_lie(play):
    for keypad, clock in zip("896321475", "123456780", strict=True):
        fields = (play("dodge", keys, seed=7).lines[3:18] for keys in (f"<Tab>{keypad}", clock))
        assert len({tuple(line[:63] for line in field) for field in fields}) == 1


def test_dodge(play, monkeypatch):
    def staying(console):
        while "Play again" not in console.line(23):
            yield "0"

    assert re.search("caught you|ran you down", said(play("dodge", staying)))

    class Walled(dodge.Field):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.tank, self.attackers = (
                (7, 2),
                (1, 28),
                [(n, 12) for n in range(2, 13, 2)],
            )
            self.mines = dodge.BORDER | {(row, 11) for row in range(15)}

    monkeypatch.setattr(dodge, "Field", Walled)
    assert "You win" in said(play("dodge", "<Left>"))
