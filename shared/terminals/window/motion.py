"""Where each sprite is at each moment, on its way to where the game has put it."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from shared.screen.cells import Area
from shared.screen.sprites import Point, Sprite

POSE_SECONDS = 0.08


class _Journey(NamedTuple):
    sprite: Sprite
    path: tuple[Point, ...]
    start: float
    is_new: bool

    @property
    def end(self) -> float:
        return self.start + self.sprite.seconds

    def place(self, now: float) -> Point:
        if now >= self.end or now <= self.start:
            return self.path[-1 if now >= self.end else 0]
        legs = [(a, b, _distance(a, b)) for a, b in pairwise(self.path)]
        gone = sum(length for _, _, length in legs) * (now - self.start) / self.sprite.seconds
        for (row, column), (to_row, to_column), length in legs:
            if gone < length:
                share = gone / length
                return row + (to_row - row) * share, column + (to_column - column) * share
            gone -= length
        return self.path[-1]

    def seen(self, now: float) -> Sprite | None:
        sprite, is_on_its_way = self.sprite, self.start <= now < self.end
        if (sprite.fleeting and not is_on_its_way) or (self.is_new and now < self.start):
            return None
        row, column = self.place(now)
        arguments = sprite.arguments
        if is_on_its_way and (poses := sprite.poses):
            # A blast goes through its poses once. Legs keep their step from one move to the next.
            once = len(poses) * (now - self.start) / sprite.seconds
            arguments = poses[int(once if sprite.fleeting else now / POSE_SECONDS) % len(poses)]
        return sprite._replace(arguments=arguments, row=row, column=column)


class Motion:
    def __init__(self) -> None:
        self._journeys: dict[tuple[Area, Hashable], _Journey] = {}

    def seen(
        self, scenes: Mapping[Area, Sequence[Sprite]], now: float
    ) -> list[tuple[Area, Sprite]]:
        """The sprites as they look now, the lowest first."""
        self._journeys = {
            (area, sprite.name): _followed(self._journeys.get((area, sprite.name)), sprite, now)
            for area, sprites in scenes.items()
            for sprite in sprites
        }
        looks = ((area, journey.seen(now)) for (area, _), journey in self._journeys.items())
        return [(area, sprite) for area, sprite in looks if sprite]

    def is_moving(self, now: float) -> bool:
        return any(now < journey.end for journey in self._journeys.values())

    def finish(self) -> None:
        over = float("-inf")
        self._journeys = {name: it._replace(start=over) for name, it in self._journeys.items()}


def _followed(journey: _Journey | None, sprite: Sprite, now: float) -> _Journey:
    path = *sprite.via, (sprite.row, sprite.column)
    if journey is None:
        return _Journey(sprite, path, now + sprite.delay, is_new=True)
    old = journey.sprite
    has_moved = path[-1] != journey.path[-1] or (sprite.via and sprite.via != old.via)
    if has_moved or (sprite.poses and sprite.poses != old.poses):
        return _Journey(sprite, (journey.place(now), *path), now + sprite.delay, is_new=False)
    return journey._replace(sprite=sprite._replace(seconds=old.seconds))


def _distance(start: Point, end: Point) -> float:
    """A row is as high as two columns are wide."""
    return hypot(2 * (end[0] - start[0]), end[1] - start[1])
