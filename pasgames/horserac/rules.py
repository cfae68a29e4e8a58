"""HORSERAC's handicaps, its turns, and how the computer chooses."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from pasgames.kit.seats import Seat, against

DISTANCES = (4, 6, 6, 8, 8, 10, 6, 6, 4, 4, 2, 2)
MOST_OWNERS = 10
# For each horse, the lengths that it can be given in 36 rolls.
_PACE = [(12 if horse <= 6 else 0) + max(0, 6 - abs(horse - 7)) for horse in range(1, 13)]

Stable = tuple[int, ...]  # the lengths that each horse still has to run
_Face = Annotated[int, range(1, 7)]


def moved(stable: Stable, horses: Sequence[int]) -> Stable:
    return tuple(max(0, left - horses.count(horse)) for horse, left in enumerate(stable, 1))


def computer_takes_total(stable: Stable, dice: Sequence[int]) -> bool:
    def promise(after: Stable) -> float:
        if 0 in after:
            return float("inf")
        return sum((pace / left) ** 3 for pace, left in zip(_PACE, after, strict=True))

    return promise(moved(stable, [sum(dice)])) > promise(moved(stable, dice))


@dataclass
class Owner(Seat):
    silks: Annotated[int, range(MOST_OWNERS)] = 0  # which of the ten colours the jockeys wear
    stable: Annotated[Stable, range(12, 13)] = DISTANCES

    def is_sound(self) -> bool:
        lengths = zip(self.stable, DISTANCES, strict=True)
        return super().is_sound() and all(0 <= left <= distance for left, distance in lengths)


@dataclass
class Race:
    """The dice are rolled for whoever is to move. Once a horse is home, its owner stays `owner`."""

    seats: Annotated[list[Owner], range(1, MOST_OWNERS + 1)]
    dice: tuple[_Face, _Face]
    turns: Annotated[int, range(sum(DISTANCES) * MOST_OWNERS)] = 0  # that have been finished

    def is_sound(self) -> bool:
        """Every turn moves a horse, and only the last mover can have one home."""
        run = sum(sum(DISTANCES) - sum(it.stable) for it in self.seats)
        return self.turns <= run and all(it is self.owner or all(it.stable) for it in self.seats)

    @property
    def summary(self) -> str:
        return f"Roll {self.rolls} of a race{against(self.seats)}"

    @property
    def is_under_way(self) -> bool:
        return not self.is_over and not all(it.is_computer for it in self.seats)

    @property
    def is_over(self) -> bool:
        return 0 in self.owner.stable

    @property
    def seat(self) -> int:
        return self.turns % len(self.seats)

    @property
    def owner(self) -> Owner:
        return self.seats[self.seat]

    @property
    def rolls(self) -> int:
        """How often the owner has rolled."""
        return self.turns // len(self.seats) + 1

    def horses(self, takes_total: bool) -> list[int]:
        """The horses that a choice moves one length each. A double names one twice."""
        return [sum(self.dice)] if takes_total else list(self.dice)

    def move(self, takes_total: bool, chance: Random) -> None:
        self.owner.stable = moved(self.owner.stable, self.horses(takes_total))
        if not self.is_over:
            self.turns, self.dice = self.turns + 1, _roll(chance)


def new_race(
    seats: Sequence[Seat], chance: Random, silks: Sequence[int] = range(MOST_OWNERS)
) -> Race:
    owners = [Owner(it.name, it.is_computer, silks[n]) for n, it in enumerate(seats)]
    return Race(owners, _roll(chance))


def _roll(chance: Random) -> tuple[int, int]:
    return chance.randint(1, 6), chance.randint(1, 6)
