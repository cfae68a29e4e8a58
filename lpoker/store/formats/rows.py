"""A record of the books as the cells of one row, and back."""

from lpoker.accounts.books import Books
from lpoker.accounts.records import (
    MOST_CENTS,
    NO_TABLE,
    Closing,
    Correction,
    Dealt,
    Entry,
    Handover,
    Merger,
    Named,
    Opening,
    PastTable,
    Record,
    Seating,
    Settings,
    Transfer,
    TransferKind,
    Undoing,
    Void,
    Who,
)
from lpoker.game import MOST_GAMES, MOST_PLAYERS
from lpoker.money import MOST_STAKE, parse_sign
from lpoker.store.formats import cells, tables
from lpoker.store.formats.cells import VERDICTS, BadCell, Row
from shared.errors import Refused

MOST_LINES = 30_000
RESULT_KINDS = ("RESULT", "CORRECT", "STRUCK")
_TRANSFERS: dict[str, TransferKind] = {
    "PAYMENT": "payment",
    "DEBT": "debt",
    "WRITEOFF": "write-off",
}

Cells = dict[str, tables.Value]


def cells_of(books: Books, line: int) -> Cells:
    """A name beside a seat is only for whoever reads the table."""

    def person(who: Who, name_column: str, seat_column: str, place: int) -> Cells:
        seat = None if isinstance(who, str) else who + 1
        name = who if isinstance(who, str) else books.names_in(line)[place]
        return {name_column: name, seat_column: seat}

    match record := books.lines[line - 1].record:
        case Entry():
            return _result(books, line, record)
        case Correction(amended, entry):
            kind = "STRUCK" if entry.is_struck else "CORRECT"
            return {**_result(books, amended, entry), "KIND": kind, "REF": amended}
        case Transfer(what, table, payer, payee, cents, day, note):
            both = person(payer, "NAME", "SEAT", 0) | person(payee, "OTHER", "OTHERSEAT", 1)
            kind = what.replace("-", "").upper()
            more: Cells = {"TABLENO": table or None, "DAY": day, "NOTE": note}
            return {"KIND": kind, "CENTS": cents, **both, **more}
        case Opening(table, who, cents):
            kind, whose = "OWES" if cents < 0 else "OWED", person(who, "NAME", "SEAT", 0)
            return {"KIND": kind, "CENTS": abs(cents), "TABLENO": table or None, **whose}
        case Undoing(undone):
            return {"KIND": "UNDO", "REF": undone}
        case Settings(stake, games, rules, printer, sign):
            texts: Cells = {"RULES": str(rules), "NOTE": printer, "OTHER": sign}
            return {"KIND": "CLUB", "STAKE": stake, "GAME": games, **texts}
        case Dealt(table, deal, fingerprint, players, seats):
            numbers: Cells = {"TABLENO": table, "DEALNO": deal, "SEAT": seats}
            return {"KIND": "DEAL", "DEAL": fingerprint, "PLAYERS": players, **numbers}
        case PastTable(table):
            return {"KIND": "PAST", "TABLENO": table}
        case Named(table, player, name) | Handover(table, player, name):
            kind = "NAME" if isinstance(record, Named) else "HANDOVER"
            return {"KIND": kind, "TABLENO": table, "SEAT": player + 1, "NAME": name}
        case Seating(table, order, away):
            order = (*order, *range(max(away, default=-1) + 1))
            words = (f"{it + 1}a" if it in away else f"{it + 1}" for it in dict.fromkeys(order))
            return {"KIND": "TABLE", "TABLENO": table, "SEATS": " ".join(words)}
        case Merger(old, new):
            return {"KIND": "MERGE", "NAME": old, "OTHER": new}
        case Closing(season):
            return {"KIND": "SEASON", "REF": season}
        case Void():
            return {"KIND": "VOID"}


def _result(books: Books, line: int, entry: Entry) -> Cells:
    accounts = books.accounts[line][entry.bidder :]
    return {
        "KIND": "STRUCK" if entry.is_struck else "RESULT",
        "NAME": books.register.name_of(accounts[0]) if accounts else "",
        "CENTS": entry.gains()[entry.bidder],
        "TABLENO": entry.table,
        "DEALNO": entry.deal,
        "GAME": entry.game,
        "BIDCOUNT": entry.bid.count,
        "BIDDIGIT": entry.bid.digit,
        "TOTAL": entry.total,
        "STAKE": entry.stake,
        "SEAT": entry.bidder + 1,
        "SEATS": " ".join(str(player + 1) for player in entry.playing),
        "RULES": str(entry.rules),
        "NUMBERS": " ".join(entry.numbers),
        "DAY": entry.day,
        "NOTE": next((word for word, it in VERDICTS.items() if it is entry.verdict), ""),
    }


def record_in(row: Row) -> Record:
    def count(column: str, lowest: int = 1, highest: int = MOST_LINES) -> int:
        return cells.number(row, column, lowest, highest)

    def who(name_column: str, seat_column: str) -> Who:
        place = count(seat_column, 0, MOST_PLAYERS)
        return place - 1 if place else cells.name(row, name_column)

    match kind := row["KIND"].strip().upper():
        case _ if kind in RESULT_KINDS:
            entry = _entry(row, count("TABLENO"), count("DEALNO", 0))
            amended = count("REF", 1 if kind == "CORRECT" else 0)
            return Correction(amended, entry) if amended else entry
        case _ if kind in _TRANSFERS:
            table, payer = count("TABLENO", NO_TABLE), who("NAME", "SEAT")
            rest = count("CENTS", 1, MOST_CENTS), cells.day(row, "DAY"), cells.note(row)
            return Transfer(_TRANSFERS[kind], table, payer, who("OTHER", "OTHERSEAT"), *rest)
        case "OWES" | "OWED":
            table, cents = count("TABLENO", NO_TABLE), count("CENTS", 0, MOST_CENTS)
            return Opening(table, who("NAME", "SEAT"), -cents if kind == "OWES" else cents)
        case "UNDO":
            return Undoing(count("REF"))
        case "CLUB":
            stake, games = count("STAKE", 1, MOST_STAKE), count("GAME", 0, MOST_GAMES) or None
            return Settings(stake, games, cells.rules(row), cells.note(row), _sign(row))
        case "DEAL":
            players, seats = count("PLAYERS", 1, MOST_PLAYERS), count("SEAT", 0, MOST_PLAYERS)
            mark = row["DEAL"].upper()
            return Dealt(count("TABLENO"), count("DEALNO"), mark, players, seats or None)
        case "PAST":
            return PastTable(count("TABLENO"))
        case "NAME" | "HANDOVER":
            seat, name = count("SEAT", 1, MOST_PLAYERS), cells.name(row, "NAME")
            return (Named if kind == "NAME" else Handover)(count("TABLENO"), seat - 1, name)
        case "TABLE":
            return cells.seating(row, count("TABLENO"))
        case "MERGE":
            return Merger(cells.name(row, "NAME"), cells.name(row, "OTHER"))
        case "SEASON":
            return Closing(count("REF"))
        case "VOID" | "CARRY":  # version 3 carried debts only when it was told to
            return Void()
    raise BadCell(row, "KIND", "a kind of row, such as RESULT or PAYMENT")


def _entry(row: Row, table: int, deal: int) -> Entry:
    entry, word = cells.entry(row, table, deal, "SEAT"), cells.note(row).lower()
    if not deal and word not in VERDICTS:
        raise BadCell(row, "NOTE", " or ".join(VERDICTS))
    verdict, day = None if entry.numbers else VERDICTS.get(word), cells.day(row, "DAY")
    return entry._replace(day=day, verdict=verdict) if day or verdict is not None else entry


def _sign(row: Row) -> str:
    try:
        return parse_sign(row["OTHER"])
    except Refused:
        raise BadCell(row, "OTHER", "a currency sign") from None
