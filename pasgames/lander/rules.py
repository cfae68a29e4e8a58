"""Planets, falling and meteors."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, NamedTuple

LEVELS = {"Beginner": 0.1, "Expert": 0.2, "Navigator": 0.3, "Astronaut": 0.5}
TOUCHDOWN, DODGING_BURN = 0.1, 10


class Flight(NamedTuple):
    gravity: float
    height: float
    speed: float  # downward
    fuel: Annotated[int, range(251)]

    def is_sound(self) -> bool:
        return 9 <= self.gravity <= 13 and abs(self.height) < 10_000 and abs(self.speed) < 500

    @property
    def is_down(self) -> bool:
        return self.height <= TOUCHDOWN

    def second(self, burn: int) -> list["Flight"]:
        """The flight after each tenth of the next second, as far as touchdown."""
        steps, (gravity, height, speed, fuel) = [], self
        for _ in range(10):
            height -= speed / 10 + (gravity - burn) / 200
            speed += (gravity - burn) / 10
            steps.append(Flight(gravity, height, speed, fuel - burn))
            if height <= TOUCHDOWN:
                break
        return steps


def safe_speed(hardness: float) -> float:
    return 6 - 10 * hardness


def landing_plan(flight: Flight, limit: float) -> list[int] | None:
    """Burns that land safely by falling, braking twice and settling. None if there are none."""
    coasting: list[int] = []
    while not flight.is_down and flight.fuel >= flight.speed - limit:
        for first in range(min(flight.fuel, int(flight.speed + flight.gravity)) + 1):
            speed = flight.speed + flight.gravity - first
            height = flight.height - (flight.speed + speed) / 2
            # The second burn has to leave the ship slow, and a few metres up.
            if speed / 2 < height < speed / 2 + 14:
                for rest in _endings(flight.second(first)[-1], limit, seconds=2):
                    return [*coasting, first, *rest]
        flight, coasting = flight.second(0)[-1], [*coasting, 0]
    return None


def _endings(flight: Flight, limit: float, seconds: int) -> list[list[int]]:
    """At most one way to land within so many seconds."""
    if flight.is_down or not seconds:
        return [[]] if flight.is_down and flight.speed < limit else []
    stop = int(flight.speed + flight.gravity)
    for burn in range(min(flight.fuel, stop + 2), max(-1, stop - 12), -1):
        for rest in _endings(flight.second(burn)[-1], limit, seconds - 1):
            return [[burn, *rest]]
    return []


def deal_planet(chance: Random, hardness: float) -> Flight:
    while True:
        flight = Flight(
            chance.uniform(9 + hardness, 12 + hardness),
            chance.uniform(100 * (1 + hardness), 100 * (3 + hardness)),
            chance.uniform(30, 31 + 100 * hardness),
            int(chance.uniform(50 * (3 - hardness), 50 * (5 - hardness))),
        )
        if landing_plan(flight, safe_speed(hardness)):
            return flight


def sight_meteors(chance: Random, hardness: float) -> int:
    """How many meteors come in the next second: usually none."""
    is_sighted = chance.random() < 0.1 / (2 - hardness)
    return chance.randint(2, 8 + round(10 * hardness)) if is_sighted else 0


def chance_of_strike(meteors: int, burn: int, hardness: float) -> float:
    return (0.1 if meteors and burn > DODGING_BURN else 1 - 0.8**meteors) / (2 - hardness)


@dataclass
class Descent:
    level: str
    start: Flight
    flight: Flight
    meteors: Annotated[int, range(14)]  # in sight now
    seconds: Annotated[int, range(10**6)] = 0
    is_struck: bool = False

    @classmethod
    def dealt(cls, chance: Random, level: str) -> "Descent":
        start = deal_planet(chance, LEVELS[level])
        return cls(level, start, start, sight_meteors(chance, LEVELS[level]))

    def is_sound(self) -> bool:
        return self.level in LEVELS and not self.start.is_down and self.start.fuel > 0

    @property
    def safe_speed(self) -> float:
        return safe_speed(LEVELS[self.level])

    @property
    def is_won(self) -> bool:
        return self.flight.is_down and self.flight.speed < self.safe_speed and not self.is_struck

    @property
    def is_under_way(self) -> bool:
        return bool(self.seconds)

    @property
    def is_over(self) -> bool:
        return self.flight.is_down or self.is_struck

    @property
    def summary(self) -> str:
        return f"{self.level}: {self.flight.height:.0f} m up, with {self.flight.fuel} units of fuel"

    def burn(self, units: int, chance: Random) -> list[Flight]:
        """Flies one second, and returns its tenths."""
        hardness, tenths = LEVELS[self.level], self.flight.second(units)
        self.flight, self.seconds = tenths[-1], self.seconds + 1
        self.is_struck = chance.random() < chance_of_strike(self.meteors, units, hardness)
        if not self.is_struck:
            self.meteors = 0 if self.is_over else sight_meteors(chance, hardness)
        return tenths
