"""The books as a dBase table: version 1 while that can hold them, and otherwise version 2."""

import re
from dataclasses import replace

from lpoker.accounts.books import Books, Entry, entry_of, numbers_of
from lpoker.bidding import Bid
from lpoker.formats import File, tables
from lpoker.game import DIGITS, MOST_GAMES, Damaged, Game, is_number
from lpoker.house_rules import MOST_STAKE, parse_rules
from lpoker.released import ledger_table
from lpoker.released.ledger import MOST_RESULTS
from shared.errors import Refused
from shared.saving.saved_file import NewerVersion
from shared.screen.glyphs import TEXT

VERSION = 2
_FIRST_COLUMNS = ("DEAL", *ledger_table._NUMBERS)
_LAYOUT = {
    "DEAL": "C(9)",
    **dict.fromkeys(ledger_table._NUMBERS, "N(3,0)"),
    "STAKE": "N(7,0)",
    "KIND": "C(6)",
    "DEALNO": "N(6,0)",
    "SEATS": "C(72)",
    "NUMBERS": "C(179)",
    "RULES": "C(42)",
    "NAME": "C(25)",
    "CENTS": "N(18,0)",
}
Row = dict[str, str | int]


def encode(game: Game, books: Books) -> bytes:
    if books.is_plain:
        return ledger_table.encode(game, [entry.as_result() for entry in books.entries])
    players = len(game.players)
    seats = " ".join(f"{it + 1}{'a' * (it in books.away)}" for it in books.seats(players))
    rows: list[Row] = [
        {"KIND": "TABLE", "DEALNO": books.deal, "SEATS": seats, "RULES": str(books.rules)}
    ]
    for who, cents in books.carried:
        whose: Row = {"NAME": who} if isinstance(who, str) else {"BIDDER": who + 1}
        rows.append({"KIND": "OWES" if cents < 0 else "OWED", "CENTS": abs(cents), **whose})
    rows += map(_row, books.entries)
    usual: Row = {name: "" if kind[0] == "C" else 0 for name, kind in _LAYOUT.items()}
    usual |= {
        "DEAL": ledger_table.fingerprint(game, players),
        "VERSION": VERSION,
        "PLAYERS": players,
    }
    layout = "; ".join(f"{name} {kind}" for name, kind in _LAYOUT.items())
    return tables.write(layout, [tuple((usual | row).values()) for row in rows])


def _row(entry: Entry) -> Row:
    return {
        "KIND": "STRUCK" if entry.is_struck else "RESULT",
        "DEALNO": entry.deal,
        "GAME": entry.game,
        "BIDDER": entry.bidder + 1,
        "STAKE": entry.stake,
        "BIDCOUNT": entry.bid.count,
        "BIDDIGIT": entry.bid.digit,
        "TOTAL": entry.total,
        "SEATS": " ".join(str(player + 1) for player in entry.playing),
        "NUMBERS": " ".join(entry.numbers),
        "RULES": str(entry.rules),
    }


def decode(file: File, game: Game, encoding: str | None = None) -> tuple[Books, bool]:
    """The books, and whether the table holds anything else."""
    marks = tables.read(file, ("VERSION",))
    version = max((tables.whole(row["VERSION"]) or 0 for row in marks.rows), default=1)
    if version > (VERSION if "KIND" in marks.types else 1):
        raise NewerVersion(file.path.name)
    columns = tuple(_LAYOUT) if version == VERSION else _FIRST_COLUMNS
    table = tables.read(file, columns, encoding)
    table.require("a ledger", *columns)
    if version == VERSION:
        books = _books(table.rows, game)
    else:
        results = [ledger_table._result(n, row, game) for n, row in enumerate(table.rows, 1)]
        books = Books(tuple(entry_of(result, game) for result in results))
    if len(books.entries) > MOST_RESULTS:
        raise Damaged(f"holds more than {MOST_RESULTS} results")
    return books, bool(table.deleted or table.types.keys() - set(columns))


def _books(rows: list[dict[str, str]], game: Game) -> Books:
    books, tables_seen = Books(), 0
    # A spreadsheet may have sorted the rows, and the others are checked against this one.
    for number, row in sorted(enumerate(rows, 1), key=lambda it: it[1]["KIND"].upper() != "TABLE"):
        try:
            players = _number(row, "PLAYERS", 1, 99)
            if players > len(game.players) or row["DEAL"].upper() != ledger_table.fingerprint(
                game, players
            ):
                raise ledger_table.AnotherDeal("belongs to another deal")
            tables_seen += row["KIND"].upper() == "TABLE"
            books = _with_row(books, row, game, players)
        except Refused:
            raise Damaged(f"has an impossible result in row {number}") from None
    if tables_seen != 1 or sum(cents for _, cents in books.carried) != 0:
        raise Damaged("has lost or gained a row")
    return books


def _with_row(books: Books, row: dict[str, str], game: Game, players: int) -> Books:
    kind = row["KIND"].upper()
    if kind == "TABLE":
        order, away = _seats(row, players)
        return Books(
            deal=_number(row, "DEALNO", 1, 10**6),
            order=() if list(order) == sorted(order) else order,
            away=away,
            rules=parse_rules(row["RULES"]),
        )
    if kind in ("OWES", "OWED") and TEXT.issuperset(row["NAME"]) and len(row["NAME"]) <= 25:
        who = row["NAME"] or _number(row, "BIDDER", 1, players) - 1
        cents = _number(row, "CENTS", 0, 10**17) * (-1 if kind == "OWES" else 1)
        return replace(books, carried=(*books.carried, (who, cents)))
    numbers = tuple(row["NUMBERS"].split())
    playing, _ = _seats(row, len(numbers))
    entry = Entry(
        _number(row, "DEALNO", 1, books.deal),
        _number(row, "GAME", 1, MOST_GAMES),
        numbers,
        playing,
        _number(row, "BIDDER", 1, players) - 1,
        Bid(_number(row, "BIDCOUNT", 1, DIGITS * len(playing)), _number(row, "BIDDIGIT", 0, 9)),
        _number(row, "STAKE", 1, MOST_STAKE),
        parse_rules(row["RULES"]),
        is_struck=kind == "STRUCK",
    )
    is_as_dealt = entry.deal < books.deal or (
        entry.game <= game.games and numbers == numbers_of(game, entry.game)[: len(numbers)]
    )
    is_whole = all(map(is_number, numbers)) and len(numbers) <= players and entry.bidder in playing
    if not (kind in ("RESULT", "STRUCK") and is_as_dealt and is_whole):
        raise Refused
    _number(row, "TOTAL", entry.total, entry.total)
    return replace(books, entries=(*books.entries, entry))


def _number(row: dict[str, str], column: str, lowest: int, highest: int) -> int:
    value = tables.whole(row[column])
    if value is None or not lowest <= value <= highest:
        raise Refused
    return value


def _seats(row: dict[str, str], players: int) -> tuple[tuple[int, ...], frozenset[int]]:
    """The players in order, and those of them who are marked as away."""
    words = row["SEATS"].lower().split()
    found = [re.fullmatch("([0-9]{1,2})(a?)", word) for word in words]
    marks = {int(word[1]) - 1: word[2] for word in found if word}
    if len(marks) < len(words) or not marks.keys() <= set(range(players)):
        raise Refused
    return tuple(marks), frozenset(player for player, mark in marks.items() if mark)
