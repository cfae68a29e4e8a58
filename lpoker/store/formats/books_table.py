"""The books as a dBase III table, version 3: a row for each line."""

from collections.abc import Iterator
from datetime import date, datetime, time

from lpoker.accounts.books import Books, Impossible
from lpoker.accounts.records import (
    MOST_CENTS,
    BroughtForward,
    Closing,
    Correction,
    Dealt,
    Entry,
    Line,
    Merger,
    Named,
    Opening,
    Payment,
    Record,
    Seating,
    Undoing,
    Who,
)
from lpoker.game import MOST_PLAYERS, Damaged
from lpoker.store.formats import File, cells, tables
from shared.errors import Refused
from shared.saving.saved_file import NewerVersion

VERSION = 3
MOST_LINES = 30_000
_COLUMNS = {
    "LINE": "N(5,0)",
    "DATE": "D",
    "TIME": "C(5)",
    "KIND": "C(7)",
    "NAME": "C(25)",
    "CENTS": "N(16,0)",
    "OTHER": "C(25)",
    "REF": "N(5,0)",
    "TABLENO": "N(5,0)",
    "DEALNO": "N(5,0)",
    "GAME": "N(2,0)",
    "BIDCOUNT": "N(3,0)",
    "BIDDIGIT": "N(1,0)",
    "TOTAL": "N(3,0)",
    "STAKE": "N(7,0)",
    "SEAT": "N(2,0)",
    "OTHERSEAT": "N(2,0)",
    "SEATS": "C(72)",
    "RULES": "C(42)",
    "NUMBERS": "C(179)",
    "DEAL": "C(9)",
    "PLAYERS": "N(2,0)",
    "VERSION": "N(3,0)",
}
_LAYOUT = "; ".join(f"{name} {kind}" for name, kind in _COLUMNS.items())
_BLANK = {name: "" if kind[0] == "C" else None for name, kind in _COLUMNS.items()}

Cells = dict[str, tables.Value]


def version_of(file: File) -> int:
    marks = tables.read(file, ("VERSION",))
    written = {row["VERSION"] for row in marks.rows}
    version = max((tables.whole(mark) or 0 for mark in written), default=1)
    if version > (VERSION if "LINE" in marks.types else 2 if "KIND" in marks.types else 1):
        raise NewerVersion(file.path.name)
    return version


def encode(books: Books, known: int = 0) -> bytes:
    """A table of the lines after the first `known`."""
    rows = []
    for number, (when, record) in enumerate(books.lines[known:], known + 1):
        stamp: Cells = {"DATE": when.date(), "TIME": f"{when:%H:%M}"} if when else {}
        row = {**_BLANK, "LINE": number, "VERSION": VERSION, **stamp, **_cells(record, books)}
        rows.append(tuple(row.values()))
    return tables.write(_LAYOUT, rows)


def _cells(record: Record, books: Books) -> Cells:
    def person(table: int, who: Who, name: str = "NAME", seat: str = "SEAT") -> Cells:
        place = None if isinstance(who, str) else who + 1
        return {"TABLENO": table, name: books.tables[table].name_of(who), seat: place}

    match record:
        case Entry():
            return {**_result(record), **person(record.table, record.bidder)}
        case Correction(line, entry):
            kind = "STRUCK" if entry.is_struck else "CORRECT"
            return {**_cells(entry, books), "KIND": kind, "REF": line}
        case Payment(table, payer, payee, cents):
            both = person(table, payer) | person(table, payee, "OTHER", "OTHERSEAT")
            return {"KIND": "PAYMENT", "CENTS": cents, **both}
        case Undoing(line):
            return {"KIND": "UNDO", "REF": line}
        case Opening(table, who, cents):
            kind = "OWES" if cents < 0 else "OWED"
            return {"KIND": kind, "CENTS": abs(cents), **person(table, who)}
        case Dealt(table, deal, account, fingerprint, players):
            numbers: Cells = {"TABLENO": table, "DEALNO": deal, "REF": account}
            return {"KIND": "DEAL", "DEAL": fingerprint, "PLAYERS": players, **numbers}
        case Named(table, player, name):
            return {"KIND": "NAME", "TABLENO": table, "SEAT": player + 1, "NAME": name}
        case Seating(table, order, away, rules):
            order = (*order, *range(max(away, default=-1) + 1))
            seats = " ".join(f"{it + 1}{'a' * (it in away)}" for it in dict.fromkeys(order))
            return {"KIND": "TABLE", "TABLENO": table, "SEATS": seats, "RULES": str(rules)}
        case BroughtForward(table):
            return {"KIND": "CARRY", "TABLENO": table}
        case Merger(old, new):
            return {"KIND": "MERGE", "NAME": old, "OTHER": new}
        case Closing(season):
            return {"KIND": "SEASON", "REF": season}


def _result(entry: Entry) -> Cells:
    return {
        "KIND": "STRUCK" if entry.is_struck else "RESULT",
        "CENTS": entry.gains()[entry.bidder],  # for whoever reads the table: we work it out again
        "DEALNO": entry.deal,
        "GAME": entry.game,
        "BIDCOUNT": entry.bid.count,
        "BIDDIGIT": entry.bid.digit,
        "TOTAL": entry.total,
        "STAKE": entry.stake,
        "SEATS": " ".join(str(player + 1) for player in entry.playing),
        "RULES": str(entry.rules),
        "NUMBERS": " ".join(entry.numbers),
    }


def decode(file: File, encoding: str | None = None) -> tuple[Books, bool]:
    """The books, and whether the table holds anything else."""
    table = tables.read(file, _COLUMNS, encoding)
    table.require("a ledger", *_COLUMNS)
    if len(table.rows) > MOST_LINES:
        raise Damaged(f"has more than {MOST_LINES:,} rows")
    rows = {tables.whole(row["LINE"]): row for row in table.rows}  # a spreadsheet may sort them
    number = 0

    def lines() -> Iterator[Line]:
        nonlocal number
        for number in range(1, len(table.rows) + 1):
            if number not in rows:
                raise Damaged(f"has lost the row whose LINE is {number}")
            yield Line(_when(rows[number]), _record(rows[number]))

    try:
        books = Books().after_lines(lines())
    except (Refused, Impossible):
        raise Damaged(f"has something impossible in the row whose LINE is {number}") from None
    if sum(opening.cents for opening in books.openings):
        raise Damaged("has OWES and OWED rows that do not match")
    return books, bool(table.deleted or table.types.keys() - _COLUMNS.keys())


def _when(row: cells.Row) -> datetime | None:
    if not row["DATE"].strip(" 0"):
        return None
    try:
        day, clock = date.fromisoformat(row["DATE"]), time.fromisoformat(row["TIME"] or "00:00")
    except ValueError:
        raise Refused from None
    return datetime.combine(day, clock, tzinfo=None)


def _record(row: cells.Row) -> Record:
    def count(column: str, lowest: int = 1, highest: int = MOST_LINES) -> int:
        return cells.number(row, column, lowest, highest)

    def who(name: str = "NAME", seat: str = "SEAT") -> Who:
        place = count(seat, 0, MOST_PLAYERS)
        return place - 1 if place else cells.name(row, name)

    match kind := row["KIND"].upper():
        case "RESULT" | "CORRECT" | "STRUCK":
            entry = cells.entry(row, count("TABLENO"), count("DEALNO"), "SEAT")
            amended = count("REF", int(kind == "CORRECT"))
            return Correction(amended, entry) if amended else entry
        case "PAYMENT":
            payee = who("OTHER", "OTHERSEAT")
            return Payment(count("TABLENO"), who(), payee, count("CENTS", 1, MOST_CENTS))
        case "UNDO":
            return Undoing(count("REF"))
        case "OWES" | "OWED":
            cents = count("CENTS", 0, MOST_CENTS)
            return Opening(count("TABLENO"), who(), -cents if kind == "OWES" else cents)
        case "DEAL":
            table, players = count("TABLENO"), count("PLAYERS", 1, MOST_PLAYERS)
            return Dealt(table, count("DEALNO"), count("REF"), row["DEAL"].upper(), players)
        case "NAME":
            seat = count("SEAT", 1, MOST_PLAYERS)
            return Named(count("TABLENO"), seat - 1, cells.name(row, "NAME"))
        case "TABLE":
            return cells.seating(row, count("TABLENO"))
        case "CARRY":
            return BroughtForward(count("TABLENO"))
        case "MERGE":
            return Merger(cells.name(row, "NAME"), cells.name(row, "OTHER"))
        case "SEASON":
            return Closing(count("REF"))
    raise Refused
