"""The patterns in which the stars are erased."""

import math
from collections.abc import Callable
from itertools import product
from random import Random

ROWS, COLUMNS = 24, 80
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(1, ROWS + 1), range(1, COLUMNS + 1)))
# Each gives the moment at which a star goes, from its distance across and down from the middle.
PATTERNS: dict[str, Callable[[float, float], float]] = {
    "Scatter": lambda x, y: 0,
    "Ripple": lambda x, y: math.hypot(x, y) // 1,
    "Diamond": lambda x, y: -(abs(x) + abs(y)),
    "Radar": lambda x, y: math.atan2(y, x),
    "Spiral": lambda x, y: (math.hypot(x, y) / 16 + math.atan2(y, x) / math.tau) % 1,
    "Blinds": lambda x, y: (x + y) % 16,
    "Waves": lambda x, y: x + 8 * math.sin(y / 4),
}


def erasing_order(pattern: str, chance: Random) -> list[Place]:
    def moment(cell: Place) -> float:
        # A cell is twice as high as it is wide.
        return PATTERNS[pattern](cell[1] - (COLUMNS + 1) / 2, 2 * cell[0] - ROWS - 1)

    return sorted(chance.sample(CELLS, len(CELLS)), key=moment)
