"""The books of a very old club: 10,000 results among 20 players, over 500 evenings or in one."""

import tempfile
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import new_table, next_deal
from lpoker.accounts.debts import Debt, transfer
from lpoker.accounts.records import Entry
from lpoker.bidding import Bid
from lpoker.cli import PROGRAM
from lpoker.game import MOST_GAMES, MOST_PLAYERS, deal
from lpoker.store import Store
from lpoker.store.folder import LEDGER_FILE
from lpoker.store.formats import DBASE, books_table
from shared.runner.options import display_from
from shared.runner.program import Context
from shared.screen import keys
from shared.terminals.headless import HeadlessTerminal

from report import Report

RESULTS = 10_000
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
MOVES = [keys.UP] * 30 + [keys.PAGE_UP, keys.HOME, keys.PAGE_DOWN, keys.END] * 5
SCREENS = {
    "final bids": ["f"],
    "ledger": ["l"],
    "settling up": ["l", keys.TAB],
    "a statement": ["l", keys.TAB, keys.TAB, keys.ENTER],
    "the history": ["l", keys.LEFT],
    "season": ["w"],
}


def fill(folder: Path, is_one_table: bool) -> None:
    chance, books, when = Random(1), Books(), datetime(2016, 1, 1, 20)
    for week in range(RESULTS // MOST_GAMES):
        game, everyone = deal(NAMES, MOST_GAMES, chance), tuple(range(MOST_PLAYERS))
        dealt = [next_deal(books, game)] if week and is_one_table else new_table(books, game)
        books = books.after(dealt, when := when + timedelta(days=7))
        results = [
            Entry(
                *(books.table.number, books.table.deal, number, game.numbers_in(number), everyone),
                *(
                    chance.choice(everyone),
                    Bid(chance.randint(14, 20), chance.randrange(10)),
                    0,
                    25,
                ),
            ).counted()
            for number in range(1, MOST_GAMES + 1)
        ]
        books = books.after(results, when)
    Store(folder).begin(game, DBASE)
    (folder / LEDGER_FILE).write_bytes(books_table.encode(books))


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def key_times(folder: Path, opening: list[str], timed: list[str]) -> list[float]:
    """From each key to the program's wait for the next."""
    stamps = []

    def inputs() -> Iterator[str]:
        yield from opening
        for key in (*timed, keys.ESCAPE):
            stamps.append(perf_counter())
            yield key
        yield from (keys.ESCAPE, "q")

    options = PROGRAM.parse(["--dir", str(folder)])
    PROGRAM.play(Context.start(HeadlessTerminal(inputs(), display_from(options)), options))
    return [1000 * (end - start) for start, end in pairwise(stamps)]


def measure_in(folder: Path, shape: str, report: Report) -> None:
    store, debt = Store(folder), Debt(NAMES[0], NAMES[1], 1)
    print(f"{shape}: opened, once, in {milliseconds(store.open_books):.0f} ms")
    saves = [
        milliseconds(lambda: store.book(lambda it: [transfer(it, "payment", debt)]))
        for _ in range(9)
    ]
    report.at_most(f"{shape}: a save, median ms", median(saves), 100)
    for screen, opening in SCREENS.items():
        slowest = sorted(key_times(folder, opening, MOVES))[-3]
        report.at_most(f"{shape}: a key in {screen}, 95th percentile ms", slowest, 16)
    struck = median(key_times(folder, ["l"], ["x"] * 6))
    report.at_most(f"{shape}: X in the ledger, saved and redrawn, ms", struck, 100)


def measure(report: Report) -> None:
    for shape, is_one_table in (("500 tables", False), ("One table", True)):
        with tempfile.TemporaryDirectory() as name:
            fill(Path(name), is_one_table)
            measure_in(Path(name), shape, report)
