"""Where a shell goes: at a target on the plain, or in a duel across a valley. Lengths are feet."""

import math
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, NamedTuple

from shared.errors import Refused
from shared.parsing import decimal_number

SPEED, GRAVITY, SHELLS = 200, 32.2, 10
DUEL_BLAST = 10  # how near a shell must fall to wreck a gun
LOGGED = 4  # how many of each gun's shots a duel remembers
_MOMENTS = 30  # a flight is drawn in so many steps

Spot = tuple[float, float]  # along the ground, and above it


def reach(angle: float) -> int:
    return round(SPEED**2 * math.sin(math.radians(2 * angle)) / GRAVITY)


def is_hit(angle: float, target: int) -> bool:
    return abs(reach(angle) - target) <= 1


def parse_angle(text: str) -> float:
    digits, places = decimal_number(text, "°|º|deg(?:rees?)?", may_be_large=False) or (-1, 0)
    if not 0 <= digits <= 90 * 10**places:
        raise Refused("The angle must be from 0 to 90 degrees, such as 14.5.")
    return float(digits / 10**places)


def arc(angle: float, wind: float = 0, moments: int = _MOMENTS) -> list[Spot]:
    """The shell's path over level ground. `wind` accelerates it forward, in feet a second²."""
    up, along = SPEED * math.sin(math.radians(angle)), SPEED * math.cos(math.radians(angle))
    times = [2 * up / GRAVITY * step / moments for step in range(moments + 1)]
    return [((along + wind * t / 2) * t, max(0, (up - GRAVITY * t / 2) * t)) for t in times]


class Valley(NamedTuple):
    """Gun 0 stands at the left end, and gun 1 at the right. A hill fills the middle half."""

    width: Annotated[int, range(600, 1000)]
    hill: Annotated[int, range(130, 241)]
    wind: Annotated[int, range(-3, 4)]  # to the right

    @classmethod
    def dealt(cls, chance: Random) -> "Valley":
        wind = chance.choice((-3, -2, -1, 1, 2, 3))
        return cls(chance.randint(600, 999), chance.randint(130, 240), wind)

    def ground(self, along: float) -> float:
        return max(0, self.hill * (1 - (4 * along / self.width - 2) ** 2))

    def flight(self, gun: int, angle: float) -> list[Spot]:
        """The shell's path as far as the ground or the hill, measured from the left gun."""
        path, fineness = [], 10
        for along, up in arc(angle, -self.wind if gun else self.wind, fineness * _MOMENTS):
            path.append((self.width - along if gun else along, up))
            if up < self.ground(path[-1][0]):
                break
        return [*path[:-1:fineness], path[-1]]

    def miss(self, gun: int, end: Spot) -> int | None:
        """How far beyond the other gun this one's shell fell, or None if the hill stopped it."""
        return None if self.ground(end[0]) else round(-end[0] if gun else end[0] - self.width)

    def wrecked(self, end: Spot) -> int | None:
        """Which gun a shell wrecks, if any. It may be its own."""
        hit = (gun for gun in (0, 1) if abs(round(end[0] - gun * self.width)) <= DUEL_BLAST)
        return next(hit, None)


class Shot(NamedTuple):
    gun: int
    angle: float
    path: list[Spot]
    miss: int | None  # how far beyond its mark it fell, or None if the hill stopped it


@dataclass
class Practice:
    """One target. `fired` and `kills` run on from the targets before it."""

    target: Annotated[int, range(100, 1000)]
    angles: Annotated[list[float], range(SHELLS + 1)] = field(default_factory=list)
    fired: Annotated[int, range(10**9)] = 0
    kills: Annotated[int, range(10**9)] = 0

    @classmethod
    def dealt(cls, chance: Random, fired: int = 0, kills: int = 0) -> "Practice":
        return cls(chance.randint(100, 999), [], fired, kills)

    def is_sound(self) -> bool:
        return all(0 <= angle <= 90 for angle in self.angles)

    @property
    def shells(self) -> int:
        return SHELLS - len(self.angles)

    @property
    def is_won(self) -> bool:
        return self.is_under_way and is_hit(self.angles[-1], self.target)

    @property
    def is_under_way(self) -> bool:
        return bool(self.angles)

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.shells

    @property
    def summary(self) -> str:
        return f"A target at {self.target} feet, with {self.shells} of {SHELLS} shells left"

    @property
    def shots(self) -> list[Shot]:
        return [Shot(0, it, arc(it), reach(it) - self.target) for it in self.angles]

    def fire(self, angle: float) -> Shot:
        self.angles.append(angle)
        self.fired += 1
        if self.is_won:
            self.kills += 1
        return self.shots[-1]


_Log = Annotated[list[float], range(LOGGED + 1)]


@dataclass
class Battle:
    """One round of a duel."""

    valley: Valley
    turn: Annotated[int, range(2)]  # the gun that fires next
    angles: tuple[_Log, _Log] = field(default_factory=lambda: ([], []))  # each gun's latest

    def is_sound(self) -> bool:
        return all(0 <= angle <= 90 for log in self.angles for angle in log)

    @property
    def wrecked(self) -> int | None:
        """The gun that the last shell wrecked, if any."""
        gun = 1 - self.turn
        if not self.angles[gun]:
            return None
        return self.valley.wrecked(self._shot(gun, self.angles[gun][-1]).path[-1])

    @property
    def is_under_way(self) -> bool:
        return any(self.angles)

    @property
    def is_over(self) -> bool:
        return self.wrecked is not None

    @property
    def summary(self) -> str:
        return f"A duel across {self.valley.width} feet"

    @property
    def shots(self) -> list[Shot]:
        """Each gun's in order, ending with the last that was fired."""
        guns = self.turn, 1 - self.turn
        return [self._shot(gun, angle) for gun in guns for angle in self.angles[gun]]

    def _shot(self, gun: int, angle: float) -> Shot:
        path = self.valley.flight(gun, angle)
        return Shot(gun, angle, path, self.valley.miss(gun, path[-1]))

    def fire(self, angle: float) -> Shot:
        gun, self.turn = self.turn, 1 - self.turn
        self.angles[gun].append(angle)
        del self.angles[gun][:-LOGGED]
        return self._shot(gun, angle)
