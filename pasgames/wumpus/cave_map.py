"""Where the rooms and tunnels are drawn. Released replays click on rooms, so they stay put."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from random import Random

from pasgames.wumpus.rules import Cave
from shared.screen.cells import Area

MAP = Area(2, 1, 19, 57)
Pixel = tuple[int, int]
_SLOTS = [(3 + 11 * x + 5 * (y % 2), 3 + 8 * y) for y, x in product(range(5), range(5))]
_CLEARANCE, _BERTH = 3, 4  # from the middle of a room: when laying out, and for a drawn tunnel


def _in_the_way(start: Pixel, end: Pixel, rooms: Iterable[Pixel], clearance: int = _BERTH) -> int:
    length = math.dist(start, end)

    def is_in_the_way(at: Pixel) -> bool:
        area = (end[0] - start[0]) * (at[1] - start[1]) - (end[1] - start[1]) * (at[0] - start[0])
        is_between = max(math.dist(start, at), math.dist(end, at)) < length
        return is_between and abs(area) < clearance * length

    return sum(map(is_in_the_way, rooms))


@cache
def _awkwardness(start: Pixel, end: Pixel) -> float:
    """Long tunnels are hard to follow, and one that runs through a third room misleads."""
    return math.pow(math.dist(start, end), 1.7) + 120 * _in_the_way(start, end, _SLOTS, _CLEARANCE)


@cache
def route(start: Pixel, end: Pixel, rooms: tuple[Pixel, ...]) -> tuple[Pixel, ...]:
    """Straight, or with a bend that takes it round the rooms in its way."""
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    near = product(range(max(0, x - 8), min(56, x + 9), 2), range(max(0, y - 6), min(38, y + 7)))
    others = [room for room in rooms if room not in (start, end)]

    def badness(way: tuple[Pixel, ...]) -> float:
        touched = sum(math.dist(way[1], room) < _BERTH for room in others)
        return 99 * touched + sum(
            math.dist(*leg) + 99 * _in_the_way(*leg, others) for leg in pairwise(way)
        )

    if not _in_the_way(start, end, others):
        return start, end
    return min(((start, bend, end) for bend in near), key=badness)


def lay_out(cave: Cave) -> dict[int, Pixel]:
    """By annealing, with a chance of its own: the same cave always looks the same."""
    chance, slots = Random(0), [(0, 0), *_SLOTS]  # by room; those past the last are spare

    def cost(*rooms: int) -> float:
        return sum(_awkwardness(slots[a], slots[b]) for a in rooms for b in cave.get(a, ()))

    for heat in range(6000, 0, -1):
        a, b = chance.randint(1, len(cave)), chance.randint(1, len(_SLOTS))
        allowed = cost(a, b) + chance.expovariate(1) * heat / 50
        slots[a], slots[b] = slots[b], slots[a]
        if cost(a, b) > allowed:
            slots[a], slots[b] = slots[b], slots[a]
    return {room: slots[room] for room in cave}
