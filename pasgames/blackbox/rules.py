"""The box, the ways of a ray, and the score."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

SIZE, MOST_BALLS = 8, 12
USUAL_BALLS = 4  # fewer set no record
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(SIZE), range(SIZE)))
# Each port's place just outside the box, and the direction in which it fires.
PORTS: dict[int, tuple[Place, Place]] = dict(
    enumerate(
        [((n, -1), (0, 1)) for n in range(SIZE)]
        + [((SIZE, n), (-1, 0)) for n in range(SIZE)]
        + [((n, SIZE), (0, -1)) for n in reversed(range(SIZE))]
        + [((-1, n), (1, 0)) for n in reversed(range(SIZE))],
        1,
    )
)
_PORT_AT = {place: port for port, (place, _) in PORTS.items()}


class Ray(NamedTuple):
    exit: int | None  # None if it was absorbed
    path: list[Place]


def fire(port: int, balls: Collection[Place]) -> Ray:
    (row, column), (down, across) = PORTS[port]
    path: list[Place] = []
    while True:
        ahead = (row + down, column + across)
        if ahead in balls:
            return Ray(None, path)
        sides = [
            side for side in (1, -1) if (ahead[0] + side * across, ahead[1] + side * down) in balls
        ]
        if sides and not path:
            return Ray(port, path)
        if len(sides) == 2:
            down, across = -down, -across
        elif sides:
            down, across = -sides[0] * across, -sides[0] * down
        elif ahead in _PORT_AT:
            return Ray(_PORT_AT[ahead], path)
        else:
            row, column = ahead
            path.append(ahead)


def are_twins(balls: set[Place], guesses: set[Place]) -> bool:
    """Whether no ray could tell them apart."""
    return len(balls) == len(guesses) and all(
        fire(port, balls).exit == fire(port, guesses).exit for port in PORTS
    )


def score(rays: dict[int, Ray], balls: set[Place], guesses: set[Place]) -> int:
    fired = sum(1 if ray.exit in (None, port) else 2 for port, ray in rays.items())
    return fired if are_twins(balls, guesses) else fired + 5 * len(balls - guesses)


@dataclass
class Search:
    """A round: the secret, and what has been tried and guessed."""

    balls: set[Place]
    rays: dict[int, Ray] = field(default_factory=dict)  # by port, in the order of firing
    guesses: set[Place] = field(default_factory=set)

    def knows(self, port: int) -> bool:
        return port in self.rays or any(ray.exit == port for ray in self.rays.values())

    def fire(self, port: int) -> Ray:
        self.rays[port] = fire(port, self.balls)
        return self.rays[port]

    @property
    def cost_of_rays(self) -> int:
        return score(self.rays, set(), set())

    @property
    def score(self) -> int:
        return score(self.rays, self.balls, self.guesses)

    @property
    def is_right(self) -> bool:
        return are_twins(self.balls, self.guesses)

    def course(self, port: int) -> list[Place]:
        """From the port, through the ray's cells, to the port or the ball where it ends."""
        ray, (start, (down, across)) = self.rays[port], PORTS[port]
        places = [start, *ray.path]
        if ray.exit:
            return [*places, PORTS[ray.exit][0]]
        # Past its port, a ray has no ball beside it but the one that it runs into.
        row, column = places[-1]
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0)) if ray.path else ((down, across),)
        return [*places, next(it for d, a in steps if (it := (row + d, column + a)) in self.balls)]
