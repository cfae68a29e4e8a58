"""How a press on the field of DODGE or SNAKE became a step, in version 1."""

import math
from collections.abc import Collection

from shared.migration import keys

Place = tuple[int, int]


def pressed_step(
    key: str, corner: Place, size: Place, you: Place, steps: Collection[Place]
) -> Place | None:
    """The step toward a press, or (0, 0) for one on yourself. None for any other key.

    The field has so many squares, each two columns wide, from this row and column of the screen.
    """
    pointer = keys.pointer(key)
    if not pointer or pointer.action != "press":
        return None
    row, column = pointer.cell[0] - corner[0], (pointer.cell[1] - corner[1]) // 2
    if not (0 <= row < size[0] and 0 <= column < size[1]):
        return None
    down, across = row - you[0], column - you[1]
    if not down and not across:
        return 0, 0
    return max(steps, key=lambda it: (it[0] * down + it[1] * across) / math.hypot(*it))
