"""A machine on a casino's floor, as its glass describes it."""

from fractions import Fraction
from typing import NamedTuple

from proker.poker.hands import Pays
from proker.poker.pay_table import PayTable
from proker.poker.variants import Variant

LINES = (1, 3, 5, 10)
MOST_COINS, LONGEST_NAME, USUAL_PACE, MOST_PACE = 100, 18, 600, 3000
MOST_DENOMINATION = 100_000  # cents
CASH_BACK_STEP, MOST_CASH_BACK = Fraction(1, 100_000), Fraction(1, 10)


class CasinoMachine(NamedTuple):
    name: str
    variant: Variant
    glass: Pays  # in coins, for a bet of `coins`
    coins: int = 5
    denomination: int = 25  # cents a coin
    meter: int = 0  # cents. If there is one, the top hand pays it.
    cash_back: Fraction = Fraction()  # of all that is bet
    lines: int = 1
    pace: int = USUAL_PACE  # deals an hour

    @property
    def table(self) -> PayTable:
        """Reckoned in cents, so that any meter is a whole number."""
        top, *others = (pay * self.denomination for pay in self.glass)
        return PayTable(self.variant, [self.meter or top, *others], self.coins * self.denomination)

    @property
    def bet(self) -> Fraction:
        """Dollars on each line."""
        return Fraction(self.coins * self.denomination, 100)

    @property
    def stake(self) -> Fraction:
        return self.bet * self.lines

    def an_hour(self, game_return: Fraction) -> Fraction:
        """The dollars won in an hour, on average, with the cash back. A loss is below zero."""
        return (game_return + self.cash_back - 1) * self.stake * self.pace
