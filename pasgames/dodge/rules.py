"""The field, and what moves on it."""

from copy import deepcopy
from itertools import product
from random import Random
from typing import NamedTuple

WIDTH, HEIGHT, MINES, ATTACKERS, TELEPORTS = 30, 15, 15, 6, 2
Place = tuple[int, int]
INSIDE: list[Place] = list(product(range(1, HEIGHT - 1), range(1, WIDTH - 1)))
BORDER = set(product(range(HEIGHT), range(WIDTH))) - set(INSIDE)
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


class Field:
    def __init__(self, chance: Random, level: int = 1) -> None:
        self._chance = chance
        self.teleports = TELEPORTS
        self.wrecks: list[Place] = []  # those of the last move
        self.chases: list[Chase] = []  # likewise
        self.death = ""
        attackers, mines = min(ATTACKERS + 2 * (level - 1), 40), max(MINES - (level - 1), 5)
        while True:
            self.you, self.tank, *others = chance.sample(INSIDE, 2 + attackers + mines)
            self.attackers, self.mines = others[:attackers], set(others[attackers:]) | BORDER
            if any(map(self._survives, range(TELEPORT))):
                break

    def _survives(self, command: int) -> bool:
        trial = deepcopy(self, {id(self._chance): Random(0)})  # the game's chance is left alone
        trial.move(command)
        return not trial.death

    def move(self, command: int) -> None:
        self.wrecks, self.chases = [], []
        if command == TELEPORT:
            self.teleports -= 1
            self.you = self._chance.choice(INSIDE)
        else:
            self.you = (self.you[0] + STEPS[command][0], self.you[1] + STEPS[command][1])
        if self.you in self.mines:
            self.death = "You stepped on a mine."
        elif self.you in (self.tank, *self.attackers):
            self.death = "You walked straight into the enemy."
        else:
            self._attackers_step()
        if self.attackers and not self.death:
            self._tank_steps()

    def _attackers_step(self) -> None:
        steps = [(attacker, toward(attacker, self.you)) for attacker in self.attackers]
        self.wrecks = [to for _, to in steps if to in self.mines or to == self.tank]
        self.attackers = [to for _, to in steps if to not in self.wrecks]
        if self.you in self.attackers:
            self.death = "An attacker caught you."
        else:
            self._throw_collided()
        ends = iter(self.attackers)
        self.chases = [Chase(at, to, None if to in self.wrecks else next(ends)) for at, to in steps]

    def _throw_collided(self) -> None:
        collided = [n for n, place in enumerate(self.attackers) if self.attackers.count(place) > 1]
        taken = {self.you, self.tank, *self.mines, *self.attackers}
        free = [place for place in INSIDE if place not in taken]
        for number, place in zip(collided, self._chance.sample(free, len(collided)), strict=True):
            self.attackers[number] = place

    def _tank_steps(self) -> None:
        self.tank = toward(self.tank, self.you)
        self.mines.discard(self.tank)
        if self.tank in self.attackers:
            self.attackers.remove(self.tank)
            self.chases = [
                it._replace(end=None) if it.end == self.tank else it for it in self.chases
            ]
        if self.tank == self.you:
            self.death = "The tank ran you down."
