"""Ledgers of versions 1 and 2. Each was one table's, with no dates, and names only in its game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lpoker.accounts.books import Books
from lpoker.accounts.records import MOST_CENTS, Dealt, Entry, Named, Opening, Record, Seating
from lpoker.game import MOST_PLAYERS, Damaged, Game, fingerprint
from lpoker.house_rules import HouseRules
from lpoker.store.formats import File, books_table, cells, tables
from shared.errors import Refused
from shared.saving.saved_file import NewerVersion

FIRST_COLUMNS = (
    *("DEAL", "VERSION", "GAME", "PLAYERS", "BIDDER"),
    *("BIDCOUNT", "BIDDIGIT", "TOTAL", "STAKE"),
)
_SECOND_COLUMNS = (*FIRST_COLUMNS, "KIND", "DEALNO", "SEATS", "NUMBERS", "RULES", "NAME", "CENTS")
_MOST_ROWS = 1000


@dataclass
class EarlyLedger:
    game: Game | None  # None if its deal is gone
    players: int
    deal: int = 1
    fingerprints: dict[int, tuple[str, int]] = field(default_factory=dict)  # by deal
    seating: Seating | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    openings: list[Opening] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    def records(self, table: int) -> list[Record]:
        records: list[Record] = [
            Dealt(table, deal, *self.fingerprints.get(deal, ("", self.players)))
            for deal in range(1, self.deal + 1)
        ]
        names = self.game.names if self.game else []
        names += [f"Seat {it + 1} of table {table}" for it in range(len(names), self.players)]
        records += [Named(table, player, name) for player, name in enumerate(names)]
        rest: list[Seating | Opening | Entry] = [*self.openings, *self.entries]
        rest += [self.seating] if self.seating else []
        return records + [record._replace(table=table) for record in rest]


def decode(file: File, games: Sequence[Game], encoding: str | None = None) -> EarlyLedger | None:
    """`games` are the deals that it may belong to. None if it is empty."""
    version = _version_of(file)
    columns = _SECOND_COLUMNS if version == 2 else FIRST_COLUMNS
    table = tables.read(file, columns, encoding)
    table.require("a ledger", *columns)
    table.require_encoding(file)
    if len(table.rows) > _MOST_ROWS:
        raise Damaged(f"has more than {_MOST_ROWS:,} rows")
    # A spreadsheet may have sorted the rows, and the others are checked against the TABLE row.
    rows = sorted(enumerate(table.rows, 1), key=lambda it: it[1].get("KIND", "").upper() != "TABLE")
    ledger = None
    for number, row in rows:
        try:
            players, mark = cells.number(row, "PLAYERS", 1, MOST_PLAYERS), row["DEAL"].upper()
            game = next((it for it in games if fingerprint(it, players) == mark.strip()), None)
            ledger = ledger or EarlyLedger(game, players)
            if (game is None) != (ledger.game is None):
                raise Refused
            ledger.players = max(ledger.players, players)
            _take(ledger, row if version == 2 else _as_version_2(row, players, ledger.game))
            ledger.fingerprints.setdefault(ledger.deal, (mark.strip(), players))
        except Refused as refusal:
            cause = f": {refusal}" if str(refusal) else ""
            raise Damaged(f"has an impossible result in row {number}{cause}") from None
    if ledger and version == 2 and (not ledger.seating or sum(it.cents for it in ledger.openings)):
        raise Damaged("has lost or gained a row")
    return ledger


def _version_of(file: File) -> int:
    marks = tables.read(file, ("VERSION",))
    version = max((tables.whole(row["VERSION"]) or 0 for row in marks.rows), default=1)
    if version > (2 if "KIND" in marks.types else 1):
        raise NewerVersion(file.path.name)
    return version


def _as_version_2(row: cells.Row, players: int, game: Game | None) -> cells.Row:
    cells.number(row, "VERSION", 1, 1)
    numbers = game.numbers_in(cells.number(row, "GAME", 1, game.games))[:players] if game else ()
    seats = " ".join(str(seat) for seat in range(1, players + 1))
    more = {"KIND": "RESULT", "DEALNO": "1", "SEATS": seats, "NUMBERS": " ".join(numbers)}
    return {**row, **more, "RULES": ""}


def _take(ledger: EarlyLedger, row: cells.Row) -> None:
    kind, game = row["KIND"].upper(), ledger.game
    if kind == "TABLE" and not ledger.seating:
        ledger.deal, ledger.seating = cells.number(row, "DEALNO", 1, 9999), cells.seating(row, 0)
        ledger.rules = cells.rules(row)
        if max(ledger.seating.order, default=0) >= ledger.players:
            raise Refused
    elif kind in ("OWES", "OWED"):
        who = cells.name(row, "NAME") if row["NAME"] else None
        cents = cells.number(row, "CENTS", 0, MOST_CENTS) * (-1 if kind == "OWES" else 1)
        whose = who or cells.number(row, "BIDDER", 1, ledger.players) - 1
        ledger.openings.append(Opening(0, whose, cents))
    elif kind in ("RESULT", "STRUCK"):
        entry = cells.entry(row, 0, cells.number(row, "DEALNO", 1, ledger.deal), "BIDDER")
        if max(*entry.playing, len(entry.numbers) - 1) >= ledger.players:
            raise Refused
        if game and entry.deal == ledger.deal:
            dealt = game.numbers_in(cells.number(row, "GAME", 1, game.games))
            if entry.numbers != dealt[: len(entry.numbers)]:
                raise Refused
        ledger.entries.append(entry)
    else:
        raise Refused


def books_from(latest: EarlyLedger | None, backup: EarlyLedger | None) -> Books:
    """The backup was made by the last More, and is part of the latest, or by the last BEGIN."""
    books = Books()
    if latest and backup and _goes_on_from(latest, backup):
        latest.fingerprints = backup.fingerprints | latest.fingerprints
    elif backup:
        books = books.after(backup.records(1))
        if latest and latest.openings:  # its debts were carried over, and must not count twice
            owed = books.balances.items()
            seats = {name: place for place, name in enumerate(books.names)}
            books = books.after(
                [Opening(1, seats.get(name, name), -cents) for name, cents in owed if cents]
            )
    if latest:
        books = books.after(latest.records(len(books.tables) + 1))
    last = latest or backup
    return books_table.with_early_settings(books, last.rules) if last else books


def _goes_on_from(latest: EarlyLedger, backup: EarlyLedger) -> bool:
    is_a_copy = backup.fingerprints == latest.fingerprints and backup.deal == latest.deal
    has_it_all = backup.entries == latest.entries[: len(backup.entries)]
    return backup.deal == latest.deal - 1 or (is_a_copy and has_it_all)
