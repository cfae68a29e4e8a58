"""Parsers for what users type. Each returns a value or raises Refused with the reason."""

import re
from collections.abc import Callable

from shared.errors import Refused


def whole_number(lowest: int, highest: int, what: str = "That") -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,60}", text.strip()) or not (
            lowest <= int(text) <= highest
        ):
            span = f" from {lowest:,} to {highest:,}" if highest < 10**12 else ""
            raise Refused(f"{what} must be a whole number{span}.")
        return int(text)

    return parse


def whole_numbers(text: str, lowest: int, highest: int, what: str) -> list[int]:
    """Numbers with spaces or commas between them."""
    return list(map(whole_number(lowest, highest, what), text.replace(",", " ").split()))
