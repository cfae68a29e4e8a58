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
FULL_BET, SHORT_ROYAL = 5, 250  # the coins that earn a royal's bonus, and its pay a coin with fewer

# Super Times Pay takes a sixth coin. One deal in 15 has a multiplier, whose mean is 4.05.
_SIX_COINS = Fraction(FULL_BET + 1, FULL_BET)
_MEAN_MULTIPLIER = 1 + (Fraction(405, 100) - 1) / 15


def pays_for_coins(variant: Variant, per_coin: Pays, coins: int) -> Pays:
    """The glass for so many coins, from the pays for each coin of a full bet."""
    glass = []
    for category, pay in zip(variant.categories, per_coin, strict=True):
        loses_bonus = category.line == "royal flush" and coins < FULL_BET
        glass.append(coins * (min(pay, SHORT_ROYAL) if loses_bonus else pay))
    return tuple(glass)


class CasinoMachine(NamedTuple):
    name: str
    variant: Variant
    glass: Pays  # in coins, for a bet of `coins`
    coins: int = FULL_BET
    denomination: int = 25  # cents a coin
    meters: tuple[
        int, ...
    ] = ()  # cents by hand, paid in place of its coins; empty if there is none
    cash_back: Fraction = Fraction()  # of all that is bet
    lines: int = 1
    pace: int = USUAL_PACE  # deals an hour
    super_times_pay: bool = False

    @property
    def metered(self) -> dict[int, int]:
        """The cents on each meter, by the place of its hand."""
        return {place: cents for place, cents in enumerate(self.meters) if cents}

    def meter_on(self, place: int) -> int:
        return self.metered.get(place, 0)

    def with_meter(self, place: int, cents: int) -> "CasinoMachine":
        """No cents takes the meter away."""
        meters = tuple(cents if n == place else self.meter_on(n) for n in range(len(self.glass)))
        return self._replace(meters=meters if any(meters) else ())

    @property
    def jackpot(self) -> int:
        """The hand that a meter is on unless another is named: nearly always the first."""
        return 0 if self.glass[0] >= SHORT_ROYAL * self.coins else self.glass.index(max(self.glass))

    @property
    def cents(self) -> Pays:
        """What each hand pays on one line, meters included."""
        return tuple(
            self.meter_on(n) or pay * self.denomination for n, pay in enumerate(self.glass)
        )

    @property
    def table(self) -> PayTable:
        """Reckoned in cents, so that any meter is a whole number."""
        return PayTable(self.variant, self.cents, self.coins * self.denomination)

    @property
    def bet(self) -> Fraction:
        """The dollars on each line that the pays are for."""
        return Fraction(self.coins * self.denomination, 100)

    @property
    def stake(self) -> Fraction:
        """The dollars that a deal takes."""
        return self.bet * self.lines * (_SIX_COINS if self.super_times_pay else 1)

    def game_return(self, table_return: Fraction) -> Fraction:
        """The share of the stake that comes back, given that of the table. Without cash back."""
        return (
            table_return * _MEAN_MULTIPLIER / _SIX_COINS if self.super_times_pay else table_return
        )

    def an_hour(self, table_return: Fraction) -> Fraction:
        """The dollars won in an hour, on average, with the cash back. A loss is below zero."""
        return (self.game_return(table_return) + self.cash_back - 1) * self.stake * self.pace
