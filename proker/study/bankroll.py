"""What a sitting may do to a player's money."""

from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import NamedTuple

from proker.poker.pay_table import PayTable
from proker.study.outlook import return_table

_SIMULATED_HANDS, _MOST_SITTINGS = 3_000_000, 5000


class Sittings(NamedTuple):
    """Simulated, in bets, and each in rising order."""

    results: list[int]
    depths: list[int]  # how far behind each one was at its worst

    def ruin(self, bankroll: int) -> Fraction:
        return Fraction(sum(depth >= bankroll for depth in self.depths), len(self.depths))


def simulate_sittings(table: PayTable, hands: int) -> Sittings:
    """Seeded, so that the same question always gets the same answer."""
    rows, chance = return_table(table), Random(hands)
    gains = [round(row.pay) - 1 for row in rows]
    bounds = list(accumulate(float(row.chance) for row in rows))
    results, depths = [], []
    for _ in range(min(_MOST_SITTINGS, _SIMULATED_HANDS // hands)):
        course = list(accumulate(chance.choices(gains, cum_weights=bounds, k=hands)))
        results.append(course[-1])
        depths.append(-min(course))
    return Sittings(sorted(results), sorted(depths))
