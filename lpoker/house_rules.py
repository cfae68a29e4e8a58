"""The house rules, which a club agrees on."""

import re
from functools import lru_cache
from typing import NamedTuple

from lpoker.bidding import Bid
from shared.errors import Refused

MOST_STEPS = 5
Steps = tuple[tuple[int, int], ...]  # how far the count is above the players, and the multiplier


class HouseRules(NamedTuple):
    rebid: bool = False
    sixes: bool = False
    steps: Steps = ()

    def times(self, bid: Bid, players: int) -> int:
        """How many stakes move between the bidder and each other player, made or not."""
        reached = [times for over, times in self.steps if bid.count >= players + over]
        return (reached[-1] if reached else 1) * (2 if self.sixes and bid.digit == 6 else 1)

    def __str__(self) -> str:
        words = [word for word, is_on in (("rebid", self.rebid), ("sixes", self.sixes)) if is_on]
        return " ".join([*words, *(f"{over}x{times}" for over, times in self.steps)])


@lru_cache
def parse_rules(text: str) -> HouseRules:
    words = text.lower().split()
    steps = parse_steps(" ".join(word for word in words if word not in ("rebid", "sixes")))
    return HouseRules("rebid" in words, "sixes" in words, steps)


def parse_steps(text: str) -> Steps:
    words = text.lower().replace(",", " ").split()
    found = [re.fullmatch(r"\+?([0-9]{1,2})[x:*=]([1-9][0-9]?)", word) for word in words]
    steps = {int(step[1]): int(step[2]) for step in found if step}
    if len(steps) < len(words) or len(steps) > MOST_STEPS:
        raise Refused(f"Type up to {MOST_STEPS} different steps, such as 3x2 5x3.")
    return tuple(sorted(steps.items()))
