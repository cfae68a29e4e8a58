import shutil
import struct
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from dbfread import DBF

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import new_table, result_of
from lpoker.accounts.debts import Debt, transfer
from lpoker.accounts.people import merger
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
    return result_of(books, game.numbers_in(number), number, bidder, Bid(*bid))._replace(
        stake=stake
    )


def enter(store, number, bidder, bid, stake=25):
    game = store.load().game
    return store.book(lambda books: [entry_for(books, game, number, bidder, bid, stake)])[0]


def pay(store, payer, payee, cents, kind="payment", **details):
    return store.book(lambda it: [transfer(it, kind, Debt(payer, payee, cents), **details)])[0]


def join(store, old, new):
    return store.book(lambda it: [merger(it, old, new)])[0]


def owed(books):
    return {name: cents for name, cents in books.balances.items() if cents}


def store_at(folder, when):
    return Store(folder, clock=lambda: datetime.fromisoformat(when))


def books_in(folder):
    return Store(folder).open_books()


def club(folder):
    """Three Fridays, with José mistyped on the second."""
    shutil.copytree(_club().name, folder, dirs_exist_ok=True)


@cache
def _club():
    folder = Path((kept := TemporaryDirectory()).name)
    chance = Random(4)
    for day, names in (
        ("06", ["Ann", "José", "Cy Young", "Dee"]),
        ("13", ["Ann", "Jose", "Cy Young", "Dee", "Flo"]),
        ("20", ["Ann", "José", "Cy Young", "Flo"]),
    ):
        store = store_at(folder, f"2026-03-{day} 20:00")
        store.begin(deal(names, 8, chance), "dbase")
        for number in range(1, 7):
            bid = len(names) - chance.randrange(2), chance.randrange(10)
            enter(store, number, chance.randrange(len(names)), bid, chance.choice([25, 50, 100]))
    pay(store, "Cy Young", "Ann", 150)
    return kept


def seated(*games):
    """Books in memory, with a table for each game."""
    books = Books()
    for game in games:
        books = books.after(new_table(books, game))
    return books


def after(players, *calls):
    bidding = Bidding(players, 0)
    for call in calls:
        bidding.call(call and Bid(*call))
    return bidding


def resave(path, change=lambda rows: None, code_page=0x57, encoding="cp1252"):
    """As another tool would, with every column as wide text. A row's "*" marks it as deleted."""
    old = DBF(path, raw=True)
    rows = [{name: it.decode("cp437").rstrip() for name, it in row.items()} for row in old]
    rows = change(rows) or rows
    names = [name for name in rows[0] if name != "*"]
    cells = [("*" if "*" in row else " ", *(row.get(name, "") for name in names)) for row in rows]
    path.write_bytes(
        table([(name.lower(), "C", 200) for name in names], cells, code_page, encoding)
    )


def spoil(folder, line, **cells):
    resave(folder / "LPOKERLG.DBF", lambda rows: rows[line - 1].update(cells))
