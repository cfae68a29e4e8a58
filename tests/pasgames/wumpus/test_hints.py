from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from pasgames.wumpus.cave import ROOMS
from pasgames.wumpus.hints import next_hint
from pasgames.wumpus.rules import Ending, Mark, new_hunt


def follow_hints(hunt, chance):
    """Yields each hint, and then does as it says."""
    while not hunt.is_over and (hint := next_hint(hunt)).path and hunt.turns < 60:
        yield hint
        hunt.take_hint(hint.path, hint.proved)
        if hint.is_shot:
            hunt.shoot(hint.path, chance)
        elif hint.is_for_walking:
            hunt.move(hint.path[0], chance)


def hunts_that_look_the_same(hunt):
    """Every way of placing the pits and the bats that the hunter's notes allow."""

    def fits(other):
        return all(other.sensed_in(room) == hunt.sensed_in(room) for room in hunt.visited)

    pairs = [set(it) for it in combinations(set(ROOMS) - hunt.visited, 2)]
    pits = [it for it in pairs if fits(replace(hunt, pits=it))]
    bats = [it for it in pairs if hunt.bats_met <= it and fits(replace(hunt, bats=it))]
    return [replace(hunt, pits=p, bats=b) for p in pits for b in bats if not p & b]


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 60), marks=pytest.mark.slow)])
@pytest.mark.parametrize("is_fair", [True, False])
def test_a_hint_holds_wherever_the_hazards_might_be(is_fair, seeds):
    for seed in seeds:
        hunt = new_hunt(is_fair, chance := Random(seed))
        for hint in follow_hints(hunt, chance):
            assert len(hint.reason) < 80
            steps = (
                list(pairwise([hunt.you, *hint.path]))
                if hint.proved not in (Mark.PIT, Mark.BATS)
                else []
            )
            assert all(
                end in hunt.cave[start] and {start, end} & hunt.visited for start, end in steps
            )
            if hint.is_shot:
                assert hunt.you in hunt.smelt and hunt.you not in hint.path
                continue
            room, others = hint.path[-1], hunts_that_look_the_same(hunt)
            found = {
                Mark.PIT if room in it.pits else Mark.BATS if room in it.bats else Mark.NONE
                for it in others
            }
            assert found == {hint.proved} if hint.proved else Mark.PIT not in found
            unseen = chance.choice(sorted(set(ROOMS) - {hunt.you}))
            assert next_hint(replace(chance.choice(others), wumpus=unseen)) == hint


def test_hints_alone_win_most_fair_caves_and_never_lead_into_a_pit():
    endings = []
    for seed in range(30):
        hunt = new_hunt(True, chance := Random(seed))
        list(follow_hints(hunt, chance))
        endings.append(hunt.ending)
    assert endings.count(Ending.SLAIN) > 15 and not {Ending.FALLEN, Ending.SELF_SHOT} & set(endings)
