"""Planets, falling and meteors."""

from random import Random
from typing import NamedTuple

LEVELS = {"Beginner": 0.1, "Expert": 0.2, "Navigator": 0.3, "Astronaut": 0.5}
TOUCHDOWN, DODGING_BURN = 0.1, 10


class Flight(NamedTuple):
    gravity: float
    height: float
    speed: float  # downward
    fuel: int

    @property
    def is_down(self) -> bool:
        return self.height <= TOUCHDOWN

    def second(self, burn: int) -> list["Flight"]:
        """After each tenth of the second, until touchdown."""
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
    """Burns that land safely, if this way of flying has any: fall, brake twice, and settle."""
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
    is_sighted = chance.random() < 0.1 / (2 - hardness)
    return chance.randint(2, 8 + round(10 * hardness)) if is_sighted else 0


def chance_of_strike(meteors: int, burn: int, hardness: float) -> float:
    return (0.1 if meteors and burn > DODGING_BURN else 1 - 0.8**meteors) / (2 - hardness)
