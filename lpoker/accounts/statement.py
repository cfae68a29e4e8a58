"""This table's books in words: for the screen's narrow columns, for paper, and for programs."""

import re
from collections.abc import Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.debts import Debt, debts_in
from lpoker.accounts.records import Entry
from lpoker.accounts.season import NO_DATE
from shared.money import dollars

# What a spreadsheet would run as a formula, or take for a number, a date or a truth.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)


def short_names(names: Sequence[str], width: int) -> list[str]:
    """No wider than this, and still told apart."""

    def forms(place: int, name: str) -> tuple[str, str, str]:
        *firsts, last = name.split() or [name]
        initials = "".join(f"{word[0]}." for word in firsts)
        return (
            name.strip()[:width],
            f"{initials}{last}"[:width],
            f"{name.strip()[: width - 3]}#{place}",
        )

    options = [forms(place, name) for place, name in enumerate(names, 1)]
    return [
        next((form for form in own if sum(form in other for other in options) == 1), own[-1])
        for own in options
    ]


def game_label(entry: Entry, books: Books) -> str:
    return books.tables[entry.table].label(entry.deal, entry.game)


def bidders_gain(entry: Entry) -> str:
    return "struck out" if entry.is_struck else dollars(entry.gains()[entry.bidder], signed=True)


def day_of(books: Books, line: int) -> str | None:
    when = books.lines[line - 1].when
    return str(when.date()) if when else None


def paid(books: Books, line: int) -> Debt:
    table, payer, payee, cents = books.payments[line]
    return Debt(books.name_of(table, payer), books.name_of(table, payee), cents)


def sentence(debt: Debt, verb: str = "pays") -> str:
    return f"{debt.payer.strip()} {verb} {debt.payee.strip()} {dollars(debt.cents)}"


def payment_lines(books: Books) -> list[str]:
    lines = list(map(sentence, debts_in(books.balances)))
    if earlier := debts_in(books.left_behind):
        lines += ["From earlier deals:", *map(sentence, earlier)]
    return lines or ["Nobody owes anything."]


def settlement(books: Books) -> list[str]:
    lines = ["BALANCES"]
    for name, cents in books.balances.items():
        lines.append(f"{name + ' ':.<28}{dollars(cents, signed=True):>14}")
    made = [
        f"{day_of(books, line) or NO_DATE}  {sentence(paid(books, line), 'paid')}"
        for line, payment in books.payments.items()
        if payment.table == books.table.number
    ]
    return [*lines, "", "PAYMENTS", *payment_lines(books), *(["", "PAID", *made] if made else [])]


def result_lines(books: Books) -> list[str]:
    lines = [f"{'GAME':7}{'BIDDER':26}{'BID':12}{'FOUND':>5}{'PLAYERS':>9}{'FOR BIDDER':>14}"]
    for entry in map(books.results.__getitem__, books.at_this_table):
        what = f"{game_label(entry, books):7}{books.table.names[entry.bidder]:26}{entry.bid!s:12}"
        lines.append(f"{what}{entry.total:5}{len(entry.playing):9}{bidders_gain(entry):>14}")
    return lines


def as_json(books: Books) -> dict[str, object]:
    def result(line: int) -> dict[str, object]:
        entry, names = books.results[line], books.table.names
        return {
            "date": day_of(books, line),
            "deal": entry.deal,
            "game": entry.game,
            "bidder": names[entry.bidder],
            "count": entry.bid.count,
            "digit": entry.bid.digit,
            "total": entry.total,
            "made": entry.made,
            "stake": entry.stake,
            "times": entry.times,
            "struck": entry.is_struck,
            "gains": {names[player]: cents for player, cents in entry.gains().items()},
        }

    def money(debt: Debt) -> dict[str, object]:
        return {"from": debt.payer, "to": debt.payee, "cents": debt.cents}

    return {
        "balances": books.balances,
        "payments": list(map(money, debts_in(books.balances))),
        "results": list(map(result, books.at_this_table)),
        "left_behind": books.left_behind,
        "paid": [{"date": day_of(books, it), **money(paid(books, it))} for it in books.payments],
    }


def text_cell(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def dollar_cell(cents: int) -> str:
    return dollars(cents).replace("$", "").replace(",", "")


def as_rows(books: Books) -> list[list[object]]:
    """One table for a spreadsheet, with amounts in dollars."""
    rows: list[list[object]] = [
        ["kind", "name", "dollars", "to", "deal", "game", "count", "digit", "found", "players"]
    ]
    for entry in map(books.results.__getitem__, books.at_this_table):
        kind, gain = "struck" if entry.is_struck else "result", entry.gains()[entry.bidder]
        bidder = text_cell(books.table.names[entry.bidder])
        facts = entry.deal, entry.game, entry.bid.count, entry.bid.digit, entry.total
        rows.append([kind, bidder, dollar_cell(gain), "", *facts, len(entry.playing)])
    rows += [["balance", text_cell(name), dollar_cell(it)] for name, it in books.balances.items()]
    for kind, debts in (
        ("payment", debts_in(books.balances)),
        ("left behind", debts_in(books.left_behind)),
        ("paid", [paid(books, line) for line in books.payments]),
    ):
        rows += [
            [kind, text_cell(it.payer), dollar_cell(it.cents), text_cell(it.payee)] for it in debts
        ]
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]
