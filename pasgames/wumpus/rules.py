"""A hunt: what lives in the cave, what the hunter has sensed, and what his notes prove."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from random import Random
from typing import Annotated

from pasgames.wumpus.cave import ROOMS, SPOTS, Cave, dig, dig_flat, lay_out, tunnels
from shared.wording import counted

ARROWS, LONGEST_SHOT = 7, 5
Room = Annotated[int, ROOMS]
Rooms = Annotated[set[Room], range(2, 3)]


class Sense(Enum):
    SMELL, DRAFT, BATS = "I smell a Wumpus", "I feel a draft", "I hear bats"


class Mark(Enum):
    """The player's own note on a room."""

    NONE, WUMPUS, PIT, BATS = "nothing", "the Wumpus", "a pit", "bats"


class Ending(Enum):
    SLAIN = "You have slain the Wumpus!"
    EATEN = "The Wumpus has eaten you."
    FALLEN = "You have fallen into a pit."
    SELF_SHOT = "Your own arrow has hit you."
    UNARMED = "You are out of arrows, and the Wumpus knows it."
    GIVEN_UP = "You have given up the hunt."


@dataclass
class Hunt:
    shortcuts: Annotated[tuple[Room, ...], range(len(ROOMS) - 2, len(ROOMS) - 1)]  # from room 3 on
    spots: tuple[Annotated[int, range(len(SPOTS))], ...]  # where each room is on the map
    you: Room
    wumpus: Room
    pits: Rooms
    bats: Rooms
    is_fair: bool = False
    arrows: Annotated[int, range(ARROWS + 1)] = ARROWS
    turns: Annotated[int, range(10**9)] = 0
    visited: set[Room] = field(default_factory=set)
    smelt: set[Room] = field(default_factory=set)  # where he was smelt, at the last visit
    bats_met: set[Room] = field(default_factory=set)
    shot_through: set[Room] = field(default_factory=set)  # since he last could have moved
    marks: list[Mark] = field(default_factory=lambda: [Mark.NONE] * len(ROOMS))  # from room 1 on
    is_noting: bool = False  # a room that is named gets a mark
    had_hint: bool = False
    ending: Ending | None = None

    def is_sound(self) -> bool:
        return (
            all(lower < room - 1 for room, lower in enumerate(self.shortcuts, 3))
            and len(self.spots) == len(set(self.spots)) == len(self.marks) == len(ROOMS)
            and not (self.pits & self.bats or self.visited & (self.pits | self.bats))
            and self.bats_met <= self.bats
            and (self.is_over or (self.arrows > 0 and self.you in self.visited))
        )

    @property
    def summary(self) -> str:
        arrows, turns = counted(self.arrows, "arrow"), counted(self.turns, "turn")
        return f"Room {self.you}, with {arrows}, after {turns}"

    @property
    def is_under_way(self) -> bool:
        return self.turns > 0

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def is_won(self) -> bool:
        return self.ending is Ending.SLAIN

    @property
    def cave(self) -> Cave:
        return tunnels(self.shortcuts)

    def sensed_in(self, room: int) -> list[Sense]:
        """What the hunter sensed when he was last in a room that he has visited."""
        near = self.cave[room]
        signs = (room in self.smelt, near & self.pits, near & self.bats)
        return [sense for sense, is_there in zip(Sense, signs, strict=True) if is_there]

    def doubts(self) -> dict[int, list[Mark]]:
        """Each unexplored room on the map, with the hazards that no room next to it rules out."""
        unexplored = {it for room in self.visited for it in self.cave[room]} - self.visited
        return {
            room: [
                hazard
                for hazard, sense in ((Mark.PIT, Sense.DRAFT), (Mark.BATS, Sense.BATS))
                if all(sense in self.sensed_in(it) for it in self.cave[room] & self.visited)
            ]
            for room in unexplored - self.bats_met
        }

    def look_around(self) -> None:
        """Notes the room as visited. The Wumpus is smelt up to two rooms away."""
        self.visited.add(self.you)
        self.smelt.discard(self.you)
        if self.cave[self.you] & {self.wumpus, *self.cave[self.wumpus]}:
            self.smelt.add(self.you)

    def move(self, room: int, chance: Random) -> None:
        self.you = room
        self.turns += 1
        self.shot_through.clear()
        if room in self.bats:
            self.bats_met.add(room)
            unsafe = {self.wumpus, *self.pits, *self.bats}
            self.you = chance.choice([safe for safe in ROOMS if safe not in unsafe])
        if (fancy := chance.choice(ROOMS)) in self.cave[self.wumpus]:
            self.wumpus = fancy
        if self.you == self.wumpus:
            self.ending = Ending.EATEN
        elif self.you in self.pits:
            self.ending = Ending.FALLEN
        else:
            self.look_around()

    def shoot(self, rooms: Sequence[int], chance: Random) -> list[int]:
        """Returns the rooms that the arrow went through. It bounces where there is no tunnel."""
        self.arrows -= 1
        self.turns += 1
        flight = [self.you]
        for room in rooms:
            exits = self.cave[flight[-1]]
            flight.append(room if room in exits else chance.choice(sorted(exits)))
            if flight[-1] in (self.wumpus, self.you):
                self.ending = Ending.SLAIN if flight[-1] == self.wumpus else Ending.SELF_SHOT
                break
        if not (self.arrows or self.ending):
            self.ending = Ending.UNARMED
        self.shot_through.update(flight[1:])
        return flight[1:]

    def next_mark(self, room: int) -> Mark:
        """Changes the player's note on the room to the next kind, which is returned."""
        kinds = list(Mark)
        self.marks[room - 1] = kinds[(kinds.index(self.marks[room - 1]) + 1) % len(kinds)]
        return self.marks[room - 1]

    def take_hint(self, path: Sequence[int], proved: Mark | None) -> None:
        """Writes down what a hint has proved about the room at the end of its path."""
        self.had_hint = True
        if proved and (proved is not Mark.NONE or self.marks[path[-1] - 1] is not Mark.WUMPUS):
            self.marks[path[-1] - 1] = proved

    def give_up(self) -> None:
        self.ending = Ending.GIVEN_UP


def populate(shortcuts: tuple[int, ...], spots: tuple[int, ...], chance: Random) -> Hunt:
    """A hunt in this cave, in which the hunter, the Wumpus and each hazard have a room each."""
    you, wumpus, *hazards = chance.sample(ROOMS, 6)
    hunt = Hunt(shortcuts, spots, you, wumpus, set(hazards[:2]), set(hazards[2:]))
    hunt.look_around()
    return hunt


def starts_fair(hunt: Hunt) -> bool:
    """True if there is no smell at the start, and rooms proved safe lead to the Wumpus's door."""
    trial = replace(hunt, visited={hunt.you})
    while not hunt.cave[hunt.wumpus] & trial.visited:
        if not (safe := {room for room, hazards in trial.doubts().items() if not hazards}):
            return False
        trial.visited |= safe
    return not hunt.smelt


def new_hunt(is_fair: bool, chance: Random) -> Hunt:
    if not is_fair:
        shortcuts = dig(chance)
        return populate(shortcuts, lay_out(tunnels(shortcuts)), chance)
    shortcuts, spots = dig_flat(chance)
    while not starts_fair(hunt := populate(shortcuts, spots, chance)):
        pass
    return replace(hunt, is_fair=True)
