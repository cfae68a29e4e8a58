"""The cells that every version of the ledger has. One that cannot be right is Refused."""

import re

from lpoker.accounts.records import Entry, Seating
from lpoker.bidding import Bid
from lpoker.game import DIGITS, MOST_GAMES, MOST_PLAYERS, NAME_WIDTH
from lpoker.house_rules import MOST_STAKE, parse_rules
from lpoker.store.formats import tables
from shared.errors import Refused
from shared.screen.glyphs import TEXT

Row = dict[str, str]

_NUMBERS = re.compile(f"(?: *[0-9]{{{DIGITS}}}\\b)*")
_PLACES = {str(player + 1): player for player in range(MOST_PLAYERS)}


def number(row: Row, column: str, lowest: int, highest: int) -> int:
    value = tables.whole(row[column] or "0")
    if value is None or not lowest <= value <= highest:
        raise Refused
    return value


def name(row: Row, column: str) -> str:
    if not (0 < len(row[column]) <= NAME_WIDTH and TEXT.issuperset(row[column])):
        raise Refused
    return row[column]


def places(words: list[str]) -> tuple[int, ...]:
    """Seats are written from 1."""
    if len(_PLACES.keys() & words) < len(words):
        raise Refused
    return tuple(map(_PLACES.__getitem__, words))


def seating(row: Row, table: int) -> Seating:
    """An a follows the seat of a player who is away."""
    words = row["SEATS"].lower().split()
    order = places([word.removesuffix("a") for word in words])
    away = frozenset(player for player, word in zip(order, words, strict=True) if "a" in word)
    return Seating(table, order, away, parse_rules(row["RULES"]))


def entry(row: Row, table: int, deal: int, bidder_column: str) -> Entry:
    playing, numbers = places(row["SEATS"].split()), tuple(row["NUMBERS"].split())
    found = Entry(
        table,
        deal,
        number(row, "GAME", 1, MOST_GAMES),
        numbers,
        playing,
        number(row, bidder_column, 1, MOST_PLAYERS) - 1,
        Bid(number(row, "BIDCOUNT", 1, DIGITS * len(playing)), number(row, "BIDDIGIT", 0, 9)),
        number(row, "TOTAL", 0, DIGITS * len(playing)),
        number(row, "STAKE", 1, MOST_STAKE),
        parse_rules(row["RULES"]),
        is_struck=row["KIND"].upper() == "STRUCK",
    )
    if found.bidder not in playing or not _NUMBERS.fullmatch(row["NUMBERS"]):
        raise Refused
    if numbers and (max(playing) >= len(numbers) or found.counted() != found):
        raise Refused
    return found
