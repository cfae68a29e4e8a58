"""Where the rooms and tunnels are drawn."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from random import Random

from pasgames.wumpus.rules import Cave
from shared.screen.cells import Area

MAP = Area(2, 1, 19, 57)
Pixel = tuple[int, int]
_SLOTS = [(3 + 11 * x + 5 * (y % 2), 3 + 8 * y) for y, x in product(range(5), range(5))]
_CLEARANCE, _BERTH = 3, 4  # from the middle of a room: when laying out, and for a drawn tunnel


def _in_the_way(start: Pixel, end: Pixel, rooms: Iterable[Pixel], clearance: int = _BERTH) -> int:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = math.dist(start, end)
    reach = clearance * length
    by_the_line = [at for at in rooms if abs(across * (at[1] - y) - down * (at[0] - x)) < reach]
    return sum(max(math.dist(start, at), math.dist(end, at)) < length for at in by_the_line)


@cache
def _awkwardness() -> list[list[float]]:
    """From slot to slot. Long tunnels are hard to follow, and one through a third room misleads."""
    return [
        [
            math.dist(start, end) ** 1.7 + 120 * _in_the_way(start, end, _SLOTS, _CLEARANCE)
            for end in _SLOTS
        ]
        for start in _SLOTS
    ]


@cache
def _trials(rooms: int) -> list[tuple[int, int, float]]:
    """Two rooms to swap, and how much worse that may make things. Every cave gets the same."""
    chance = Random(0)
    return [
        (
            chance.randint(1, rooms),
            chance.randint(1, len(_SLOTS)),
            chance.expovariate(1) * heat / 50,
        )
        for heat in range(6000, 0, -1)
    ]


def lay_out(cave: Cave) -> dict[int, Pixel]:
    """By annealing. Numbers past the last room stand for the spare slots."""
    slots = {room: room - 1 for room in range(1, len(_SLOTS) + 1)}
    awkwardness = _awkwardness()
    for a, b, allowed in _trials(len(cave)):
        from_a, from_b, worse = awkwardness[slots[a]], awkwardness[slots[b]], 0.0
        for other in cave[a]:
            if other != b:
                worse += from_b[slots[other]] - from_a[slots[other]]
        for other in cave.get(b, ()):
            if other != a:
                worse += from_a[slots[other]] - from_b[slots[other]]
        if worse <= allowed:
            slots[a], slots[b] = slots[b], slots[a]
    return {room: _SLOTS[slots[room]] for room in cave}


@lru_cache(128)
def route(start: Pixel, end: Pixel, rooms: tuple[Pixel, ...]) -> tuple[Pixel, ...]:
    """Straight, or with the least bend that takes it round the rooms in its way."""
    others = [room for room in rooms if room not in (start, end)]
    if not _in_the_way(start, end, others):
        return start, end
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    near = product(range(max(0, x - 8), min(56, x + 9), 2), range(max(0, y - 6), min(38, y + 7)))
    bends = sorted(near, key=lambda bend: math.dist(start, bend) + math.dist(bend, end))
    best, fewest = (x, y), math.inf
    for bend in bends:
        if any(math.dist(bend, it) < _BERTH for it in others):
            continue
        touched = _in_the_way(start, bend, others) + _in_the_way(bend, end, others)
        if touched < fewest:
            best, fewest = bend, touched
        if not touched:
            break
    return start, best, end
