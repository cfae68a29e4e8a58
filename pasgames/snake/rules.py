"""The pit, its treasure, and how the snake moves."""

from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Annotated

ROWS, COLUMNS, SEGMENTS = 18, 38, 5
TREASURE, KEEN = 25, 100  # in dollars: what each is worth, and where the snake begins to chase
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(ROWS), range(COLUMNS)))
_DIRECTIONS = [(down, across) for down, across in product((-1, 0, 1), repeat=2) if down or across]


def stepped(place: Place, step: Place) -> Place | None:
    """Where the step leads, or None if the wall is in the way."""
    row, column = place[0] + step[0], place[1] + step[1]
    return (row, column) if 0 <= row < ROWS and 0 <= column < COLUMNS else None


def direction(start: Place, goal: Place) -> Place:
    down, across = ((to > at) - (to < at) for at, to in zip(start, goal, strict=True))
    return down, across


@dataclass
class Pit:
    you: Place
    door: Place
    treasure: Place
    snake: Annotated[list[Place], range(SEGMENTS, SEGMENTS + 1)]  # head first
    cash: Annotated[int, range(10**9)] = 0  # in dollars
    is_under_way: bool = False
    has_quit: bool = False

    @classmethod
    def dealt(cls, chance: Random) -> "Pit":
        """The snake starts at least five steps from you."""
        while True:
            you, door, treasure, tail = chance.sample(CELLS, 4)
            pit = cls(you, door, treasure, [tail])
            for _ in range(SEGMENTS - 1):
                pit._move_snake(chance)
            if len(pit.snake) == SEGMENTS and max(abs(tail[0] - you[0]), abs(tail[1] - you[1])) > 8:
                return pit

    def is_sound(self) -> bool:
        return {self.you, self.door, self.treasure, *self.snake} <= set(CELLS)

    @property
    def is_eaten(self) -> bool:
        return self.you in self.snake

    @property
    def is_over(self) -> bool:
        return self.is_eaten or self.has_quit or self.you == self.door

    @property
    def is_won(self) -> bool:
        return self.is_over and not self.is_eaten and self.cash > 0

    @property
    def summary(self) -> str:
        return f"In the pit with ${self.cash:,}"

    def move_to(self, place: Place, chance: Random) -> None:
        """Your step, and then the snake's."""
        self.you, self.is_under_way = place, True
        if place == self.treasure:
            self.cash += TREASURE
            taken = {place, self.door, *self.snake}
            self.treasure = chance.choice([it for it in CELLS if it not in taken])
        if not self.is_over:
            self._move_snake(chance)

    def _move_snake(self, chance: Random) -> None:
        head, barred = self.snake[0], {self.treasure, self.door, *self.snake}
        free = [to for step in _DIRECTIONS if (to := stepped(head, step)) and to not in barred]
        at_you = stepped(head, direction(head, self.you))
        if chance.randint(0, self.cash) >= KEEN and at_you and at_you in free:
            free = [at_you]
        if free:
            self.snake = [chance.choice(free), *self.snake][:SEGMENTS]
