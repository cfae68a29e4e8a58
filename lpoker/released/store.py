"""The store's methods from when its ledger was one table's. They work on today's books."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from lpoker.accounts.books import Books
from lpoker.accounts.debts import debts_in
from lpoker.accounts.records import Correction, Entry, Record, Seating, Undoing
from lpoker.accounts.table import Table
from lpoker.game import Game
from lpoker.house_rules import HouseRules
from lpoker.released.ledger import Ledger, Result


class FullResult(Result):
    """A Result whose sums are right when somebody sat out, or a house rule applied."""

    entry: Entry

    @classmethod
    def of(cls, entry: Entry) -> Result:
        players = max(len(entry.numbers), max(entry.playing) + 1)
        result = cls(entry.game, players, entry.bidder, entry.bid, entry.total, entry.stake)
        result.entry = entry
        return result

    def counts(self, deal: Game) -> list[int]:
        counts = enumerate(super().counts(deal))
        return [count * (player in self.entry.playing) for player, count in counts]

    def gains(self) -> list[int]:
        gains = self.entry.gains()
        return [gains.get(player, 0) for player in range(self.players)]


@dataclass(frozen=True)
class TablesBooks:
    """The table in play. A program changes it with dataclasses.replace."""

    entries: tuple[Entry, ...]
    deal: int
    order: tuple[int, ...]
    away: frozenset[int]
    rules: HouseRules
    whole: Books

    @classmethod
    def of(cls, books: Books) -> "TablesBooks":
        entries = tuple(books.results[line] for line in books.at_this_table)
        _, order, away, rules = books.table.seating
        return cls(entries, books.table.deal, order, away, rules, books)

    @property
    def current(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.deal == self.deal and not entry.is_struck]

    def seats(self, players: int) -> list[int]:
        return [player for player in self._table().seats if player < players]

    def playing(self, players: int) -> tuple[int, ...]:
        return tuple(player for player in self.seats(players) if player not in self.away)

    def leader(self, playing: Sequence[int], players: int) -> int:
        return self._changed().leader(playing)

    def seated(self, player: int, seat: int, players: int) -> "TablesBooks":
        return replace(self, order=self._table().seated(player, seat).order)

    def balances(self, names: Sequence[str]) -> dict[str, int]:
        renamed = dict(zip(self.whole.table.names, names, strict=False))
        return {renamed.get(name, name): it for name, it in self._changed().balances.items()}

    def debts(self, names: Sequence[str]) -> list[tuple[str, str, int]]:
        return [debt[:3] for debt in debts_in(self.balances(names))]

    def changes(self) -> Iterator[Record]:
        books = self.whole
        seating = Seating(books.table.number, self.order, self.away, self.rules)
        if seating != books.table.seating:
            yield seating
        for line, entry in zip_longest(books.at_this_table, self.entries):
            if not entry:
                yield Undoing(line)
            elif not line:
                yield entry.counted()
            elif entry != books.results[line]:
                yield Correction(line, entry.counted())

    def _changed(self) -> Books:
        return self.whole.after(self.changes())

    def _table(self) -> Table:
        return self._changed().table


class OneDealsLedger(ABC):
    @abstractmethod
    def open_books(self, game: Game | None = None) -> tuple[Books, str]: ...

    @abstractmethod
    def book(
        self, change: Callable[[Books], Sequence[Record]], game: Game | None = None
    ) -> tuple[Books, str]: ...

    def books(self, game: Game) -> tuple[TablesBooks, str]:
        books, warning = self.open_books()
        return TablesBooks.of(books.after(books.catching_up_with(game))), warning

    def change_books(
        self, game: Game, change: Callable[[TablesBooks], TablesBooks]
    ) -> tuple[TablesBooks, str]:
        books, note = self.book(lambda books: list(change(TablesBooks.of(books)).changes()), game)
        return TablesBooks.of(books), note

    def ledger(self, game: Game) -> Ledger:
        books, warning = self.books(game)
        return Ledger(list(map(FullResult.of, books.current)), warning)

    def change_ledger(self, game: Game, change: Callable[[list[Result]], list[Result]]) -> Ledger:
        def change_results(books: TablesBooks) -> TablesBooks:
            results = change(list(map(FullResult.of, books.current)))
            others = [it for it in books.entries if it.deal != books.deal or it.is_struck]
            entries = (_entry_of(result, game, books.whole.table) for result in results)
            return replace(books, entries=(*others, *entries))

        books, note = self.change_books(game, change_results)
        return Ledger(list(map(FullResult.of, books.current)), note)


def _entry_of(result: Result, game: Game, table: Table) -> Entry:
    if isinstance(result, FullResult) and hasattr(result, "entry"):  # _replace leaves it behind
        return result.entry
    played, players, bidder, bid, total, stake = result
    numbers, playing = game.numbers_in(played)[:players], tuple(range(players))
    return Entry(table.number, table.deal, played, numbers, playing, bidder, bid, total, stake)
