"""The box, the paths of its rays, and the positions of a game alone and for two."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum
from itertools import product
from random import Random
from typing import Annotated, NamedTuple

from shared.errors import Refused
from shared.wording import counted

MOST_BALLS, MISSED_BALL = 12, 5
Place = tuple[int, int]  # a row and a column, from 0; or a step down and across


class Ray(NamedTuple):
    exit: int | None  # the port where it came out, or None if it was absorbed
    path: list[Place]  # from its port to the port or the ball where it ends


class Box(Enum):
    EASIER, ORIGINAL, HARDER = (5, 5, 3), (8, 8, 4), (8, 12, 6)

    def __init__(self, rows: int, columns: int, usual_balls: int) -> None:
        self.rows, self.columns, self.usual_balls = rows, columns, usual_balls
        self.middle: Place = (rows - 1) // 2, (columns - 1) // 2
        self.cells: list[Place] = list(product(range(rows), range(columns)))
        anticlockwise = [
            *(((row, -1), (0, 1)) for row in range(rows)),
            *(((rows, column), (-1, 0)) for column in range(columns)),
            *(((row, columns), (0, -1)) for row in reversed(range(rows))),
            *(((-1, column), (1, 0)) for column in reversed(range(columns))),
        ]
        # Each port's place just outside the box, and the direction in which it fires.
        self.ports: dict[int, tuple[Place, Place]] = dict(enumerate(anticlockwise, 1))
        self._port_at = {place: port for port, (place, _) in self.ports.items()}

    def trace(self, port: int, balls: Collection[Place]) -> Ray:
        start, (down, across) = self.ports[port]
        path = [start]
        while True:
            row, column = ahead = path[-1][0] + down, path[-1][1] + across
            if ahead in balls:
                return Ray(None, [*path, ahead])
            sides = [it for it in (1, -1) if (row + it * across, column + it * down) in balls]
            if sides and len(path) == 1:
                return Ray(port, [start, start])
            if len(sides) == 2:
                down, across = -down, -across
            elif sides:
                down, across = -sides[0] * across, -sides[0] * down
            elif ahead in self._port_at:
                return Ray(self._port_at[ahead], [*path, ahead])
            else:
                path.append(ahead)


def fate(port: int, ray: Ray) -> str:
    """What became of a ray, as the end of a sentence about it."""
    if ray.exit is None:
        return "was absorbed"
    return "was reflected" if ray.exit == port else f"came out at {ray.exit}"


@dataclass
class Search:
    """A round: the hidden balls, and what has been fired and marked."""

    box: Box
    balls: Annotated[set[Place], range(MOST_BALLS + 1)]
    fired: list[int] = field(default_factory=list)  # the ports, in order
    guesses: set[Place] = field(default_factory=set)
    crosses: set[Place] = field(default_factory=set)  # the player's notes of empty cells
    proved: set[Place] = field(default_factory=set)  # the cells that a hint has marked
    had_hint: bool = False
    is_open: bool = False
    cursor: Place | None = None  # None while rays are being fired
    is_noting: bool = False  # a cell that is chosen gets a cross, and not a guess

    def is_sound(self) -> bool:
        known: set[int | None] = set()
        for port in self.fired:
            if port in known or port not in self.box.ports:
                return False
            known |= {port, self.box.trace(port, self.balls).exit}
        cells = self.balls | self.guesses | self.crosses | self.proved | {self.cursor or (0, 0)}
        return cells <= set(self.box.cells) and len(self.guesses) <= len(self.balls)

    @property
    def summary(self) -> str:
        balls, rays = counted(len(self.balls), "ball"), counted(len(self.fired), "ray")
        return f"{balls}, {rays} fired, {len(self.guesses)} marked"

    @property
    def is_under_way(self) -> bool:
        return bool(self.fired) and not self.is_open

    @property
    def is_over(self) -> bool:
        return self.is_open

    @property
    def rays(self) -> dict[int, Ray]:
        """By port, in the order of firing."""
        return {port: self.box.trace(port, self.balls) for port in self.fired}

    @property
    def known_ports(self) -> set[int]:
        return {*self.fired, *(ray.exit for ray in self.rays.values() if ray.exit)}

    @property
    def is_right(self) -> bool:
        """True if no ray could tell the guesses from the balls."""
        return len(self.guesses) == len(self.balls) and all(
            self.box.trace(port, self.guesses).exit == self.box.trace(port, self.balls).exit
            for port in self.box.ports
        )

    @property
    def found(self) -> int:
        return len(self.balls if self.is_right else self.balls & self.guesses)

    @property
    def score(self) -> int:
        """What the rays have cost, and once the box is open, the balls that were missed."""
        rays = sum(1 if ray.exit in (None, port) else 2 for port, ray in self.rays.items())
        return rays + MISSED_BALL * (len(self.balls) - self.found) if self.is_open else rays

    @property
    def may_set_record(self) -> bool:
        is_easy = self.box is Box.EASIER or len(self.balls) < Box.ORIGINAL.usual_balls
        return self.is_right and not (is_easy or self.had_hint)

    def fire(self, port: int) -> Ray:
        if port in self.known_ports:
            raise Refused(f"You know about port {port} already, so that costs nothing.")
        self.fired.append(port)
        return self.box.trace(port, self.balls)

    def move_cursor(self, down: int, across: int) -> None:
        """Past one edge it comes in at the other."""
        row, column = self.cursor or self.box.middle
        self.cursor = (row + down) % self.box.rows, (column + across) % self.box.columns

    def guess(self, cell: Place) -> None:
        """Marks the cell as a ball, or takes that mark off."""
        self._require_unproved(cell)
        if cell not in self.guesses and len(self.guesses) == len(self.balls):
            raise Refused("Every ball has a mark. Take one off first.")
        self.guesses ^= {cell}
        self.crosses.discard(cell)

    def cross(self, cell: Place) -> None:
        """Notes that the cell is empty, or takes that note off."""
        self._require_unproved(cell)
        self.crosses ^= {cell}
        self.guesses.discard(cell)

    def _require_unproved(self, cell: Place) -> None:
        if cell in self.proved:
            raise Refused("A hint has proved that cell, so its mark stays.")

    def take_hint(self, cells: Collection[Place]) -> None:
        """Marks the cells that a hint has proved. Other guesses make room, the wrong ones first."""
        self.had_hint = True
        self.proved.update(cells)
        self.guesses = (self.guesses - self.proved) | (self.proved & self.balls)
        self.crosses = (self.crosses - self.proved) | (self.proved - self.balls)
        if len(self.guesses) > len(self.balls):
            self.guesses.remove(min(self.guesses - self.balls))

    def open(self) -> None:
        self.is_open = True

    def give_up(self) -> None:
        """Opens the box with every ball missed."""
        self.guesses.clear()
        self.open()


def new_search(box: Box, count: int, chance: Random) -> Search:
    return Search(box, set(chance.sample(box.cells, count)))


@dataclass
class Match:
    """A round for two: one player hides the balls, and then the other seeks them."""

    count: Annotated[int, range(1, MOST_BALLS + 1)]  # the same in every round, to be fair
    search: Search
    is_hiding: bool = True
    to_beat: Annotated[int, range(1000)] | None = None  # what the first of a pair of rounds scored

    def is_sound(self) -> bool:
        if self.is_hiding:
            bare = Search(self.search.box, self.search.balls, cursor=self.search.cursor)
            return len(bare.balls) <= self.count and self.search == bare
        return len(self.search.balls) == self.count

    @property
    def summary(self) -> str:
        is_between = self.is_hiding or self.search.is_open
        return f"{counted(self.count, 'ball')} to hide" if is_between else self.search.summary

    @property
    def is_under_way(self) -> bool:
        return self.search.is_under_way

    @property
    def is_over(self) -> bool:
        return False

    def place(self, cell: Place) -> None:
        """Puts a ball in the cell, or takes it out."""
        if cell not in self.search.balls and len(self.search.balls) == self.count:
            raise Refused("Every ball is placed. Take one off first.")
        self.search.balls ^= {cell}

    def shut(self) -> None:
        if len(self.search.balls) < self.count:
            raise Refused(f"Place all {self.count} first.")
        self.is_hiding, self.search.cursor = False, None

    def following(self) -> "Match":
        """The next round, once the box has been opened."""
        to_beat = self.search.score if self.to_beat is None else None
        return Match(self.count, Search(self.search.box, set()), to_beat=to_beat)


def new_match(box: Box, count: int) -> Match:
    return Match(count, Search(box, set()))
