"""What version 1 accepted as a number. Each parser raises Refused for anything else."""

import re

from shared.errors import Refused

_PLAIN = r"(?P<whole>[0-9]{0,60})(?:[.,](?P<part>[0-9]{0,60}))?"
_GROUPED = r"(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3}){1,19})(?:\.(?P<part>[0-9]{0,60}))?"


def decimal_number(text: str, unit: str = "", may_be_large: bool = True) -> tuple[int, int]:
    """The digits, and how many of them follow the point. `unit` may stand before or after."""
    for digits in (_GROUPED, _PLAIN) if may_be_large else (_PLAIN,):
        shape = rf"(?P<sign>[-+]?)(?:{unit})? ?{digits} ?(?:{unit})?"
        found = re.fullmatch(shape, text.strip(), re.IGNORECASE)
        if found and (found["whole"] or found["part"]):
            part = found["part"] or ""
            return int(found["sign"] + found["whole"].replace(",", "") + part), len(part)
    raise Refused


def whole_number(text: str, lowest: int, highest: int) -> int:
    digits, places = decimal_number(text)
    number, fraction = divmod(digits, 10**places)
    if fraction or places > 2 or not lowest <= number <= highest:
        raise Refused
    return int(number)


def whole_numbers(text: str, lowest: int, highest: int) -> list[int]:
    return [whole_number(it, lowest, highest) for it in re.sub("[,;]", " ", text).split()]


def parse_cents(text: str) -> int:
    digits, places = decimal_number(text, r"\$|dollars?")
    if not 0 <= digits < 10**17 or places > 2:
        raise Refused
    return int(digits * 10 ** (2 - places))


def bare_digits(text: str, base: int = 10) -> str:
    """Digits in capitals, without the marks that people put before and between them."""
    marks = {2: "0B", 8: "0O", 16: r"0X|\$|#|&H"}.get(base, "")
    bare = re.sub(f"^(?:{marks})", "", text.strip().upper())
    return re.sub(r"[\s,_]|\.$|(?<=.)-", "", bare)
