"""New books that go on where full ones stop."""

from collections import Counter

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import new_table
from lpoker.accounts.records import NO_TABLE, Line, Opening
from lpoker.game import Game


def carried_forward(old: Books, game: Game | None) -> Books:
    """The deal in play keeps its results, so that no game is played twice."""
    books = Books()
    if game:
        books = books.after(new_table(books, game.renamed(old.names)))
        lines = [Line(None, old.table.seating._replace(table=1))]
        for line in old.at_this_table:
            entry = old.results[line]
            if entry.deal == old.table.deal and len(old.accounts[line]) <= len(game.players):
                lines.append(Line(old.lines[line - 1].when, entry._replace(table=1, deal=1)))
        books = books.after_lines(lines)
    rest = Counter(old.balances)
    rest.subtract(books.balances)
    openings = [Opening(NO_TABLE, name, cents) for name, cents in rest.items() if cents]
    return books.after([*openings, old.settings])
