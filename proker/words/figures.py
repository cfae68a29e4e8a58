"""Numbers as they are written, and the figures of the table of categories."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from proker.poker import rules
from proker.poker.hands import Pays
from proker.words.phrase import Phrase


def decimal(value: Fraction, places: int, french: bool = False) -> str:
    whole, part = divmod(round(value * 10**places), 10**places)
    return f"{whole}{',' if french else '.'}{part:0{places}}" if places else str(whole)


def percent(share: Fraction, places: int, french: bool = False) -> str:
    return decimal(100 * share, places, french) + "%"


def money(dollars: int | Fraction, signed: bool = False) -> Phrase:
    """With cents only where there are some."""
    whole, cents = divmod(abs(round(100 * dollars)), 100)
    sign = "-" if dollars < 0 and (whole or cents) else "+" if signed else ""
    digits = (f"{whole:,}" if whole < 10**9 else str(whole)) + (f".{cents:02}" if cents else "")
    return Phrase(f"{sign}${digits}", f"{sign}{digits.replace(',', ' ').replace('.', ',')}$")


def cost(dollars: Fraction) -> Phrase:
    """What an error gives up, to the cent."""
    if 0 < dollars <= Fraction(1, 200):
        return Phrase("<$0.01", "<0,01$")
    return Phrase(f"${decimal(dollars, 2)}", f"{decimal(dollars, 2, True)}$")


def exactly(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def pay(per_coin: int | Fraction, french: bool = False) -> str:
    """800, or a meter's 936.6."""
    return decimal(Fraction(per_coin), 3, french).rstrip("0").rstrip(".,")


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
