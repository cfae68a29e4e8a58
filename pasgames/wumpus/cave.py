"""Digs caves, and finds each room a spot on the map.

Every cave is a chain of rooms, and from each room after the second, one more tunnel to a lower
room: its shortcut.
"""

import math
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import product
from random import Random

ROOMS = range(1, 21)
Cave = Mapping[int, frozenset[int]]  # the rooms that each room's tunnels lead to
Pixel = tuple[int, int]
# A honeycomb, in the pixels of the map.
SPOTS = [(3 + 11 * x + 5 * (y % 2), 3 + 8 * y) for y, x in product(range(5), range(5))]
_NEXT_DOOR = 12
_CLEARANCE, _BERTH = 3, 5  # from the middle of a room: when laying out, and for a drawn tunnel


@lru_cache(4)
def tunnels(shortcuts: tuple[int, ...]) -> Cave:
    ends = [*enumerate(ROOMS[1:], 1), *enumerate(shortcuts, 3)]
    ends += [(end, start) for start, end in ends]
    return {room: frozenset(end for start, end in ends if start == room) for room in ROOMS}


def dig(chance: Random) -> tuple[int, ...]:
    """The shortcuts of any cave, as the original dug it."""
    return tuple(chance.randint(1, room - 2) for room in ROOMS[2:])


def dig_flat(chance: Random) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The shortcuts of a cave whose tunnels are short and never cross, and its rooms' spots."""
    spots: list[int] = []
    while len(spots) < len(ROOMS):
        onward = [
            spot
            for spot in (_neighbours(spots[-1]) if spots else range(len(SPOTS)))
            if spot not in spots and (len(spots) < 2 or set(_neighbours(spot)) & set(spots[:-1]))
        ]
        spots = [*spots, chance.choice(onward)] if onward else []
    shortcuts = (
        chance.choice(
            [lower for lower in ROOMS[: room - 2] if spots[lower - 1] in _neighbours(spot)]
        )
        for room, spot in enumerate(spots[2:], 3)
    )
    return tuple(shortcuts), tuple(spots)


def is_next_door(start: Pixel, end: Pixel) -> bool:
    return 0 < math.dist(start, end) < _NEXT_DOOR


@cache
def _neighbours(spot: int) -> list[int]:
    return [other for other, at in enumerate(SPOTS) if is_next_door(SPOTS[spot], at)]


def _in_the_way(start: Pixel, end: Pixel, rooms: Iterable[Pixel], clearance: int) -> int:
    """How many of these rooms a straight tunnel would pass too near."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = math.dist(start, end)
    reach = clearance * length
    by_the_line = [at for at in rooms if abs(across * (at[1] - y) - down * (at[0] - x)) < reach]
    return sum(max(math.dist(start, at), math.dist(end, at)) < length for at in by_the_line)


@cache
def _costs() -> list[list[float]]:
    """For each two spots, how hard a tunnel between them is to follow on the map."""
    return [
        [
            math.dist(start, end) ** 1.7 + 120 * _in_the_way(start, end, SPOTS, _CLEARANCE)
            for end in SPOTS
        ]
        for start in SPOTS
    ]


@cache
def _swaps() -> list[tuple[int, int, float]]:
    """Two rooms to try swapping, and how much more that may cost. Every cave gets the same."""
    chance = Random(0)
    return [
        (
            chance.randint(1, len(ROOMS)),
            chance.randint(1, len(SPOTS)),
            chance.expovariate(1) * heat / 50,
        )
        for heat in range(6000, 0, -1)
    ]


def lay_out(cave: Cave) -> tuple[int, ...]:
    """A spot for each room of any cave, by annealing. Rooms past the last hold the spare spots."""
    spots = {room: room - 1 for room in range(1, len(SPOTS) + 1)}
    costs = _costs()
    for a, b, allowed in _swaps():
        from_a, from_b, worse = costs[spots[a]], costs[spots[b]], 0.0
        for other in cave[a]:
            if other != b:
                worse += from_b[spots[other]] - from_a[spots[other]]
        for other in cave.get(b, ()):
            if other != a:
                worse += from_a[spots[other]] - from_b[spots[other]]
        if worse <= allowed:
            spots[a], spots[b] = spots[b], spots[a]
    return tuple(spots[room] for room in ROOMS)


@lru_cache(128)
def route(start: Pixel, end: Pixel, rooms: tuple[Pixel, ...]) -> tuple[Pixel, ...]:
    """The corners of a tunnel: straight, or with the least bend that avoids the other rooms."""
    others = [room for room in rooms if room not in (start, end)]
    if is_next_door(start, end) or not _in_the_way(start, end, others, _BERTH):
        return start, end
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    near = product(range(max(0, x - 8), min(56, x + 9), 2), range(max(0, y - 6), min(38, y + 7)))
    bends = sorted(near, key=lambda bend: math.dist(start, bend) + math.dist(bend, end))
    best, fewest = (x, y), math.inf
    for bend in bends:
        if any(math.dist(bend, it) < _BERTH for it in others):
            continue
        touched = _in_the_way(start, bend, others, _BERTH) + _in_the_way(bend, end, others, _BERTH)
        if touched < fewest:
            best, fewest = bend, touched
        if not touched:
            break
    return start, best, end
