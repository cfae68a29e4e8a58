"""A game, and what each of its hands pays."""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd

from proker.poker.hands import Pays
from proker.poker.variants import Variant


class PayTable:
    """`pays` are for a bet of `coins`. They are kept in lowest terms, so equal tables are equal.

    It is not a sequence, so that its numbers cannot be passed on without their game by accident.
    """

    def __init__(self, variant: Variant, pays: Iterable[int] | None = None, coins: int = 1) -> None:
        given = variant.usual_pays if pays is None else tuple(pays)
        if len(given) != len(variant.categories):
            raise ValueError(
                f"{variant.title} has {len(variant.categories)} pays, not {len(given)}"
            )
        if coins < 1 or min(given) < 0:
            raise ValueError("a bet is at least one coin, and no pay is below 0")
        common = gcd(coins, *given)
        self.variant, self.coins = variant, coins // common
        self.pays: Pays = tuple(pay // common for pay in given)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PayTable) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.variant, self.pays, self.coins))

    def __repr__(self) -> str:
        return f"PayTable({self.variant!r}, {self.pays}, coins={self.coins})"

    @property
    def per_coin(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(pay, self.coins) for pay in self.pays)

    @property
    def name(self) -> str:
        """As players say it: Jacks or Better 9/6."""
        return f"{self.variant.title} {self.variant.table_name(self.per_coin)}".strip()
