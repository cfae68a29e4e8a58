"""A club's books: every line that was ever written, and how things stand after them."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from datetime import date, datetime
from functools import cached_property

from lpoker.accounts.records import (
    NO_TABLE,
    Closing,
    Correction,
    Dealt,
    Entry,
    Handover,
    Line,
    Merger,
    Named,
    Opening,
    PastTable,
    Record,
    Seating,
    Settings,
    Transfer,
    Undoing,
    Void,
    Who,
)
from lpoker.accounts.register import Register
from lpoker.accounts.table import Deal, Table
from lpoker.money import written

Balances = dict[str, int]  # positive for whoever is owed


class Impossible(ValueError):
    """The record speaks of something that the books do not have."""

    def __init__(self, missing: str) -> None:
        super().__init__(f"there is no such {missing}")
        self.missing = missing


class Books:
    """`after` gives new books, and leaves these as they are. What counts is kept by its line."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.settings = Settings()
        self.tables: dict[int, Table] = {}
        self.table = Table(Seating(NO_TABLE))  # the one in play
        self.results: dict[int, Entry] = {}  # as last corrected
        self.transfers: dict[int, Transfer] = {}
        self.openings: dict[int, Opening] = {}
        self.renamings: dict[int, Merger | Handover] = {}
        self.closings: list[int] = []
        self.last_changed: dict[int, int] = {}  # the line that last changed a result's money
        self.register = Register()
        self.accounts: dict[int, tuple[int, ...]] = {}  # of those whom each line is about

    def after(self, records: Iterable[Record], when: datetime | None = None) -> "Books":
        return self.after_lines([Line(when, record) for record in records])

    def after_lines(
        self, lines: Sequence[Line], skip: Callable[[int, Impossible], object] | None = None
    ) -> "Books":
        """With `skip`, an impossible line is reported to it and made void, and not raised."""
        undone = {
            record.line
            for number, (_, record) in enumerate(lines, len(self.lines) + 1)
            if isinstance(record, Undoing) and record.line < number
        }
        if not undone.isdisjoint(self.renamings):  # all that came after it must be read again
            return Books().after_lines([*self.lines, *lines], skip)
        books = self._copy()
        for line in lines:
            books.lines.append(line)
            try:
                books._apply(line, is_undone=len(books.lines) in undone)
            except Impossible as impossible:
                if not skip:
                    raise
                skip(len(books.lines), impossible)
                books.lines[-1] = line._replace(record=Void())
        return books

    def money(self, cents: int, signed: bool = False) -> str:
        return written(cents, self.settings.sign, signed)

    @cached_property
    def names(self) -> list[str]:
        """Who is in each place at the table in play."""
        return list(map(self.register.name_of, self.table.accounts))

    def names_in(self, line: int) -> list[str]:
        """Who was in each place for a result, or a transfer's payer and payee."""
        return list(map(self.register.name_of, self.accounts[line]))

    def day_of(self, line: int) -> date | None:
        given, when = self.results.get(line) or self.transfers.get(line), self.lines[line - 1].when
        return (given and given.day) or (when.date() if when else None)

    @cached_property
    def at_this_table(self) -> list[int]:
        """The lines of its results."""
        number = self.table.number
        return [line for line, entry in self.results.items() if entry.table == number]

    @cached_property
    def in_this_deal(self) -> list[Entry]:
        """Its results, with those that are struck out."""
        entries = map(self.results.__getitem__, self.at_this_table)
        return [entry for entry in entries if entry.deal == self.table.deal]

    def leader(self, playing: Sequence[int]) -> int:
        entries = (self.results[line] for line in reversed(self.at_this_table))
        last = next((it.bidder for it in entries if not it.is_struck), self.table.seats[0])
        return self.table.first_from(last, playing)

    @cached_property
    def balances(self) -> Balances:
        """Of those at the table, clockwise, and then of all others who owe or are owed."""
        seated = {self.names[player]: 0 for player in self.table.seats}
        return seated | {name: cents for name, cents in self.register.balances().items() if cents}

    def _copy(self) -> "Books":
        books = Books()
        for name in vars(books):  # which leaves out what is cached
            part = getattr(self, name)
            setattr(books, name, part.copy() if isinstance(part, Register) else copy(part))
        return books

    def _apply(self, line: Line, is_undone: bool) -> None:
        """Whatever is impossible is found before anything changes."""
        number = len(self.lines)
        match record := line.record:
            case Entry():
                self._enter(number, record)
            case Correction(amended, entry):
                if amended not in self.results:
                    raise Impossible("line")
                self._enter(amended, entry)
            case Transfer(_, table, payer, payee):
                self.accounts[number] = self._accounts_of(table, payer, payee)
                self.transfers[number] = record
                self._post(number, 1)
            case Opening(table, who):
                self.accounts[number] = self._accounts_of(table, who)
                self.openings[number] = record
                self.register.cents[self.accounts[number][0]] += record.cents
            case Undoing(undone):
                self._undo(undone)
            case Settings():
                self.settings = record
            case Dealt():
                self._deal(record, line.when)
            case PastTable(table):
                if table in self.tables:
                    raise Impossible("table")
                self._keep(Table(Seating(table), number))
            case Named():
                self._name(record)
            case Seating(table, order, away):
                self._keep(self._table(table, *order, *away)._replace(seating=record))
            case Handover() | Merger():
                if not is_undone:
                    self._rename(record)
                self.renamings[number] = record
            case Closing(season):
                if season != len(self.closings) + 1:
                    raise Impossible("season")
                self.closings.append(number)

    def _table(self, number: int, *places: int) -> Table:
        """That table, which must have these places."""
        if number not in self.tables:
            raise Impossible("table")
        if max(places, default=-1) >= len(self.tables[number].accounts):
            raise Impossible("seat")
        return self.tables[number]

    def _keep(self, table: Table) -> None:
        self.tables[table.number] = table
        if table.number == self.table.number:
            self.table = table

    def _accounts_of(self, table: int, *whose: Who) -> tuple[int, ...]:
        places = [who for who in whose if isinstance(who, int)]
        seated = self._table(table, *places).accounts if places else ()
        return tuple(self.register.open(it) if isinstance(it, str) else seated[it] for it in whose)

    def _enter(self, line: int, entry: Entry) -> None:
        table, old = self._table(entry.table), self.results.get(line)
        accounts = table.accounts
        if old and old.table == entry.table:  # a seat may have changed hands since
            accounts = self.accounts[line] + accounts[len(self.accounts[line]) :]
        if max(*entry.playing, len(entry.numbers) - 1) >= len(accounts):
            raise Impossible("seat")
        if entry.deal > len(table.deals):
            raise Impossible("deal")
        if old:
            self._post(line, -1)
        if not old or (old.table, old.gains()) != (entry.table, entry.gains()):
            self.last_changed[line] = len(self.lines)
        self.results[line], self.accounts[line] = entry, accounts
        self._post(line, 1)

    def _post(self, line: int, sign: int) -> None:
        """Add a result or a transfer to its accounts, or with -1 take it out."""
        if transfer := self.transfers.get(line):
            gains = {0: transfer.payers_gain, 1: -transfer.payers_gain}
        else:
            gains = self.results[line].gains()
        accounts, cents = self.accounts[line], self.register.cents
        for place, gain in gains.items():
            cents[accounts[place]] += sign * gain

    def _undo(self, line: int) -> None:
        if line in self.results:
            self._post(line, -1)
            del self.results[line], self.last_changed[line]
        elif line in self.transfers:
            self._post(line, -1)
            del self.transfers[line]
        elif line in self.renamings:
            del self.renamings[line]
        elif self.closings[-1:] == [line]:
            self.closings.pop()
        else:
            raise Impossible("line")

    def _deal(self, dealt: Dealt, when: datetime | None) -> None:
        table = self.tables.get(dealt.table, Table(Seating(dealt.table), len(self.lines)))
        deals = table.deals
        if dealt.deal > len(deals) + 1:
            raise Impossible("deal")
        if dealt.deal > len(deals):
            deals = (*deals, Deal(dealt.fingerprint, dealt.players, when))
        accounts = table.accounts[: dealt.seats]
        away = table.seating.away.intersection(range(len(accounts)))
        order = tuple(place for place in table.seating.order if place < len(accounts))
        seating = Seating(dealt.table, order, away)
        self.table = Table(seating, table.first_line, accounts, deals, dealt.deal)
        self._keep(self.table)

    def _name(self, named: Named) -> None:
        table = self._table(named.table, named.player - 1)
        if named.player < len(table.accounts):
            self.register.rename(table.accounts[named.player], named.name)
        else:
            self._keep(table._replace(accounts=(*table.accounts, self.register.open(named.name))))

    def _rename(self, record: Handover | Merger) -> None:
        if isinstance(record, Merger):
            self.register.merge(record.old, record.new)
            return
        table = self._table(record.table, record.player)
        accounts = list(table.accounts)
        accounts[record.player] = self.register.open(record.name)
        self._keep(table._replace(accounts=tuple(accounts)))
