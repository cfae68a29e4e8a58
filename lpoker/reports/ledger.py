"""The results since BEGIN, everyone's balance, and the payments that would square them."""

from collections import Counter

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.debts import payments_due
from lpoker.accounts.records import TransferKind
from lpoker.reports import wording
from lpoker.reports.document import Document, document
from lpoker.reports.spreadsheet import Amount, text_cell
from lpoker.reports.wording import amounts_section, day_words, iso_day, lines_section

_CSV_KINDS = {"payment": "paid", "debt": "debt", "write-off": "written off"}


def _transfers_since_begin(books: Books) -> list[int]:
    return [line for line in books.transfers if line > books.table.first_line]


def _gains(books: Books, line: int) -> Balances:
    names = books.names_in(line)
    return {names[player]: cents for player, cents in books.results[line].gains().items()}


def _brought_forward(books: Books) -> Balances:
    """The part of each balance that the results and transfers since BEGIN do not explain."""
    rest = Counter(books.balances)
    for line in books.at_this_table:
        rest.subtract(_gains(books, line))
    for line in _transfers_since_begin(books):
        (payer, payee), cents = books.names_in(line), books.transfers[line].payers_gain
        rest[payer] -= cents
        rest[payee] += cents
    return {name: cents for name, cents in rest.items() if cents}


def settlement(books: Books) -> Document:
    transfers = [
        f"{day_words(books, line)}  {wording.what_line_says(books, line)}"
        for line in _transfers_since_begin(books)
    ]
    due = wording.payment_lines(books)
    sections = (
        amounts_section(books, "Brought forward", _brought_forward(books)),
        lines_section("Payments and debts", transfers),
        amounts_section(books, "Balances", books.balances),
        lines_section("To settle up", due),
    )
    return document("SETTLE", "Settling up", sections, due)


def result_lines(books: Books) -> list[str]:
    row = "{:7}{:26}{:12}{:>5}{:>9}{:>14}".format
    lines = [row("GAME", "BIDDER", "BID", "FOUND", "PLAYERS", "FOR BIDDER")]
    for line in books.at_this_table:
        entry = books.results[line]
        what = wording.game_label(books, entry), books.names_in(line)[entry.bidder], str(entry.bid)
        found = entry.total if entry.verdict is None else ""
        lines.append(row(*what, found, len(entry.playing), wording.bidders_gain(books, entry)))
    return lines


def result_as_json(books: Books, line: int) -> dict[str, object]:
    entry = books.results[line]
    return {
        "date": iso_day(books, line),
        "deal": entry.deal,
        "game": entry.game,
        "bidder": books.names_in(line)[entry.bidder],
        "count": entry.bid.count,
        "digit": entry.bid.digit,
        "total": entry.total if entry.verdict is None else None,
        "made": entry.made,
        "stake": entry.stake,
        "times": entry.times,
        "struck": entry.is_struck,
        "gains": _gains(books, line),
    }


def payments_as_json(books: Books) -> list[dict[str, object]]:
    return [{"from": it.payer, "to": it.payee, "cents": it.cents} for it in payments_due(books)]


def as_json(books: Books) -> dict[str, object]:
    def transfers(kind: TransferKind) -> list[dict[str, object]]:
        return [
            {"date": iso_day(books, line)}
            | dict(zip(("from", "to"), books.names_in(line), strict=True))
            | {"cents": it.cents, "note": it.note}
            for line, it in books.transfers.items()
            if it.kind == kind
        ]

    return {
        "balances": books.balances,
        "payments": payments_as_json(books),
        "results": [result_as_json(books, line) for line in books.at_this_table],
        "left_behind": {},  # a documented member, though every debt is in the balances
        "paid": transfers("payment"),
        "debts": transfers("debt"),
        "written_off": transfers("write-off"),
    }


def as_rows(books: Books) -> list[list[object]]:
    facts = ("deal", "game", "count", "digit", "found", "players")
    rows: list[list[object]] = [["kind", "name", "dollars", "to", *facts, "date", "note"]]

    def add(kind: str, name: str, cents: int, to: str = "", *more: object, line: int = 0) -> None:
        day, transfer = day_words(books, line) if line else "", books.transfers.get(line)
        what = kind, text_cell(name), Amount(cents), text_cell(to)
        note = text_cell(transfer.note) if transfer else ""
        rows.append([*what, *(more or [""] * len(facts)), day, note])

    for line in books.at_this_table:
        it = books.results[line]
        kind, bidder = "struck" if it.is_struck else "result", books.names_in(line)[it.bidder]
        found = it.total if it.verdict is None else ""
        figures = it.deal, it.game, it.bid.count, it.bid.digit, found, len(it.playing)
        add(kind, bidder, it.gains()[it.bidder], "", *figures, line=line)
    for name, cents in books.balances.items():
        add("balance", name, cents)
    for payer, payee, cents in payments_due(books):
        add("payment", payer, cents, payee)
    for line, transfer in books.transfers.items():
        payer, payee = books.names_in(line)
        add(_CSV_KINDS[transfer.kind], payer, transfer.cents, payee, line=line)
    return rows
