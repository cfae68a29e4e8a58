"""The ways on from damaged books, and what each would make of the balances."""

from collections.abc import Iterator
from typing import NamedTuple

from lpoker.accounts.books import Books
from lpoker.store.formats import File, books_table, tables
from lpoker.store.formats.books_table import Damage, Rows
from lpoker.store.formats.cells import Row
from lpoker.store.formats.rows import RESULT_KINDS


class Repair(NamedTuple):
    """What the host has to choose between."""

    file: File | None  # as it was examined
    damage: list[Damage]
    without: Books  # the damaged rows left out
    restored: Books | None  # the backup, with the good rows that came after it
    still_damaged: list[Damage]  # the rows that the backup is too old to have
    before: Books | None  # as they were before the damage, if that can be told

    def report(self) -> Iterator[str]:
        """Each damaged row, and the balances that depend on the choice."""
        yield from map(str, self.damage)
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


def repair_of(file: File | None, rows: Rows, whole: str, backup: Rows | None) -> Repair:
    """`whole` is what is wrong with the file as a whole, if none of its rows can be read."""
    without, damage = books_table.books_from(rows)
    restored, still_damaged, merged = None, damage, rows
    if backup:
        merged = rows._replace(live={**rows.live, **backup.live}, strays=())
        restored, still_damaged = books_table.books_from(merged if rows.live else backup)
    if whole:
        return Repair(file, [Damage(None, "", whole)], without, restored, [], None)
    salvaged = {**merged.deleted, **merged.live}
    for line, column, _ in still_damaged:
        if line and line in merged.live:
            salvaged[line] = _salvaged(salvaged[line], column)
    before, unknown = books_table.books_from(Rows(salvaged, rows.version))
    return Repair(file, damage, without, restored, still_damaged, None if unknown else before)


def _salvaged(row: Row, column: str) -> Row:
    """A row that moves the same money, where its other cells tell how much. It is never saved."""
    row = row | {"DATE": "", "DAY": "", "NOTE": row["NOTE"] if column != "NOTE" else ""}
    won, others = tables.whole(row["CENTS"].replace("-", "")), len(row["SEATS"].split()) - 1
    if row["KIND"].upper() in RESULT_KINDS and won is not None and others > 0:
        verdict = "failed" if "-" in row["CENTS"] else "made"
        plain = {"BIDCOUNT": "1", "BIDDIGIT": "0", "TOTAL": "0", "GAME": "1", "RULES": ""}
        row |= plain | {"NUMBERS": "", "NOTE": verdict, "STAKE": str(won // others or 1)}
    return row
