"""The pit, its treasure, and the snake's mind."""

from itertools import product
from random import Random

ROWS, COLUMNS, SEGMENTS, TREASURE = 18, 38, 6, 25
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(ROWS), range(COLUMNS)))
DIRECTIONS: list[Place] = [
    (down, across) for down, across in product((-1, 0, 1), repeat=2) if down or across
]


def stepped(place: Place, step: Place) -> Place | None:
    row, column = place[0] + step[0], place[1] + step[1]
    return (row, column) if 0 <= row < ROWS and 0 <= column < COLUMNS else None


class Pit:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.you, self.door, self.treasure = chance.sample(CELLS, 3)
        self.loot = 0  # in dollars
        far = [at for at in CELLS if max(abs(at[0] - self.you[0]), abs(at[1] - self.you[1])) > 8]
        self.snake = [chance.choice([at for at in far if at not in (self.door, self.treasure)])]
        self.heading = chance.choice(DIRECTIONS)
        for _ in range(SEGMENTS - 1):
            self._slither()

    @property
    def is_eaten(self) -> bool:
        return self.you in self.snake

    @property
    def is_over(self) -> bool:
        return self.is_eaten or self.you == self.door

    def weights(self) -> dict[Place, int]:
        """How much the snake likes each direction that is open to it."""
        head = self.snake[0]
        down, across = self.you[0] - head[0], self.you[1] - head[1]
        at_you = max(
            DIRECTIONS, key=lambda d: (d[0] * down + d[1] * across) / (abs(d[0]) + abs(d[1])) ** 0.5
        )
        weights = dict.fromkeys(DIRECTIONS, 1) | {at_you: self.loot // 10}
        weights[self.heading] += self.loot // 20
        barred = (None, self.treasure, self.door)
        return {
            step: weight for step, weight in weights.items() if stepped(head, step) not in barred
        }

    def _slither(self) -> None:
        weights = self.weights()
        liking = list(weights.values()) if any(weights.values()) else None
        (self.heading,) = self._chance.choices(list(weights), liking)
        head = self.snake[0]
        self.snake = [(head[0] + self.heading[0], head[1] + self.heading[1]), *self.snake][
            :SEGMENTS
        ]

    def move_to(self, place: Place) -> None:
        self.you = place
        if place == self.treasure:
            self.loot += TREASURE
            self.treasure = self._chance.choice(
                [at for at in CELLS if at not in (place, self.door, *self.snake)]
            )
        if not self.is_over:
            self._slither()
