"""One person's balance, explained line by line."""

from collections.abc import Iterator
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
    gains = dict(_gains(books, name))
    lines = sorted(gains, key=lambda line: (books.day_of(line) or date.min, line))
    amounts = [gains[line] for line in lines]
    return list(map(Item, lines, amounts, accumulate(amounts)))


def _gains(books: Books, name: str) -> Iterator[tuple[int, int]]:
    register = books.register
    theirs = {it for it in range(len(register.cents)) if register.name_of(it) == name}
    for line, opening in books.openings.items():
        if books.accounts[line][0] in theirs:
            yield line, opening.cents
    for line, entry in books.results.items():
        accounts = books.accounts[line]
        places = [place for place in entry.playing if accounts[place] in theirs]
        if places and not entry.is_struck:
            yield line, sum(map(entry.gains().__getitem__, places))
    for line, transfer in books.transfers.items():
        is_payer, is_payee = (account in theirs for account in books.accounts[line])
        if is_payer != is_payee:
            yield line, transfer.payers_gain if is_payer else -transfer.payers_gain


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
