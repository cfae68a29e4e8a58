"""The house rules and the stake, which a table agrees on."""

import re
from functools import lru_cache
from typing import NamedTuple

from lpoker.bidding import Bid
from shared.errors import Refused
from shared.money import parse_cents

LOWEST_STAKE, HIGHEST_STAKE = 25, 100  # as the manual advises
MOST_STAKE = 1_000_000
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
        words = ["rebid"] * self.rebid + ["sixes"] * self.sixes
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


def parse_stake(text: str) -> int:
    """In cents. A bare number is cents within the manual's range, and dollars below ten."""
    in_cents = re.fullmatch(r"([0-9]+) ?(c|¢|cents?)", text.lower())
    cents = int(in_cents[1]) if in_cents else parse_cents(text)
    if re.fullmatch("[0-9]+", text) and int(text) >= 10:
        cents = int(text)
        if not LOWEST_STAKE <= cents <= HIGHEST_STAKE:
            raise Refused(f"Dollars or cents? Type ${cents} or {cents}c.")
    if not 1 <= cents <= MOST_STAKE:
        raise Refused(f"The stake must be from a cent to ${MOST_STAKE // 100:,}.")
    return cents
