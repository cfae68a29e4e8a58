"""Money is a whole number of cents, so it is always exact."""

from shared.errors import Refused
from shared.parsing import decimal_number


def dollars(cents: int, signed: bool = False) -> str:
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def parse_cents(text: str) -> int:
    digits, places = decimal_number(text, r"\$|dollars?") or (-1, 0)
    if not 0 <= digits < 10**17 or places > 2:
        raise Refused("Type an amount in dollars, such as 5 or 2.50.")
    return int(digits * 10 ** (2 - places))
