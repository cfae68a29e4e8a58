"""The people in the books, and which of their names may be one person's."""

from collections.abc import Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import has_entries
from lpoker.accounts.records import Merger
from shared.errors import Refused


def everyone(books: Books) -> list[str]:
    """From the latest table back, each clockwise, and then those who are only in its entries."""
    tables = (books.table, *reversed(books.tables.values()))
    accounts = [table.accounts[player] for table in tables for player in table.seats]
    lines = (*books.results, *books.transfers, *books.openings)
    for lineup in dict.fromkeys(map(books.accounts.__getitem__, lines)):
        accounts += lineup
    return list(dict.fromkeys(map(books.register.name_of, accounts)))


def as_known(books: Books, names: Sequence[str]) -> list[str]:
    """The names, each spelt as in the books if it is there in any letter case."""
    known = {name.lower(): name for name in everyone(books)}
    return [known.get(name.lower(), name) for name in names]


def has_money(books: Books, name: str, besides: int | None = None) -> bool:
    """Whether anything is booked to this person, in any account but that one."""
    accounts = range(len(books.register.cents))
    theirs = {it for it in accounts if books.register.name_of(it) == name and it != besides}
    return has_entries(books, theirs)


def companions(books: Books, name: str) -> set[str]:
    """This person and all who have sat at a table with them, and so are other people."""
    lineups = {table.accounts for table in books.tables.values()}
    lineups.update(books.accounts[line] for line in books.results)
    groups = (set(map(books.register.name_of, lineup)) for lineup in lineups)
    return {name}.union(*(group for group in groups if name in group))


def merger(books: Books, old: str, new: str) -> Merger:
    if old.lower() == new.lower():
        raise Refused("That is one name already.")
    if new in companions(books, old):
        both = f"{old.strip()} and {new.strip()}"
        raise Refused(f"{both} sat at one table, so they are two people.")
    return Merger(old, new)
