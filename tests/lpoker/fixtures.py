import struct
from datetime import datetime
from pathlib import Path
from random import Random

from lpoker.accounts.books import Books
from lpoker.accounts.debts import debt_paid_by, payment_of
from lpoker.accounts.records import Entry
from lpoker.bidding import Bid, Bidding
from lpoker.game import Game, Player, deal
from lpoker.store import Store

SAMPLES = Path(__file__).parent / "samples"
GAME = Game(
    (
        Player("José", ("00123456", "77712345")),
        Player("  Ann Lee", ("98765432", "17171717")),
        Player("007", ("11111111", "00000007")),
    )
)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def table(columns, rows, code_page=1, encoding="cp437"):
    """A dBase table as another tool might write it. A row starts with its deletion flag."""
    row_length = 1 + sum(width for _, _, width in columns)
    data = struct.pack(
        "<4BIHH17xB2x", 3, 99, 1, 1, len(rows), 33 + 32 * len(columns), row_length, code_page
    )
    for name, kind, width in columns:
        data += struct.pack("<11sc4xB15x", name.encode(), kind.encode(), width)
    data += b"\r"
    for flag, *cells in rows:
        data += flag.encode()
        for cell, (_, kind, width) in zip(cells, columns, strict=True):
            data += (bytes.ljust if kind == "C" else bytes.rjust)(cell.encode(encoding), width)
    return data + b"\x1a"


def entry_for(books, game, number, bidder, bid, stake=25):
    """The result of that game, among all who are at the table."""
    table = books.table
    hands = table.number, table.deal, number, game.numbers_in(number), table.playing
    return Entry(*hands, bidder, Bid(*bid), 0, stake, table.seating.rules).counted()


def enter(store, number, bidder, bid, stake=25):
    game = store.load().game
    return store.book(lambda books: [entry_for(books, game, number, bidder, bid, stake)])[0]


def pay(store, payer, payee, cents):
    return store.book(lambda it: [payment_of(it, debt_paid_by(it, payer, payee, cents))])[0]


def store_at(folder, when):
    return Store(folder, clock=lambda: datetime.fromisoformat(when))


def books_in(folder):
    books, warning = Store(folder).open_books()
    assert not warning
    return books


def club(folder):
    """Three Fridays. The first one's debts are left behind, and the second's are carried over."""
    chance = Random(4)
    for day, names, carry in (
        ("06", ["Ann", "José", "Cy Young", "Dee"], False),
        ("13", ["Ann", "Jose", "Cy Young", "Dee", "Flo"], False),
        ("20", ["Ann", "José", "Cy Young", "Flo"], True),
    ):
        store = store_at(folder, f"2026-03-{day} 20:00")
        store.begin(deal(names, 8, chance), "dbase", carry)
        for number in range(1, 7):
            bid = len(names) - chance.randrange(2), chance.randrange(10)
            enter(store, number, chance.randrange(len(names)), bid, chance.choice([25, 50, 100]))
    pay(store, "Cy Young", "Ann", 150)


def seated(*games):
    """Books in memory, with a table for each game and no debts carried from one to the next."""
    books = Books()
    for game in games:
        books = books.after(books.new_table(game))
    return books


def after(players, *calls):
    bidding = Bidding(players, 0)
    for call in calls:
        bidding.call(call and Bid(*call))
    return bidding
