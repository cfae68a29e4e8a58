"""What the hunter's notes prove, and caves in which that is enough."""

from collections.abc import Mapping
from random import Random

from pasgames.wumpus.rules import Cave, Hunt

CARRIED = "BATS"  # the note on a room from which bats took the hunter; others have the senses


def suspicions(cave: Cave, notes: Mapping[int, str]) -> dict[int, str]:
    """For each room next to a visited one: P if it may have a pit, B if it may have bats."""
    visited = {room: senses for room, senses in notes.items() if senses != CARRIED}
    known = {other for room in visited for other in cave[room]} - notes.keys()
    return {
        room: "".join(
            hazard
            for hazard, sense in (("P", "d"), ("B", "b"))
            if all(sense in visited[other] for other in cave[room] & visited.keys())
        )
        for room in known
    }


def is_fair(hunt: Hunt) -> bool:
    """No smell at the start, and rooms that are proved safe lead to the Wumpus's door."""
    notes = {hunt.you: hunt.senses()}
    if "s" in notes[hunt.you]:
        return False
    while not hunt.cave[hunt.wumpus] & notes.keys():
        safe = [room for room, doubt in suspicions(hunt.cave, notes).items() if not doubt]
        if not safe:
            return False
        notes |= {room: hunt.senses_in(room) for room in safe}
    return True


def fair_hunt(chance: Random) -> Hunt:
    while not is_fair(hunt := Hunt(chance)):
        pass
    return hunt
