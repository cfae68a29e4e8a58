"""An evening's summary, for the group."""

from lpoker.accounts.books import Books
from lpoker.accounts.season import Evening
from lpoker.reports import ledger, wording
from lpoker.reports.document import Document, Section, document
from shared.wording import counted


def as_document(books: Books, evening: Evening) -> Document:
    title = f"Evening of {evening.title}, {counted(evening.games, 'game')}"
    games = [
        (wording.what_line_says(books, line), wording.bidders_gain(books, books.results[line]))
        for line in _counting(books, evening)
    ]
    won, due = wording.amounts_section(books, "Won", evening.winnings), wording.payment_lines(books)
    sections = (
        won,
        Section("Games, and what the bidder won", games),
        wording.lines_section("To settle up now, with all other debts", due),
    )
    in_brief = [title, *(f"{name.strip()} {amount}" for name, amount in won.rows), *due]
    return document(
        f"EVENING-{evening.day}" if evening.day else "EVENING", title, sections, in_brief
    )


def as_json(books: Books, evening: Evening) -> dict[str, object]:
    return {
        "date": evening.day and str(evening.day),
        "winnings": evening.winnings,
        "results": [ledger.result_as_json(books, line) for line in _counting(books, evening)],
        "payments": ledger.payments_as_json(books),
    }


def _counting(books: Books, evening: Evening) -> list[int]:
    return [line for line in evening.lines if not books.results[line].is_struck]
