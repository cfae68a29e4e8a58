"""Rows as CSV that a spreadsheet opens as they were meant."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from shared.money import dollars

# What a spreadsheet would run as a formula, or take for a number, a date or a truth.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)


class Amount(NamedTuple):
    cents: int


def text_cell(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def name_headings(facts: Sequence[str], names: Sequence[str]) -> list[str]:
    """A fact's heading is in brackets if somebody has that name."""
    taken = {name.lower() for name in names}
    return [*(f"({it})" if it in taken else it for it in facts), *map(text_cell, names)]


def as_csv(rows: Iterable[Sequence[object]], decimal_comma: bool = False) -> str:
    import csv
    import io

    @cache  # a long history has a few amounts, each thousands of times
    def amount(cents: int) -> str:
        plain = dollars(cents).replace("$", "").replace(",", "")
        return plain.replace(".", ",") if decimal_comma else plain

    def cell(value: object) -> object:
        return amount(value.cents) if isinstance(value, Amount) else value

    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if decimal_comma else ",", lineterminator="\n")
    writer.writerows(map(cell, row) for row in rows)
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # by which Excel knows UTF-8
