"""Bets at the gaming tables of version 1, in cents."""

import re
from collections.abc import Callable
from contextlib import suppress

from shared.errors import Refused
from shared.migration import keys
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.parsing import parse_cents


def ask_bet(
    log: Log, least: int, most: int, last_bet: int, watch: Callable[[str], object] | None = None
) -> int:
    """The next bet that is not 0. Enter alone repeats the last. `watch` sees each key."""

    def parse(text: str) -> int:
        cents = parse_cents(text) if text or not last_bet else last_bet
        if cents and not least <= cents <= most:
            raise Refused
        return cents

    def intercept(key: str, field: Field) -> bool:
        if watch:
            watch(key)
        if chip := re.fullmatch("<Chip:([0-9]{1,9})>", key):
            field.set_text(_with_chip(field.text, int(chip[1]), most))
        return bool(chip) or (isinstance(key, keys.Pasted) and key == keys.ENTER)

    while not (bet := log.ask("bet", parse, 14, intercept)):
        log.event("left the table")
    return bet


def _with_chip(text: str, chip: int, most: int) -> str:
    if not chip:  # the Clear button
        return ""
    with suppress(Refused):
        chip += parse_cents(text)
    whole, part = divmod(min(most, chip), 100)
    return f"{whole}.{part:02}" if part else f"{whole}"


def settle(log: Log, gain: int, cents: int, start: int) -> None:
    """Checks a round's result. `cents` is the purse after it, and `start` is a fresh purse."""
    log.finish(gain > 0, cents if cents > start else None)
