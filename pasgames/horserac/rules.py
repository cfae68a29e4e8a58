"""HORSERAC's handicaps, and how the computer chooses."""

from collections.abc import Sequence
from dataclasses import dataclass

DISTANCES = (4, 6, 6, 8, 8, 10, 6, 6, 4, 4, 2, 2)
# For each horse, the lengths that it can be given in 36 rolls.
_PACE = [(12 if horse <= 6 else 0) + max(0, 6 - abs(horse - 7)) for horse in range(1, 13)]

Stable = tuple[int, ...]  # the lengths that each horse still has to run


def moved(stable: Stable, horses: Sequence[int]) -> Stable:
    return tuple(max(0, left - horses.count(horse)) for horse, left in enumerate(stable, 1))


def computer_takes_total(stable: Stable, dice: Sequence[int]) -> bool:
    def promise(after: Stable) -> float:
        if 0 in after:
            return float("inf")
        return sum((pace / left) ** 3 for pace, left in zip(_PACE, after, strict=True))

    return promise(moved(stable, [sum(dice)])) > promise(moved(stable, dice))


@dataclass
class Race:
    names: list[str]
    stables: list[Stable]
