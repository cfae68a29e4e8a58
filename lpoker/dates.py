"""Dates as a host types them."""

import re
from contextlib import suppress
from datetime import date

from shared.errors import Refused

_EARLIEST = date(1900, 1, 1)


def parse_day(text: str) -> date:
    """Only the year first: 3/6 is March in one country and June in another."""
    if found := re.fullmatch("([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            day = date(*map(int, found.groups()))
            if _EARLIEST <= day <= date.today():
                return day
    raise Refused("Type a date up to today as year, month and day: 2026-03-06.")
