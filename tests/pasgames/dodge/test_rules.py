from random import Random

import pytest

from pasgames.dodge import rules


@pytest.fixture
def field():
    field = rules.Field.dealt(Random(1))
    field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
    field.mines = set()
    return field


def arranged_field(attackers, mines=(), tank=(13, 28)):
    arranged = rules.Field.dealt(Random(1))
    arranged.you, arranged.tank, arranged.attackers = (5, 5), tank, list(attackers)
    arranged.mines = set(mines)
    return arranged


def test_dodge_rules():
    fresh = rules.Field.dealt(Random(1))
    assert len({fresh.you, fresh.tank, *fresh.attackers, *fresh.mines}) == 23
    mined = arranged_field([(5, 8), (10, 10)], mines=[(5, 7), (12, 27)])
    mined.move(0, Random(1))
    assert (mined.attackers, mined.tank, mined.mines) == (
        [(9, 9)],
        (12, 27),
        {(5, 7)},
    )
    collided = arranged_field([(4, 9), (6, 9)])
    collided.move(0, Random(1))
    assert len(set(collided.attackers)) == 2 and (5, 8) not in collided.attackers
    for fatal, command in (
        (arranged_field([(5, 6)]), 0),
        (arranged_field([(9, 9)], [(4, 6)]), 2),
        (arranged_field([(9, 9)], tank=(4, 4)), 0),
    ):
        fatal.move(command, Random(1))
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
    field.move(command, Random(1))
    assert death in field.death and bool(death) == bool(field.death)


def test_the_compass_runs_clockwise_from_north(field):
    reached = []
    for command in range(9):
        field.you, field.tank, field.attackers = (5, 5), (12, 25), [(1, 25)]
        field.move(command, Random(1))
        reached.append(field.you)
    assert reached == [(5, 5), (4, 5), (4, 6), (5, 6), (6, 6), (6, 5), (6, 4), (5, 4), (4, 4)]


def test_the_tank_crushes_mines_and_attackers_and_rests_once_you_have_won(field):
    field.tank, field.attackers = (5, 10), [(4, 10), (1, 25)]
    field.mines.add((5, 8))
    field.move(0, Random(1))
    assert (field.tank, field.attackers) == ((5, 9), [(2, 24)])
    field.mines.add((3, 23))
    field.move(0, Random(1))
    assert (field.tank, field.attackers, field.wrecks) == ((5, 9), [], {(3, 23)})
    field.attackers = [(1, 25)]
    field.move(0, Random(1))
    assert (5, 8) not in field.mines


def test_every_dodge_begins_with_a_safe_step():
    def survives(seed, command):
        field = rules.Field.dealt(Random(seed))
        field.move(command, Random(1))
        return not field.death

    assert all(any(survives(seed, it) for it in range(9)) for seed in range(100, 200))


def test_each_attackers_step_is_told():
    field = arranged_field([(5, 8), (4, 9), (6, 9), (10, 10), (8, 21)], [(5, 7)], tank=(6, 21))
    mined, thrown, also_thrown, walker, last = field.move(0, Random(1))
    assert mined == ((5, 8), (5, 7), None) and walker == ((10, 10), (9, 9), (9, 9))
    assert thrown.step == also_thrown.step == (5, 8)
    assert [thrown.end, also_thrown.end, walker.end, last.end] == field.attackers


def test_an_attacker_that_the_tank_crushes_has_no_end(field):
    field.tank, field.attackers = (5, 10), [(4, 10), (1, 25)]
    assert [chase.end for chase in field.move(0, Random(1))] == [None, (2, 24)]


@pytest.mark.parametrize(
    ("level", "attackers", "mines"), [(2, 8, 14), (11, 26, 5), (18, 40, 5), (19, 40, 5)]
)
def test_each_level_has_two_more_attackers_and_a_mine_fewer_up_to_a_limit(level, attackers, mines):
    field = rules.Field.dealt(Random(1), level)
    assert (len(field.attackers), len(field.mines)) == (attackers, mines)


def test_a_teleport_uses_one_of_the_two(field):
    field.move(9, Random(1))
    assert field.teleports == 1
