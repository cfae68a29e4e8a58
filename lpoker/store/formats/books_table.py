"""The books as a dBase III table, with a row for each line. It reads versions 3 and 4."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from lpoker.accounts.books import Books, Impossible
from lpoker.accounts.records import Line, Seating, Settings, Void
from lpoker.game import Damaged
from lpoker.house_rules import HouseRules
from lpoker.store.formats import File, cells, tables
from lpoker.store.formats.cells import BadCell, Row
from lpoker.store.formats.rows import MOST_LINES, Cells, cells_of, record_in
from shared.progress import Report, reported, unreported
from shared.saving.saved_file import NewerVersion

VERSION = 4
_COLUMNS = {
    "LINE": "N(5,0)",
    "DATE": "D",
    "TIME": "C(5)",
    "KIND": "C(8)",
    "NAME": "C(25)",
    "CENTS": "N(16,0)",
    "OTHER": "C(25)",
    "NOTE": "C(60)",
    "DAY": "D",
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
_NOT_IN_VERSION_3 = {"NOTE": "", "DAY": ""}
_LAYOUT = "; ".join(f"{name} {kind}" for name, kind in _COLUMNS.items())
_BLANK = {name: "" if kind[0] == "C" else None for name, kind in _COLUMNS.items()}
_REFERENCES = {"table": "TABLENO", "seat": "SEAT", "deal": "DEALNO", "line": "REF", "season": "REF"}


class Damage(NamedTuple):
    """What is wrong with one row."""

    line: int | None  # None if the row has no LINE of its own
    column: str  # empty if the whole row is gone
    problem: str

    def __str__(self) -> str:
        return f"LINE {self.line}: {self.problem}" if self.line else self.problem


class Rows(NamedTuple):
    """A table's rows by their LINE, since a spreadsheet may have sorted them."""

    live: Mapping[int, Row]
    version: int = VERSION
    deleted: Mapping[int, Row] = {}
    strays: tuple[Damage, ...] = ()
    has_extras: bool = False  # which a rewrite would drop


def has_lines(file: File) -> bool:
    """Whether it is of version 3 or later."""
    return "LINE" in tables.read(file, ()).types


def encode(books: Books, known: int = 0, report: Report = unreported) -> bytes:
    """A table of the lines after the first `known`."""

    def row_of(number: int) -> tuple[tables.Value, ...]:
        when = books.lines[number - 1].when
        stamp: Cells = {"DATE": when.date(), "TIME": f"{when:%H:%M}"} if when else {}
        row = {**_BLANK, "LINE": number, "VERSION": VERSION, **stamp, **cells_of(books, number)}
        return tuple(row.values())

    numbers = range(known + 1, len(books.lines) + 1)
    return tables.write(_LAYOUT, map(row_of, reported(numbers, "Writing the books", report)))


def rows_in(file: File, encoding: str | None = None, report: Report = unreported) -> Rows:
    marks = tables.read(file, ("KIND", "VERSION")).rows
    written = {row.get("VERSION", "") for row in marks if row.get("KIND")}
    version = max((tables.whole(mark) or 0 for mark in written), default=VERSION)
    if version > VERSION:
        raise NewerVersion(file.path.name)
    missing = _NOT_IN_VERSION_3 if version < VERSION else {}
    columns = [name for name in _COLUMNS if name not in missing]
    table = tables.read(file, columns, encoding, report)
    table.require("a ledger", *columns)
    table.require_encoding(file)
    # A host's row of totals has neither.
    ours = [row | missing for row in table.rows if row["KIND"] or row["DATE"].strip(" 0")]
    if len(ours) > MOST_LINES:
        raise Damaged(f"has more than {MOST_LINES:,} rows")
    live, strays = dict[int, Row](), []
    for place, row in enumerate(ours, 1):
        try:
            line = cells.number(row, "LINE", 1, MOST_LINES)
            if line in live:
                raise BadCell(row, "LINE", "a number that no other row has")
            live[line] = row
        except BadCell as bad:
            strays.append(Damage(None, "LINE", f"Row {place} of the table: {bad}"))
    deleted = {tables.whole(row["LINE"]): row | missing for row in table.deleted if row["KIND"]}
    gone = {line: row for line, row in deleted.items() if line and line <= MOST_LINES}
    has_extras = len(ours) < len(table.rows) or table.deleted or table.types.keys() - set(columns)
    return Rows(live, version, gone, tuple(strays), bool(has_extras))


def books_from(rows: Rows, report: Report = unreported) -> tuple[Books, list[Damage]]:
    """The books with every damaged row made void, and what was wrong with each."""
    lines, damage, lost = [], [], []
    numbers = range(1, max((*rows.live, *rows.deleted), default=0) + 1)
    for number in reported(numbers, "Checking the books", report):
        line = Line(None, Void())
        if row := rows.live.get(number):
            try:
                line = Line(cells.moment(row), record_in(row))
            except BadCell as bad:
                damage.append(Damage(number, bad.column, str(bad)))
        elif number in rows.deleted:
            damage.append(Damage(number, "", "the row is marked as deleted"))
        else:
            lost.append(number)
        lines.append(line)

    def skip(number: int, impossible: Impossible) -> None:
        column = _REFERENCES[impossible.missing]
        damage.append(Damage(number, column, f"{column} is wrong, since {impossible}"))

    books = Books().after_lines(lines, skip)
    if sum(opening.cents for opening in books.openings.values()):
        for number in books.openings:
            damage.append(Damage(number, "CENTS", "CENTS of the OWES and OWED rows do not match"))
            lines[number - 1] = Line(None, Void())
        books = Books().after_lines(lines, lambda *_: None)
    if rows.version < VERSION:
        books = with_early_settings(books, _rules_of_version_3(books, rows))
    damage = sorted([*damage, *_gaps(lost)], key=lambda it: it.line or 0)
    return books, [*damage, *rows.strays]


def _gaps(lost: list[int]) -> list[Damage]:
    runs = groupby(enumerate(lost), lambda it: it[1] - it[0])
    ends = ((run[0][1], run[-1][1]) for run in (list(found) for _, found in runs))
    return [
        Damage(first, "", f"the rows up to LINE {last} are gone" if last > first else "it is gone")
        for first, last in ends
    ]


def _rules_of_version_3(books: Books, rows: Rows) -> HouseRules:
    """They were in the last TABLE row of the table in play."""
    for number, (_, record) in reversed(list(enumerate(books.lines, 1))):
        if isinstance(record, Seating) and record.table == books.table.number:
            with suppress(BadCell):
                return cells.rules(rows.live[number])
    return HouseRules()


def with_early_settings(books: Books, rules: HouseRules) -> Books:
    """Before version 4 there were no settings, and the stake was that of the last result."""
    last = next(reversed(books.results.values()), None)
    return books.after([Settings(last.stake, rules=rules) if last else Settings(rules=rules)])
