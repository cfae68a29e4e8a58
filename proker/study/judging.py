"""Whether a hold is a mistake, by the standard that the player has chosen."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from proker.chart import USUAL_LINES
from proker.poker.game import Money
from proker.solver.one_hand import Hold, ranked, shortfall

IGNORED_CENTS = (0, 1, 5, 10, 25, 100)
CHART_LENGTHS = (USUAL_LINES, 30, 20, 16, 12)


class Training(NamedTuple):
    warn: bool = False  # before a mistaken draw
    ignored_cents: int = 0  # an error that costs less counts as right
    against_chart: bool = False  # and not against perfect play
    chart_lines: int = USUAL_LINES  # the most that a chart may have


class Judgement(NamedTuple):
    held: Hold
    standard: Hold
    cost: Fraction  # in dollars, on average
    is_mistake: bool

    @property
    def is_forgiven(self) -> bool:
        return self.cost > 0 and not self.is_mistake


def by_payoff(held: Hold, standard: Hold, stake: Money, ignored_cents: int) -> Judgement:
    """Judge by dollars. A hold that beats the standard, as one may beat a chart, is right."""
    cost = max(Fraction(), shortfall(held, standard)) * stake
    return Judgement(held, standard, cost, cost > 0 and 100 * cost >= ignored_cents)


def by_chance(held: Hold, holds: Sequence[Hold]) -> Judgement:
    """Judge by the chance of any win, which counts no dollars."""
    best = ranked(holds, for_chance=True)[0]
    return Judgement(held, best, Fraction(), shortfall(held, best, for_chance=True) > 0)
