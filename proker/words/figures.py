"""The table of categories: its ten exact figures in each view and notation."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from proker.poker import rules
from proker.poker.hands import Pays


def decimal(value: Fraction, places: int, french: bool = False) -> str:
    whole, part = divmod(round(value * 10**places), 10**places)
    return f"{whole}{',' if french else '.'}{part:0{places}}" if places else str(whole)


def percent(share: Fraction, places: int, french: bool = False) -> str:
    return decimal(100 * share, places, french) + "%"


def written(amount: int, out_of: int, notation: str, french: bool) -> str:
    if notation == rules.PERCENT:
        return percent(Fraction(amount, out_of or 1), 4, french)
    if notation == rules.TOTAL:
        return f"{amount}/{out_of}"
    common = gcd(amount, out_of)
    return f"{amount // common}/{out_of // common}" if amount else "0"


def amounts(view: str, counts: Sequence[int], pays: Pays) -> list[int]:
    """For the nine categories and then in all, the figures that go over sum(counts)."""
    pairs = list(zip(counts, pays, strict=False))
    if view == rules.VALUE:
        parts = [count * pay for count, pay in pairs]
        return [*parts, sum(parts)]
    return [*counts[: len(pays)], sum(count for count, pay in pairs if pay)]
