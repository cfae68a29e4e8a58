"""A club's books: every line that was ever written, and how things stand after them.

A person is known by their name, in any letter case. A winner's balance is positive.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property

from lpoker.accounts.records import (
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
from lpoker.accounts.table import Deal, Table
from lpoker.game import Game, fingerprint

Balances = dict[str, int]


class Impossible(ValueError):
    """The record speaks of something that the books do not have."""


class Books:
    """`after` gives new books, and leaves these as they are."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.tables: dict[int, Table] = {}
        self.table = Table(Seating(0), 0)  # the one in play
        self.results: dict[int, Entry] = {}  # by their lines, as last corrected
        self.payments: dict[int, Payment] = {}
        self.openings: list[Opening] = []
        self.closings: list[int] = []  # the line that closed each season

    def after(self, records: Iterable[Record], when: datetime | None = None) -> "Books":
        return self.after_lines(Line(when, record) for record in records)

    def after_lines(self, lines: Iterable[Line]) -> "Books":
        books = Books()
        books.lines, books.tables, books.table = self.lines.copy(), self.tables.copy(), self.table
        books.results, books.payments = self.results.copy(), self.payments.copy()
        books.openings, books.closings = self.openings.copy(), self.closings.copy()
        for line in lines:
            books.lines.append(line)
            books._apply(line)
        return books

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Everyone's name as it was last spelt, by its lower case."""
        others = [it.who for it in self.openings if isinstance(it.who, str)]
        others += [
            who
            for it in self.payments.values()
            for who in (it.payer, it.payee)
            if isinstance(who, str)
        ]
        seated = [name for table in (*self.tables.values(), self.table) for name in table.names]
        return {name.lower(): name for name in (*others, *seated)}

    def name_of(self, table: int, who: Who) -> str:
        return self.spellings[self.tables[table].name_of(who).lower()]

    @cached_property
    def at_this_table(self) -> list[int]:
        """The lines of its results."""
        number = self.table.number
        return [line for line, entry in self.results.items() if entry.table == number]

    @cached_property
    def played(self) -> dict[int, int]:
        """For each game of this deal that has a result which counts, the line of its last."""
        entries = ((line, self.results[line]) for line in self.at_this_table)
        deal = self.table.deal
        return {it.game: line for line, it in entries if it.deal == deal and not it.is_struck}

    def leader(self, playing: Sequence[int]) -> int:
        entries = (self.results[line] for line in reversed(self.at_this_table))
        last = next((it.bidder for it in entries if not it.is_struck), self.table.seats[0])
        return self.table.first_from(last, playing)

    @cached_property
    def balances(self) -> Balances:
        """Of those at the table, in the order of their seats, then of others with money on it."""
        seated = {self.table.names[player]: 0 for player in self.table.seats}
        return seated | self._owed(is_this_account=True)

    @cached_property
    def left_behind(self) -> Balances:
        """What is still owed from tables whose debts were not carried over."""
        return self._owed(is_this_account=False)

    def _owed(self, is_this_account: bool) -> Balances:
        totals: Counter[str] = Counter()
        for number, who, cents in self._amounts():
            table = self.tables[number]
            if (table.account == self.table.account) == is_this_account:
                totals[table.name_of(who).lower()] += cents
        return {self.spellings[name]: cents for name, cents in totals.items() if cents}

    def _amounts(self) -> Iterator[tuple[int, Who, int]]:
        yield from self.openings
        for number, table in self.tables.items():
            yield from ((number, *gain) for gain in zip(table.names, table.won, strict=True))
        for number, payer, payee, cents in self.payments.values():
            yield from ((number, payer, cents), (number, payee, -cents))

    def new_table(self, game: Game, account: int | None = None) -> list[Record]:
        number = len(self.tables) + 1
        names = (Named(number, player, name) for player, name in enumerate(game.names))
        return [_dealt(game, number, 1, account or number), *names]

    def next_deal(self, game: Game) -> Dealt:
        return _dealt(game, self.table.number, len(self.table.deals) + 1, self.table.account)

    def catching_up_with(self, game: Game) -> list[Record]:
        """What makes this the deal in play. The 1988 program may have begun or changed it, or
        the host may have brought it back from its backup."""
        places = (
            (table, number, deal)
            for table in (self.table, *reversed(self.tables.values()))
            for number, deal in reversed(list(enumerate(table.deals, 1)))
        )
        table, number, deal = next((it for it in places if it[2].is_of(game)), (None, 0, None))
        if not (table and deal):
            return self.new_table(game)
        if len(table.names) > len(game.players):  # ADD would give a newcomer another's place
            return self.new_table(game, table.account)
        records: list[Record] = []
        if (table.number, number) != (self.table.number, self.table.deal):
            records += [Dealt(table.number, number, table.account, deal.fingerprint, deal.players)]
        for player, name in enumerate(game.names):
            if table.names[player : player + 1] != (name,):
                records.append(Named(table.number, player, name))
        return records

    def _apply(self, line: Line) -> None:
        number = len(self.lines)
        match record := line.record:
            case Entry():
                self._enter(number, record)
            case Correction(amended, entry) if amended in self.results:
                self._add_gains(self.results[amended], -1)
                self._enter(amended, entry)
            case Undoing(undone) if undone in self.results:
                self._add_gains(self.results.pop(undone), -1)
            case Undoing(undone) if undone in self.payments:
                del self.payments[undone]
            case Payment(at, payer, payee):
                self._table(at, payer, payee)
                self.payments[number] = record
            case Opening(at, who):
                self._table(at, who)
                self.openings.append(record)
            case Dealt():
                self._deal(record, line.when)
            case Named():
                self._name(record)
            case Seating(at, order, away):
                self._keep(self._table(at, *order, *away)._replace(seating=record))
            case BroughtForward(at):
                account = self._table(at).account
                for table in list(self.tables.values()):
                    self._keep(table._replace(account=account))
            case Merger():
                self._merge(record)
            case Closing(season) if season == len(self.closings) + 1:
                self.closings.append(number)
            case _:
                raise Impossible

    def _table(self, number: int, *whose: Who) -> Table:
        """It must be there, and so must these players."""
        table = self.tables.get(number)
        if not table or any(isinstance(it, int) and it >= len(table.names) for it in whose):
            raise Impossible
        return table

    def _keep(self, table: Table) -> None:
        self.tables[table.number] = table
        if table.number == self.table.number:
            self.table = table

    def _enter(self, line: int, entry: Entry) -> None:
        table = self._table(entry.table, max(entry.playing), len(entry.numbers) - 1)
        if entry.deal > len(table.deals):
            raise Impossible
        self.results[line] = entry
        self._add_gains(entry, 1)

    def _add_gains(self, entry: Entry, sign: int) -> None:
        table = self.tables[entry.table]
        won = list(table.won)
        for player, cents in entry.gains().items():
            won[player] += sign * cents
        self._keep(table._replace(won=tuple(won)))

    def _deal(self, dealt: Dealt, when: datetime | None) -> None:
        table = self.tables.get(dealt.table, Table(Seating(len(self.tables) + 1), dealt.account))
        if table.number != dealt.table or dealt.deal > len(table.deals) + 1:
            raise Impossible
        deals = (*table.deals, Deal(dealt.fingerprint, dealt.players, when))
        self.table = table._replace(deals=deals[: max(dealt.deal, len(deals) - 1)], deal=dealt.deal)
        self._keep(self.table)

    def _name(self, named: Named) -> None:
        table = self._table(named.table, named.player - 1)
        names = (*table.names[: named.player], named.name, *table.names[named.player + 1 :])
        self._keep(table._replace(names=names, won=(*table.won, 0)[: len(names)]))

    def _merge(self, merger: Merger) -> None:
        def merged(who: Who) -> Who:
            return merger.new if isinstance(who, str) and who.lower() == merger.old.lower() else who

        for table in list(self.tables.values()):
            self._keep(table._replace(names=tuple(str(merged(name)) for name in table.names)))
        self.openings = [it._replace(who=merged(it.who)) for it in self.openings]
        for line, it in self.payments.items():
            self.payments[line] = it._replace(payer=merged(it.payer), payee=merged(it.payee))


def _dealt(game: Game, table: int, deal: int, account: int) -> Dealt:
    return Dealt(table, deal, account, fingerprint(game, len(game.players)), len(game.players))
