"""SNAKE in version 1, whose snake had six segments, could cross itself, and chased from $25."""

from itertools import product
from random import Random

from pasgames.snake.rules import CELLS, SEGMENTS, Pit, Place, stepped
from shared.migration import keys
from shared.migration.log import Log
from shared.migration.steps import pressed_step

_MOVES = keys.STEPS | {"U": (-1, 0), "N": (1, 0), "H": (0, -1), "J": (0, 1)}
_DIRECTIONS = [(down, across) for down, across in product((-1, 0, 1), repeat=2) if down or across]


class _OldPit:
    def __init__(self, chance: Random) -> None:
        self._chance, self.cash, self.has_moved = chance, 0, False
        self.you, self.door, self.treasure = chance.sample(CELLS, 3)
        far = [at for at in CELLS if max(abs(at[0] - self.you[0]), abs(at[1] - self.you[1])) > 8]
        self.snake = [chance.choice([at for at in far if at not in (self.door, self.treasure)])]
        self._heading = chance.choice(_DIRECTIONS)
        for _ in range(5):
            self._move_snake()

    @property
    def is_over(self) -> bool:
        return self.you in (self.door, *self.snake)

    def move_to(self, place: Place) -> None:
        self.you, self.has_moved = place, True
        if place == self.treasure:
            self.cash += 25
            taken = place, self.door, *self.snake
            self.treasure = self._chance.choice([at for at in CELLS if at not in taken])
        if not self.is_over:
            self._move_snake()

    def _move_snake(self) -> None:
        head, barred = self.snake[0], (None, self.treasure, self.door)
        down, across = self.you[0] - head[0], self.you[1] - head[1]
        at_you = max(
            _DIRECTIONS,
            key=lambda it: (it[0] * down + it[1] * across) / (abs(it[0]) + abs(it[1])) ** 0.5,
        )
        liking = dict.fromkeys(_DIRECTIONS, 1) | {at_you: self.cash // 10}
        liking[self._heading] += self.cash // 20
        steps = [step for step in liking if stepped(head, step) not in barred]
        weights = [liking[step] for step in steps]
        (self._heading,) = self._chance.choices(steps, weights if any(weights) else None)
        self.snake = [(head[0] + self._heading[0], head[1] + self._heading[1]), *self.snake][:6]


def replay(log: Log) -> None:
    while True:
        old = _OldPit(log.chance)
        while not old.is_over:
            snake = old.snake[:SEGMENTS]
            log.position = Pit(old.you, old.door, old.treasure, snake, old.cash, old.has_moved)
            key = keys.command(log.key())
            step = _MOVES.get(key) or pressed_step(key, (3, 3), (18, 38), old.you, _MOVES.values())
            if step and any(step) and (place := stepped(old.you, step)):
                old.move_to(place)
        log.position, is_won = None, old.you == old.door and old.cash > 0
        log.finish(is_won, 100 * old.cash if is_won else None)
        log.again()
