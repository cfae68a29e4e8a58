"""Money is a whole number of cents, so it is always exact."""

import re

from shared.errors import Refused

_AMOUNT = re.compile(r"\$?([0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{0,15})(?:\.([0-9]{0,2}))?")


def dollars(cents: int, signed: bool = False) -> str:
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def parse_cents(text: str) -> int:
    match = _AMOUNT.fullmatch(text.strip())
    if not match or not (match[1] or match[2]):
        raise Refused("Type an amount in dollars, such as 5 or 2.50.")
    return int(match[1].replace(",", "") or 0) * 100 + int((match[2] or "").ljust(2, "0"))
