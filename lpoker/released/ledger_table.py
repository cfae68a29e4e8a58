"""The first ledger's table: one row for each result of one deal."""

from lpoker.formats import File, books_table, early_ledgers, tables
from lpoker.game import Damaged, Game, fingerprint
from lpoker.released.ledger import Result
from lpoker.released.store import FullResult, TablesBooks

VERSION = 1
_LAYOUT = "; ".join(["DEAL C(9)", *(f"{it} N(3,0)" for it in early_ledgers.FIRST_COLUMNS[1:])])


class AnotherDeal(Damaged):
    pass


def encode(game: Game, results: list[Result]) -> bytes:
    rows = [
        (
            *(fingerprint(game, result.players), VERSION, result.game, result.players),
            *(result.bidder + 1, result.bid.count, result.bid.digit, result.total, result.stake),
        )
        for result in results
    ]
    return tables.write(_LAYOUT, rows)


def decode(file: File, game: Game) -> list[Result]:
    """The results of this deal, from a ledger of any version."""
    if books_table.version_of(file) == books_table.VERSION:
        books = books_table.decode(file)[0]
    else:
        books = early_ledgers.books_from(early_ledgers.decode(file, [game]), None)
    caught_up = books.after(books.catching_up_with(game))
    if len(caught_up.tables) > len(books.tables) > 0:
        raise AnotherDeal("belongs to another deal")
    return list(map(FullResult.of, TablesBooks.of(caught_up).current))
