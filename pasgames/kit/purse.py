"""A player's money at the gaming tables, in cents."""

from dataclasses import dataclass
from typing import Annotated

from shared.money import dollars

HOUSE_LIMIT = 10**13  # the largest bet at a table that has no limit of its own

Cents = Annotated[int, range(10**18)]


@dataclass
class Purse:
    """A bet stays in the purse until it is settled."""

    cents: Cents
    last_bet: Cents = 0

    def __str__(self) -> str:
        return f"Purse {dollars(self.cents)}"

    def bets(self, least: int = 1, most: int = HOUSE_LIMIT) -> range:
        """The bets that it can make within a table's limits. There are none if it is broke."""
        return range(least, min(self.cents, most) + 1)
