"""KENO's ticket and its prizes."""

from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from shared.errors import Refused
from shared.money import dollars

NUMBERS, SPOTS, BALLS, PRICE = range(1, 81), 8, 20, 120
PRIZES = {5: 1000, 6: 10_000, 7: 220_000, 8: 2_500_000}  # in cents, by the number of hits

_Number = Annotated[int, NUMBERS]


@dataclass
class Ticket:
    """The spots that are marked. The eighth buys the ticket, and the balls are drawn."""

    balance: int = 0  # in cents, over all the tickets so far
    spots: Annotated[set[_Number], range(SPOTS + 1)] = field(default_factory=set)
    balls: list[_Number] = field(default_factory=list)

    def is_sound(self) -> bool:
        drawn = BALLS if len(self.spots) == SPOTS else 0
        return len(self.balls) == len(set(self.balls)) == drawn

    @property
    def summary(self) -> str:
        return f"Balance {dollars(self.balance)}"

    @property
    def is_under_way(self) -> bool:
        """Never, since a ticket is bought and settled in one move."""
        return False

    @property
    def is_over(self) -> bool:
        """Never, since the house gives credit."""
        return False

    @property
    def hits(self) -> int:
        return len(self.spots.intersection(self.balls))

    @property
    def prize(self) -> int:
        return PRIZES.get(self.hits, 0)

    def spots_after(self, numbers: Collection[int]) -> set[int]:
        """The spots with these numbers marked, or rubbed out if they were. May raise Refused."""
        if len(set(numbers)) < len(numbers):
            raise Refused("A number is there twice.")
        if len(spots := self.spots ^ set(numbers)) > SPOTS:
            raise Refused(f"That would be more than {SPOTS} spots.")
        return spots

    def quick_pick(self, chance: Random) -> set[int]:
        """The spots, made up to eight by chance."""
        free = [number for number in NUMBERS if number not in self.spots]
        return self.spots | set(chance.sample(free, SPOTS - len(self.spots)))

    def mark(self, spots: set[int], chance: Random) -> None:
        """Take these as the spots. If there are eight, play them."""
        self.spots, self.balls = spots, []
        if len(spots) == SPOTS:
            self.balls = chance.sample(NUMBERS, BALLS)
            self.balance += self.prize - PRICE
