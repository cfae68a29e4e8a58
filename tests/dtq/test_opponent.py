"""The computer's memory and its folly, to the figures in docs/dtq.md."""

from random import Random

import pytest

from dtq.match import COMPUTER, YOU, Match
from dtq.opponent import MEMORY_BY_LEVEL, Opponent, View
from dtq.stages import Stage
from tests.dtq.test_rules import sets_left, take


def loaded(roll=0.0):
    """Every roll is this one, and a guess is the last of the choices."""
    chance = Random(1)
    chance.random, chance.choice = lambda: roll, lambda choices: choices[-1]
    return chance


def remembered(level, roll):
    opponent = Opponent()
    for cell in range(72):
        opponent.see(cell, cell, MEMORY_BY_LEVEL[level], loaded(roll))
    return [
        cell
        for cell in range(72)
        if opponent.choose(View((cell, 99), (cell,), 2), loaded()) == cell
    ]


@pytest.mark.parametrize(("level", "share", "most"), [(1, 0.35, 24), (2, 0.62, 32), (3, 0.85, 40)])
def test_each_level_takes_in_its_share_and_keeps_the_latest(level, share, most):
    assert remembered(level, share - 0.001) == list(range(72))[-most:]
    assert remembered(level, share) == []


def test_taken_cells_use_up_no_memory():
    match = Match.dealt(Stage(2, 72, 1), loaded())
    (seen, twin), (other, _), *rest = sets_left(match)
    for cells in [(seen, other), *rest[:20]]:
        take(match, cells, chance=loaded())
    match.turn(twin, loaded())
    assert match.computer_choice(loaded()) == seen != max(match.view().face_down)


def endgame(sets, was_shown=True):
    """The computer has turned up every cell that is left, but for the last set's second."""
    match = Match.dealt(Stage(2, 18, 2), loaded())
    for cells in sets_left(match)[sets:]:
        take(match, cells, chance=loaded())
    first, *others = left = sets_left(match)
    for cell in [cell for cells in others for cell in cells][:-1]:
        for own in first:
            match.side = COMPUTER
            match.turn(own, loaded())
            match.turn(cell, loaded())
            match.end_turn(loaded(), was_shown=was_shown)
    return match, left


def misses_on_purpose(match, your_turn, pair):
    match.side = YOU
    take(match, your_turn, chance=loaded())
    match.side = COMPUTER
    match.turn(pair[0], loaded())
    match.turn(match.computer_choice(loaded()), loaded())
    is_miss = not match.is_matched
    match.end_turn(
        loaded(),
    )
    return is_miss


@pytest.mark.parametrize(
    ("sets", "was_shown", "is_folly"), [(3, True, True), (4, True, False), (3, False, False)]
)
def test_a_miss_is_folly_among_the_last_three_sets_once_shown(sets, was_shown, is_folly):
    match, (first, second, *_) = endgame(sets, was_shown)
    assert misses_on_purpose(match, (first[0], second[0]), first) == is_folly


def test_a_miss_is_no_folly_if_the_first_cells_twin_was_never_shown():
    match, (first, _, last) = endgame(3)
    assert not misses_on_purpose(match, (last[0], first[0]), first)


def test_a_match_is_no_folly():
    match, (first, second, _) = endgame(3)
    assert not misses_on_purpose(match, second, first)


def test_folly_is_answered_three_times_a_stage():
    match, (first, second, _) = endgame(3)
    answers = [misses_on_purpose(match, (first[0], second[0]), first) for _ in range(4)]
    assert answers == [True, True, True, False]
