"""One person's balance, explained line by line."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from lpoker.accounts.books import Books
from lpoker.accounts.debts import payments_due
from lpoker.reports import wording
from lpoker.reports.document import Document, Section, document
from lpoker.reports.spreadsheet import Amount, text_cell


class Item(NamedTuple):
    line: int
    cents: int
    balance: int  # after it


def items_of(books: Books, name: str) -> list[Item]:
    """All that has changed their balance, in order of date."""
    gains = gains_of(books, [name])[name]
    lines = sorted(gains, key=lambda line: (books.day_of(line) or date.min, line))
    amounts = [gains[line] for line in lines]
    return list(map(Item, lines, amounts, accumulate(amounts)))


def gains_of(books: Books, names: Sequence[str]) -> dict[str, dict[int, int]]:
    """For each of these people, the cents that they gained by each line that concerns them."""
    register, gains = books.register, {name: dict[int, int]() for name in names}
    owners = [register.name_of(account) for account in range(len(register.cents))]

    def add(line: int, account: int, cents: int) -> None:
        if (theirs := gains.get(owners[account])) is not None:
            theirs[line] = theirs.get(line, 0) + cents

    for line, opening in books.openings.items():
        add(line, books.accounts[line][0], opening.cents)
    for line, entry in books.results.items():
        if not entry.is_struck:
            accounts, cents = books.accounts[line], entry.gains()
            for place in entry.playing:
                add(line, accounts[place], cents[place])
    for line, transfer in books.transfers.items():
        payer, payee = books.accounts[line]
        if owners[payer] != owners[payee]:
            add(line, payer, transfer.payers_gain)
            add(line, payee, -transfer.payers_gain)
    return gains


def standing(books: Books, name: str) -> str:
    if not (cents := books.balances.get(name, 0)):
        return f"{name.strip()} is square"
    return f"{name.strip()} {'is owed' if cents > 0 else 'owes'} {books.money(abs(cents))}"


def what_item_says(books: Books, item: Item) -> str:
    words, entry = wording.what_line_says(books, item.line), books.results.get(item.line)
    return f"{words}, {entry.times} stakes" if entry and entry.times > 1 else words


def as_document(books: Books, name: str) -> Document:
    rows = [
        (
            f"{wording.day_words(books, item.line)}  {what_item_says(books, item)}",
            *(books.money(cents, signed=True) for cents in (item.cents, item.balance)),
        )
        for item in items_of(books, name)
    ]
    due = [wording.payment_words(books, it) for it in payments_due(books) if name in it[:2]]
    outcome = [f"{standing(books, name)}.", *due]
    sections = (
        Section("Entries, and the balance after each", rows),
        wording.lines_section("Now", outcome),
    )
    return document("STATEMENT", f"Statement for {name.strip()}", sections, outcome)


def as_json(books: Books, name: str) -> dict[str, object]:
    lines = [
        {
            "date": wording.iso_day(books, it.line),
            "what": what_item_says(books, it),
            "cents": it.cents,
        }
        for it in items_of(books, name)
    ]
    return {"name": name, "lines": lines, "balance": books.balances.get(name, 0)}


def as_rows(books: Books, name: str) -> Iterator[list[object]]:
    yield ["date", "what", "dollars", "balance"]
    for item in items_of(books, name):
        words = wording.day_words(books, item.line), text_cell(what_item_says(books, item))
        yield [*words, Amount(item.cents), Amount(item.balance)]
