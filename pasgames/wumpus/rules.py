"""The cave, and what lives in it."""

from random import Random

ROOMS, ARROWS, LONGEST_SHOT = range(1, 21), 7, 5
SLAIN, EATEN = "You have slain the Wumpus!", "The Wumpus has eaten you."
FALLEN, SELF_SHOT = "You have fallen into a pit.", "Your own arrow has hit you."
UNARMED = "You are out of arrows, and the Wumpus knows it."
Cave = dict[int, set[int]]


def dig(chance: Random) -> Cave:
    cave: Cave = {room: set() for room in ROOMS}
    for room in ROOMS[1:]:
        for other in [room - 1] + [chance.randint(1, max(1, room - 2))] * (room >= 3):
            cave[room].add(other)
            cave[other].add(room)
    return cave


class Hunt:
    def __init__(self, chance: Random) -> None:
        self._chance, self.cave = chance, dig(chance)
        self.you, self.wumpus, *hazards = chance.sample(ROOMS, 6)
        self.pits, self.bats = set(hazards[:2]), set(hazards[2:])
        self.arrows = ARROWS
        self.ending, self.is_won = "", False

    def senses(self) -> str:
        """s for the smell, d for a draft, b for bats."""
        return self.senses_in(self.you)

    def senses_in(self, room: int) -> str:
        near = self.cave[room]
        smell = self.wumpus in near or bool(near & self.cave[self.wumpus])
        return "s" * smell + "d" * bool(near & self.pits) + "b" * bool(near & self.bats)

    def move(self, room: int) -> None:
        self.you = room
        if room in self.bats:
            unsafe = {self.wumpus, *self.pits, *self.bats}
            self.you = self._chance.choice([safe for safe in ROOMS if safe not in unsafe])
        if (fancy := self._chance.choice(ROOMS)) in self.cave[self.wumpus]:
            self.wumpus = fancy
        if self.you == self.wumpus:
            self.ending = EATEN
        elif self.you in self.pits:
            self.ending = FALLEN

    def shoot(self, rooms: list[int]) -> list[int]:
        """Returns the rooms that the arrow went through."""
        self.arrows -= 1
        flight = [self.you]
        for room in rooms:
            exits = self.cave[flight[-1]]
            flight.append(room if room in exits else self._chance.choice(sorted(exits)))
            if flight[-1] in (self.wumpus, self.you):
                self.is_won = flight[-1] == self.wumpus
                self.ending = SLAIN if self.is_won else SELF_SHOT
                break
        if not (self.arrows or self.ending):
            self.ending = UNARMED
        return flight[1:]
