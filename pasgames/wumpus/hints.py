"""Hints: the next step that the hunter's notes justify. They use only what the map shows."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from pasgames.wumpus.cave import ROOMS
from pasgames.wumpus.rules import Hunt, Mark, Sense

_SIGNS = {Mark.PIT: Sense.DRAFT, Mark.BATS: Sense.BATS}


class Hint(NamedTuple):
    reason: str
    path: Sequence[int] = ()  # the room that it speaks of is the last
    proved: Mark | None = None  # what that room must hold; NONE for neither a pit nor bats
    is_shot: bool = False  # the path is for an arrow, and not for the hunter

    @property
    def is_for_walking(self) -> bool:
        return not self.is_shot and self.proved not in _SIGNS


def next_hint(hunt: Hunt) -> Hint:
    possible = {hazard: _possible_pairs(hunt, hazard) for hazard in _SIGNS}
    return _hazard(hunt, possible) or _shot(hunt) or _way_on(hunt, possible)


def _possible_pairs(hunt: Hunt, hazard: Mark) -> list[set[int]]:
    """Each two rooms that the pits, or the bats, could be in."""
    met = hunt.bats_met if hazard is Mark.BATS else set()
    rooms = [room for room in ROOMS if room not in hunt.visited | (hunt.bats_met - met)]
    warned = {room: _SIGNS[hazard] in hunt.sensed_in(room) for room in hunt.visited}
    return [
        pair
        for pair in map(set, combinations(rooms, 2))
        if met <= pair and all(bool(hunt.cave[room] & pair) == it for room, it in warned.items())
    ]


def _hazard(hunt: Hunt, possible: dict[Mark, list[set[int]]]) -> Hint | None:
    for room in sorted(hunt.doubts()):
        for hazard, pairs in possible.items():
            if hunt.marks[room - 1] is not hazard and all(room in pair for pair in pairs):
                reason = f"Room {room} has {hazard.value}: {_why_there(hunt, room, hazard)}."
                return Hint(reason, [room], hazard)
    return None


def _why_there(hunt: Hunt, room: int, hazard: Mark) -> str:
    suspects = {it for it, hazards in hunt.doubts().items() if hazard in hazards}
    suspects |= hunt.bats_met if hazard is Mark.BATS else set()
    for near in sorted(hunt.cave[room] & hunt.visited):
        if hunt.cave[near] & suspects == {room}:
            sign = "the draft" if hazard is Mark.PIT else "what you heard"
            return f"no other room can explain {sign} in room {near}"
    return "only two rooms do, and no other two fit all your notes"


def _known_exits(hunt: Hunt, room: int) -> frozenset[int]:
    return hunt.cave[room] if room in hunt.visited else hunt.cave[room] & hunt.visited


def _within_two(hunt: Hunt, room: int) -> set[int]:
    near = _known_exits(hunt, room)
    return {room, *near, *(it for other in near for it in _known_exits(hunt, other))}


def _shot(hunt: Hunt) -> Hint | None:
    """An arrow through rooms that fit the smell here, and its absence elsewhere."""
    if hunt.you not in hunt.smelt:
        return None
    suspects = _within_two(hunt, hunt.you) - {hunt.you} - hunt.shot_through
    for room in hunt.visited - hunt.smelt:
        suspects -= _within_two(hunt, room)
    paths = [[first] for first in sorted(hunt.cave[hunt.you])]
    paths += [
        [*path, it] for path in paths for it in sorted(_known_exits(hunt, path[0]) - {hunt.you})
    ]
    if not (aimed := [path for path in paths if path[-1] in suspects]):
        return None
    if hunt.arrows == 1 and len(suspects) > 1:  # a miss would end the hunt
        return None
    path = max(aimed, key=lambda path: len(suspects.intersection(path)))
    reason = f"You smell him, and no note rules out room {path[-1]}."
    return Hint(f"{reason} Try an arrow through {' '.join(map(str, path))}.", path, is_shot=True)


def _way_on(hunt: Hunt, possible: dict[Mark, list[set[int]]]) -> Hint:
    unexplored = hunt.doubts().keys()
    pits, bats = (set[int]().union(*possible[hazard]) for hazard in _SIGNS)
    warning = " But he is near." if hunt.you in hunt.smelt else ""
    if path := _path_to(hunt, unexplored - pits - bats):
        reason = f"No pit or bats in {path[-1]}: {_why_safe(hunt, path[-1])}."
        return Hint(reason + warning, path, Mark.NONE)
    if path := _path_to(hunt, (unexplored | hunt.bats_met) - pits):
        return Hint(f"No new room is sure to be safe, but {path[-1]} has no pit.{warning}", path)
    return Hint("Your notes prove no new room safe. You will have to take a chance.")


def _why_safe(hunt: Hunt, room: int) -> str:
    if hunt.doubts()[room]:
        return "two of each must be elsewhere"
    still, quiet = (
        {it for it in hunt.cave[room] & hunt.visited if sign not in hunt.sensed_in(it)}
        for sign in _SIGNS.values()
    )
    if still & quiet:
        return f"you sensed neither from room {min(still & quiet)}"
    return f"no draft in {min(still)}, no bats heard in {min(quiet)}"


def _path_to(hunt: Hunt, goals: Collection[int]) -> list[int]:
    """The shortest way to one of these rooms, through those that were visited; or nothing."""
    paths, reached = [[hunt.you]], {hunt.you}
    for path in paths:
        for room in sorted(hunt.cave[path[-1]] - reached):
            if room in goals:
                return [*path[1:], room]
            if room in hunt.visited:
                reached.add(room)
                paths.append([*path, room])
    return []
