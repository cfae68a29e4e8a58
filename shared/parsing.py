"""Parsers for what users type. Each returns a value or raises Refused with the reason."""

import re
from collections.abc import Callable

from shared.errors import Refused

_PLAIN = r"(?P<whole>[0-9]{0,60})(?:[.,](?P<part>[0-9]{0,60}))?"
_GROUPED = r"(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3}){1,19})(?:\.(?P<part>[0-9]{0,60}))?"


def decimal_number(text: str, unit: str = "", may_be_large: bool = True) -> tuple[int, int] | None:
    """A number as people type it: its digits, and how many of them follow the point.

    `unit` is a pattern for what may stand before or after it. A comma is the point, unless the
    number may be large and the comma marks thousands.
    """
    for digits in (_GROUPED, _PLAIN) if may_be_large else (_PLAIN,):
        shape = rf"(?P<sign>[-+]?)(?:{unit})? ?{digits} ?(?:{unit})?"
        found = re.fullmatch(shape, text.strip(), re.IGNORECASE)
        if found and (found["whole"] or found["part"]):
            part = found["part"] or ""
            return int(found["sign"] + found["whole"].replace(",", "") + part), len(part)
    return None


def bare_digits(text: str, base: int = 10) -> str:
    """Digits in capitals, without the marks that people put before and between them."""
    marks = {2: "0B", 8: "0O", 16: r"0X|\$|#|&H"}.get(base, "")
    bare = re.sub(f"^(?:{marks})", "", text.strip().upper())
    return re.sub(r"[\s,_]|\.$|(?<=.)-", "", bare)


def whole_number(lowest: int, highest: int, what: str = "That") -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits, places = decimal_number(text) or (1, 1)
        number, fraction = divmod(digits, 10**places)
        # 1.000 is one in Britain and a thousand in Germany.
        if fraction or places > 2 or not lowest <= number <= highest:
            span = f" from {lowest:,} to {highest:,}" if highest < 10**12 else ""
            raise Refused(f"{what} must be a whole number{span}.")
        return int(number)

    return parse


def whole_numbers(text: str, lowest: int, highest: int, what: str) -> list[int]:
    """Numbers with spaces, commas or semicolons between them."""
    return list(map(whole_number(lowest, highest, what), re.sub("[,;]", " ", text).split()))
