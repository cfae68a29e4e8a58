"""The computer's play. It is never handed the board: only a View, and the cells as they show."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from dtq.stages import Cell, Face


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


@dataclass
class Opponent:
    known: list[tuple[Cell, Face]] = field(default_factory=list)  # the oldest first

    def see(self, cell: int, face: int, memory: Memory, chance: Random) -> None:
        if (cell, face) in self.known or chance.random() < memory.attention:
            self.forget([cell])
            self.known = [*self.known, (cell, face)][-memory.capacity :]

    def forget(self, cells: list[int]) -> None:
        self.known = [(cell, face) for cell, face in self.known if cell not in cells]

    def choose(self, view: View, chance: Random, foolishly: bool = False) -> int:
        known = dict(self.known)
        places: dict[int, list[int]] = {}
        for cell in view.face_down:
            if cell in known:
                places.setdefault(known[cell], []).append(cell)
        unknown = [cell for cell in view.face_down if cell not in known]
        if not view.faces_up:
            wanted = [cells[0] for cells in places.values() if len(cells) == view.clones]
        elif len(set(view.faces_up)) > 1:
            wanted = []  # the turn is lost, so it may as well learn something
        elif foolishly:
            wanted = [cells[0] for face, cells in places.items() if face != view.faces_up[0]]
        else:
            wanted = places.get(view.faces_up[0], [])
        return chance.choice(wanted or unknown or view.face_down)
