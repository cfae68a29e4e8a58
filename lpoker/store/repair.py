"""The ways on from damaged books, and what each would make of the balances."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from lpoker.accounts.books import Books
from lpoker.store.formats import File, books_table, tables
from lpoker.store.formats.books_table import Damage, Rows
from lpoker.store.formats.cells import BadCell, Row
from lpoker.store.formats.rows import RESULT_KINDS, record_in
from shared.progress import Report
from shared.screen.glyphs import printable

_STAMPS = ("DATE", "TIME", "VERSION")
_TELLING = ("DATE", "KIND", "NAME", "OTHER", "CENTS", "GAME", "BIDCOUNT", "NOTE")


class Repair(NamedTuple):
    """What the host has to choose between."""

    file: File | None  # as it was examined
    damage: list[Damage]
    without: Books  # the damaged rows left out
    restored: Books | None  # the backup, with the good rows that came after it
    still_damaged: list[Damage]  # the rows that the backup is too old to have
    before: Books | None  # as they were before the damage, if that can be told
    cells: Mapping[int, Row] = {}  # by line

    def report(self) -> Iterator[str]:
        """Each damaged row, and the balances that depend on the choice."""
        for damage in self.damage:
            yield str(damage)
            if row := self.cells.get(damage.line or 0):
                yield f"  It holds {_telling_cells(row)}"
        yield ""
        if not self.restored:
            yield "There is no backup to restore."
        elif self.still_damaged:
            yield f"The backup is too old to mend {len(self.still_damaged)} of these."
        if not self.before:
            yield "What the balances were before the damage cannot be told."
        ways = {"BEFORE": self.before, "IF RESTORED": self.restored, "IF SKIPPED": self.without}
        known = {title: books for title, books in ways.items() if books}
        rows = [["BALANCE OF", *known]]
        for name in dict.fromkeys(name for books in known.values() for name in books.balances):
            amounts = [books.balances.get(name, 0) for books in known.values()]
            if len(set(amounts)) > 1 or not self.before:
                rows.append([name, *(self.without.money(it, signed=True) for it in amounts)])
        if rows[1:]:
            yield from (f"{name:25}" + "".join(f"{it:>16}" for it in rest) for name, *rest in rows)
        elif self.before:
            yield "Nobody's balance changes."


def differences(rows: Rows, backup: Rows) -> Iterator[Damage]:
    """Rows are never changed or taken away, so the books must begin with their backup."""
    last, backed_up = max((*rows.live, *rows.deleted), default=0), max(backup.live, default=0)
    for line, old in backup.live.items():
        if (new := rows.live.get(line)) and new != old:
            with suppress(BadCell):  # which is damage already
                if record_in(new) != record_in(old):
                    column = next(
                        (it for it in old if it not in _STAMPS and _differ(old[it], new[it])),
                        "KIND",
                    )
                    was, now = (printable(row[column].strip()[:25]) for row in (old, new))
                    yield Damage(line, column, f"{column} is '{now}', but '{was}' in the backup")
    if backed_up > last:
        yield Damage(last + 1, "", f"the rows up to LINE {backed_up} are only in the backup")


def _differ(old: str, new: str) -> bool:
    """A spreadsheet may write a number in another way, or a blank as 0."""
    numbers = tables.whole(old or "0"), tables.whole(new or "0")
    return old != new if None in numbers else numbers[0] != numbers[1]


def repair_of(
    file: File | None, rows: Rows, whole: str, backup: Rows | None, report: Report
) -> Repair:
    """`whole` is what is wrong with the file as a whole, if none of its rows can be read."""
    without, damage = books_table.books_from(rows, report)
    restored, still_damaged, merged = None, damage, rows
    if backup:
        merged = rows._replace(live={**rows.live, **backup.live}, strays=())
        restored, still_damaged = books_table.books_from(merged if rows.live else backup, report)
    if backup and not whole:
        damage = [*damage, *differences(rows, backup)]
    if whole:
        return Repair(file, [Damage(None, "", whole)], without, restored, [], None)
    salvaged = {**merged.deleted, **merged.live}
    for line, column, _ in still_damaged:
        if line and line in merged.live:
            salvaged[line] = _salvaged(salvaged[line], column)
    before, unknown = books_table.books_from(Rows(salvaged, rows.version), report)
    cells = {**rows.deleted, **rows.live}
    return Repair(
        file, damage, without, restored, still_damaged, None if unknown else before, cells
    )


def _salvaged(row: Row, column: str) -> Row:
    """A row that moves the same money, where its other cells tell how much. It is never saved."""
    row = row | {"DATE": "", "DAY": "", "NOTE": row["NOTE"] if column != "NOTE" else ""}
    won, others = tables.whole(row["CENTS"].replace("-", "")), len(row["SEATS"].split()) - 1
    if row["KIND"].upper() in RESULT_KINDS and won is not None and others > 0:
        verdict = "failed" if "-" in row["CENTS"] else "made"
        plain = {"BIDCOUNT": "1", "BIDDIGIT": "0", "TOTAL": "0", "GAME": "1", "RULES": ""}
        row |= plain | {"NUMBERS": "", "NOTE": verdict, "STAKE": str(won // others or 1)}
    return row


def _telling_cells(row: Row) -> str:
    """Enough to enter it again by. A bid's digit may be 0, where another cell is then unused."""
    filled = [column for column in _TELLING if row[column].strip(" 0")]
    if "BIDCOUNT" in filled:
        filled.insert(filled.index("BIDCOUNT") + 1, "BIDDIGIT")
    return printable(", ".join(f"{column} {row[column].strip()}" for column in filled))
