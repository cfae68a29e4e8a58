"""Reading the cells of the books, in any version. One that cannot be right raises BadCell."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from lpoker.accounts.records import Entry, Seating, parse_note
from lpoker.bidding import Bid
from lpoker.game import DIGITS, MOST_GAMES, MOST_PLAYERS, NAME_WIDTH
from lpoker.house_rules import HouseRules, parse_rules
from lpoker.money import MOST_STAKE
from lpoker.store.formats import tables
from shared.errors import Refused
from shared.screen.glyphs import TEXT, printable

Row = dict[str, str]

VERDICTS = {"made": True, "failed": False}
_NUMBERS = re.compile(f"(?: *[0-9]{{{DIGITS}}}\\b)*")
_PLACES = {str(player + 1): player for player in range(MOST_PLAYERS)}
_TIME = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::[0-9]{2})? ?([ap]m?)?(?:z|[-+][0-9:]{2,5})?")


class BadCell(Refused):
    def __init__(self, row: Row, column: str, wanted: str) -> None:
        found = printable(repr(row[column].strip()[:20])) if row[column] else "blank"
        super().__init__(f"{column} is {found}, not {wanted}")
        self.column = column


def number(row: Row, column: str, lowest: int, highest: int) -> int:
    value = tables.whole(row[column] or "0")
    if value is None or not lowest <= value <= highest:
        raise BadCell(row, column, f"a number from {lowest} to {highest:,}")
    return value


def name(row: Row, column: str) -> str:
    if not (0 < len(row[column]) <= NAME_WIDTH and TEXT.issuperset(row[column])):
        raise BadCell(row, column, "a name in code page 437")
    return row[column]


def note(row: Row) -> str:
    try:
        return parse_note(row["NOTE"])
    except Refused:
        raise BadCell(row, "NOTE", "a short text in code page 437") from None


def day(row: Row, column: str) -> date | None:
    if not row[column].strip(" 0"):
        return None
    try:
        return date.fromisoformat(row[column].strip())
    except ValueError:
        raise BadCell(row, column, "a date such as 2026-03-06") from None


def moment(row: Row) -> datetime | None:
    """A spreadsheet may have written 09:05 as 9:05, or as 9:05:00 AM."""
    if not (found_day := day(row, "DATE")):
        return None
    if (clock := _time_in(row["TIME"])) is None:
        raise BadCell(row, "TIME", "a time such as 19:30")
    return datetime.combine(found_day, clock)


@lru_cache(1440)
def _time_in(cell: str) -> time | None:
    if found := _TIME.fullmatch(cell.strip().lower() or "00:00"):
        hour, half = int(found[1]), found[3]
        if half and hour <= 12:
            hour = hour % 12 + (12 if half[0] == "p" else 0)
        with suppress(ValueError):
            return time(hour, int(found[2]))
    return None


def rules(row: Row) -> HouseRules:
    try:
        return parse_rules(row["RULES"])
    except Refused:
        raise BadCell(row, "RULES", "house rules such as 'sixes 3x2'") from None


def _places(row: Row, words: list[str]) -> tuple[int, ...]:
    """Seats are written from 1."""
    if len(_PLACES.keys() & words) < len(words):
        raise BadCell(row, "SEATS", "a list of different seats")
    return tuple(map(_PLACES.__getitem__, words))


def seating(row: Row, table: int) -> Seating:
    """An a follows the seat of a player who is away."""
    words = row["SEATS"].lower().split()
    order = _places(row, [word.removesuffix("a") for word in words])
    away = frozenset(player for player, word in zip(order, words, strict=True) if "a" in word)
    return Seating(table, order, away)


def entry(row: Row, table: int, deal: int, bidder_column: str) -> Entry:
    playing, numbers = _places(row, row["SEATS"].split()), tuple(row["NUMBERS"].split())
    if not playing:
        raise BadCell(row, "SEATS", "a list of different seats")
    digits = DIGITS * len(playing)
    found = Entry(
        table,
        deal,
        number(row, "GAME", 1 if deal else 0, MOST_GAMES),
        numbers,
        playing,
        number(row, bidder_column, 1, MOST_PLAYERS) - 1,
        Bid(number(row, "BIDCOUNT", 1, digits), number(row, "BIDDIGIT", 0, 9)),
        number(row, "TOTAL", 0, digits),
        number(row, "STAKE", 1, MOST_STAKE),
        rules(row),
        is_struck=row["KIND"].upper() == "STRUCK",
    )
    if found.bidder not in playing:
        raise BadCell(row, bidder_column, "one of the SEATS")
    if not _NUMBERS.fullmatch(row["NUMBERS"]) or (numbers and max(playing) >= len(numbers)):
        raise BadCell(row, "NUMBERS", f"{DIGITS} digits for each seat")
    if numbers and (total := found.counted().total) != found.total:
        raise BadCell(row, "TOTAL", f"the {total} that NUMBERS give")
    return found
