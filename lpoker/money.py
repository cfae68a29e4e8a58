"""Amounts as a club types and writes them. They are held in cents, whatever the currency."""

import re

from shared.errors import Refused
from shared.money import dollars, parse_cents
from shared.screen.glyphs import TEXT

USUAL_STAKE = 25  # as the manual advises
MOST_STAKE = 1_000_000
MOST_AMOUNT = 10**11
SIGN_WIDTH = 3
_CENTS = "c|¢|cents?"


def written(cents: int, sign: str = "$", signed: bool = False) -> str:
    return dollars(cents, signed).replace("$", sign)


def _cents_in(text: str, sign: str) -> int:
    """A number is dollars, unless it is marked as cents."""
    if in_cents := re.fullmatch(f"([0-9]{{1,18}}) ?(?:{_CENTS})", text.strip(), re.IGNORECASE):
        return int(in_cents[1])
    try:
        return parse_cents(re.sub(re.escape(sign), "$", text, flags=re.IGNORECASE))
    except Refused:
        raise Refused("Type an amount such as 5, 2.50 or 50c.") from None


def parse_amount(text: str, sign: str = "$") -> int:
    if not 0 < (cents := _cents_in(text, sign)) <= MOST_AMOUNT:
        raise Refused(f"The amount must be from a cent to {written(MOST_AMOUNT, sign)}.")
    return cents


def parse_stake(text: str, sign: str = "$") -> int:
    """As parse_amount. Since most stakes are spoken in cents, a bare 10 or more is refused."""
    if re.fullmatch("0*[1-9][0-9]{1,17}", bare := text.strip()):
        raise Refused(f"Which is meant? Type {sign}{bare} or {bare}c.")
    if not 0 < (cents := _cents_in(text, sign)) <= MOST_STAKE:
        raise Refused(f"The stake must be from a cent to {written(MOST_STAKE, sign)}.")
    return cents


def parse_sign(text: str) -> str:
    is_part_of_an_amount = re.search(f"[-+.,0-9 ]|^(?:{_CENTS})$", text, re.IGNORECASE)
    if is_part_of_an_amount or not (0 < len(text) <= SIGN_WIDTH and TEXT.issuperset(text)):
        raise Refused(f"Type a sign or up to {SIGN_WIDTH} letters, such as $, £, kr or EUR.")
    return text
