"""The books' entries, each in a few words."""

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.debts import Debt, payments_due
from lpoker.accounts.records import Entry, Merger
from lpoker.accounts.season import NO_DATE
from lpoker.house_rules import HouseRules
from lpoker.reports.document import Section

REDRAWN = "The list of payments has changed."
_VERBS = {"payment": "paid", "debt": "owes"}


def game_label(books: Books, entry: Entry) -> str:
    return books.tables[entry.table].label(entry.deal, entry.game)


def game_title(books: Books, entry: Entry) -> str:
    return f"Game {game_label(books, entry)}" if entry.deal else "A past game"


def bidders_gain(books: Books, entry: Entry) -> str:
    if entry.is_struck:
        return "struck out"
    return books.money(entry.gains()[entry.bidder], signed=True)


def iso_day(books: Books, line: int) -> str | None:
    day = books.day_of(line)
    return str(day) if day else None


def day_words(books: Books, line: int) -> str:
    return iso_day(books, line) or NO_DATE


def rules_words(rules: HouseRules) -> str:
    words = {"rebid": rules.rebid, "sixes double": rules.sixes}
    steps = str(HouseRules(steps=rules.steps))
    return ", ".join([it for it, is_on in (*words.items(), (steps, steps)) if is_on])


def what_line_says(books: Books, line: int) -> str:
    """For a result, a transfer, an opening balance, a merger or a closing that counts."""
    if entry := books.results.get(line):
        bidder = books.register.name_of(books.accounts[line][entry.bidder]).strip()
        outcome = "struck out" if entry.is_struck else "made" if entry.made else "failed"
        return f"{game_title(books, entry)}: {bidder} bid {entry.bid}, {outcome}"
    if transfer := books.transfers.get(line):
        payer, payee = (name.strip() for name in books.names_in(line))
        amount, note = books.money(transfer.cents), f" ({transfer.note})" if transfer.note else ""
        if transfer.kind == "write-off":
            return f"{payee} wrote off {amount} that {payer} owed{note}"
        return f"{payer} {_VERBS[transfer.kind]} {payee} {amount}{note}"
    if isinstance(merger := books.renamings.get(line), Merger):
        return f"{merger.old.strip()} was joined to {merger.new.strip()}"
    if line in books.closings:
        return f"Season {books.closings.index(line) + 1} was closed"
    return "Brought forward from earlier books"


def receipt(books: Books, line: int) -> str:
    """For a result it has the day and the money too, so that a slip in either is seen."""
    said = what_line_says(books, line)
    if entry := books.results.get(line):
        return f"{said}, {bidders_gain(books, entry)}, {day_words(books, line)}"
    return said


def payment_words(books: Books, debt: Debt) -> str:
    return f"{debt.payer.strip()} pays {debt.payee.strip()} {books.money(debt.cents)}"


def payment_lines(books: Books) -> list[str]:
    return [payment_words(books, it) for it in payments_due(books)] or ["Nobody owes anything."]


def amounts_section(books: Books, heading: str, amounts: Balances) -> Section:
    return Section(heading, [(name, books.money(it, signed=True)) for name, it in amounts.items()])


def lines_section(heading: str, lines: list[str]) -> Section:
    return Section(heading, [(line,) for line in lines])
