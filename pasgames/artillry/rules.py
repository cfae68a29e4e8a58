"""Where a shell goes: at a target on the plain, or in a duel across a valley. Lengths are feet."""

import math
from random import Random
from typing import NamedTuple

from shared.errors import Refused
from shared.parsing import decimal_number

SPEED, GRAVITY, SHELLS = 200, 32.2, 10
DUEL_BLAST = 10  # how near a shell must fall to wreck a gun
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
    """Over level ground. A wind from behind adds so many feet a second, each second."""
    up, along = SPEED * math.sin(math.radians(angle)), SPEED * math.cos(math.radians(angle))
    times = [2 * up / GRAVITY * step / moments for step in range(moments + 1)]
    return [((along + wind * t / 2) * t, max(0, (up - GRAVITY * t / 2) * t)) for t in times]


class Valley(NamedTuple):
    """Gun 0 stands at the left end, and gun 1 at the right. A hill fills the middle half."""

    width: int
    hill: int
    wind: int  # to the right

    @classmethod
    def dealt(cls, chance: Random) -> "Valley":
        wind = chance.choice((-3, -2, -1, 1, 2, 3))
        return cls(chance.randint(600, 999), chance.randint(130, 240), wind)

    def ground(self, along: float) -> float:
        return max(0, self.hill * (1 - (4 * along / self.width - 2) ** 2))

    def flight(self, gun: int, angle: float) -> list[Spot]:
        """As far as the ground or the hill, measured from the left gun."""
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
