"""The computer's play. It is never handed the board: only a View, and the cells as they show."""

from random import Random
from typing import NamedTuple


class Memory(NamedTuple):
    attention: float  # the chance of taking in a cell that is shown
    capacity: int  # past this many cells, the one seen longest ago is forgotten


PERFECT = Memory(1, 72)
MEMORY_BY_LEVEL = {1: Memory(0.35, 24), 2: Memory(0.62, 32), 3: Memory(0.85, 40), 4: PERFECT}


class View(NamedTuple):
    """What anyone at the table can see."""

    face_down: tuple[int, ...]
    faces_up: tuple[int, ...]  # in this turn so far
    clones: int


class Opponent:
    def __init__(self, memory: Memory, chance: Random) -> None:
        self._memory, self._chance = memory, chance
        self._known: dict[int, int] = {}  # cell to face, oldest first

    def see(self, cell: int, face: int) -> None:
        if (
            self._known.pop(cell, None) is not None
            or self._chance.random() < self._memory.attention
        ):
            self._known[cell] = face
        if len(self._known) > self._memory.capacity:
            del self._known[next(iter(self._known))]

    def forget(self, cells: list[int]) -> None:
        for cell in cells:
            self._known.pop(cell, None)

    def choose(self, view: View, foolishly: bool = False) -> int:
        places: dict[int, list[int]] = {}
        for cell in view.face_down:
            if cell in self._known:
                places.setdefault(self._known[cell], []).append(cell)
        unknown = [cell for cell in view.face_down if cell not in self._known]
        if not view.faces_up:
            wanted = [cells[0] for cells in places.values() if len(cells) == view.clones]
        elif len(set(view.faces_up)) > 1:
            wanted = []  # the turn is lost, so it may as well learn something
        elif foolishly:
            wanted = [cells[0] for face, cells in places.items() if face != view.faces_up[0]]
        else:
            wanted = places.get(view.faces_up[0], [])
        return self._chance.choice(wanted or unknown or view.face_down)
