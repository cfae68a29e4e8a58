"""The field, and what moves on it."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import Annotated, NamedTuple

WIDTH, HEIGHT, MINES, ATTACKERS, TELEPORTS = 30, 15, 15, 6, 2
_MOST_ATTACKERS, _FEWEST_MINES = 40, 5
Place = tuple[int, int]
INSIDE: list[Place] = list(product(range(1, HEIGHT - 1), range(1, WIDTH - 1)))
BORDER = set(product(range(HEIGHT), range(WIDTH))) - set(INSIDE)  # all mined
# A move is a number: 0 stays, 1 is north and so on clockwise, and 9 teleports.
STEPS = ((0, 0), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
TELEPORT = 9


def toward(start: Place, goal: Place) -> Place:
    row, column = (at + (to > at) - (to < at) for at, to in zip(start, goal, strict=True))
    return row, column


class Chase(NamedTuple):
    """An attacker's step."""

    start: Place
    step: Place
    end: Place | None  # elsewhere if a collision threw it, and None if it died


@dataclass
class Field:
    level: Annotated[int, range(1, 10**6)]
    you: Place
    tank: Place
    attackers: Annotated[list[Place], range(_MOST_ATTACKERS + 1)]
    mines: Annotated[set[Place], range(MINES + 1)]  # besides the border
    teleports: Annotated[int, range(TELEPORTS + 1)] = TELEPORTS
    wrecks: set[Place] = field(default_factory=set)  # where attackers have died
    moves: Annotated[int, range(10**9)] = 0
    death: str = ""  # how you died

    @classmethod
    def dealt(cls, chance: Random, level: int = 1) -> "Field":
        """A field on which some first step is safe."""
        attackers = min(ATTACKERS + 2 * (level - 1), _MOST_ATTACKERS)
        mines = max(MINES - (level - 1), _FEWEST_MINES)
        while True:
            you, tank, *others = chance.sample(INSIDE, 2 + attackers + mines)
            dealt = cls(level, you, tank, others[:attackers], set(others[attackers:]))
            if any(map(dealt._survives, range(TELEPORT))):
                return dealt

    def _survives(self, move: int) -> bool:
        trial = deepcopy(self)
        trial.move(move, Random(0))
        return not trial.death

    def is_sound(self) -> bool:
        places = {self.tank, *self.attackers, *self.mines, *self.wrecks}
        return places <= set(INSIDE) and self.you in (*INSIDE, *(BORDER if self.death else ()))

    @property
    def is_won(self) -> bool:
        return not self.attackers and not self.death

    @property
    def is_under_way(self) -> bool:
        return bool(self.moves and self.attackers)

    @property
    def is_over(self) -> bool:
        """A field that is won is not over: it leads to the next level."""
        return bool(self.death)

    @property
    def summary(self) -> str:
        if self.is_won:
            return f"Level {self.level} is won"
        return f"Level {self.level}, attackers left: {len(self.attackers)}"

    def move(self, move: int, chance: Random) -> list[Chase]:
        """Moves you, then the attackers, then the tank. Returns what each attacker did."""
        self.moves += 1
        if move == TELEPORT:
            self.teleports -= 1
            self.you = chance.choice(INSIDE)
        else:
            self.you = (self.you[0] + STEPS[move][0], self.you[1] + STEPS[move][1])
        if self.you in self.mines or self.you in BORDER:
            self.death = "You stepped on a mine."
        elif self.you in (self.tank, *self.attackers):
            self.death = "You walked straight into the enemy."
        chases = [] if self.death else self._move_attackers(chance)
        if self.attackers and not self.death:
            self._move_tank()
        return [it if it.end in self.attackers else it._replace(end=None) for it in chases]

    def _move_attackers(self, chance: Random) -> list[Chase]:
        steps = [(attacker, toward(attacker, self.you)) for attacker in self.attackers]
        deadly = {self.tank, *self.mines}
        self.wrecks |= {to for _, to in steps if to in deadly}
        self.attackers = [to for _, to in steps if to not in deadly]
        if self.you in self.attackers:
            self.death = "An attacker caught you."
        else:
            self._throw_collided(chance)
        ends = iter(self.attackers)
        return [Chase(at, to, None if to in deadly else next(ends)) for at, to in steps]

    def _throw_collided(self, chance: Random) -> None:
        collided = [n for n, place in enumerate(self.attackers) if self.attackers.count(place) > 1]
        taken = {self.you, self.tank, *self.mines, *self.attackers}
        free = [place for place in INSIDE if place not in taken]
        for number, place in zip(collided, chance.sample(free, len(collided)), strict=True):
            self.attackers[number] = place

    def _move_tank(self) -> None:
        self.tank = toward(self.tank, self.you)
        self.mines.discard(self.tank)
        if self.tank in self.attackers:
            self.attackers.remove(self.tank)
        if self.tank == self.you:
            self.death = "The tank ran you down."
