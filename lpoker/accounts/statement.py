"""This table's books in words: for the screen's narrow columns, for paper, and for programs."""

import re
from collections import Counter
from collections.abc import Sequence

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.debts import Debt, all_debts, debts_in
from lpoker.accounts.records import Entry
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
    takers = Counter(form for own in options for form in set(own))
    return [next((form for form in own if takers[form] == 1), own[-1]) for own in options]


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


def receipt(books: Books, debt: Debt) -> str:
    """For a payment that is about to be booked."""
    owed = -(books.left_behind if debt.is_left_behind else books.balances).get(debt.payer, 0)
    excess = f", though owing {dollars(max(0, owed))}" * (debt.cents > owed)
    return f"Recorded: {sentence(debt, 'paid')}{excess}."


def payment_lines(books: Books) -> list[str]:
    lines = list(map(sentence, debts_in(books.balances)))
    if earlier := debts_in(books.left_behind):
        lines += ["From earlier deals:", *map(sentence, earlier)]
    return lines or ["Nobody owes anything."]


def brought_forward(books: Books) -> Balances:
    """The part of each balance that this table's results and payments do not explain."""
    rest = Counter(books.balances)
    rest.subtract(dict(zip(books.table.names, books.table.won, strict=True)))
    for payer, payee, cents, _ in (paid(books, line) for line in _paid_here(books)):
        rest.update({payer: -cents})
        rest.update({payee: cents})
    return {name: cents for name, cents in rest.items() if cents}


def _paid_here(books: Books) -> list[int]:
    return [line for line, it in books.payments.items() if it.table == books.table.number]


def settlement(books: Books) -> list[str]:
    from lpoker.accounts.season import NO_DATE

    def amounts(balances: Balances) -> list[str]:
        return [f"{name + ' ':.<28}{dollars(it, signed=True):>14}" for name, it in balances.items()]

    made = [
        f"{day_of(books, line) or NO_DATE}  {sentence(paid(books, line), 'paid')}"
        for line in _paid_here(books)
    ]
    parts = {
        "BROUGHT FORWARD": amounts(brought_forward(books)),
        "PAID": made,
        "BALANCES": amounts(books.balances),
        "PAYMENTS" + " STILL DUE" * bool(made): payment_lines(books),
    }
    return [line for title, lines in parts.items() if lines for line in ("", title, *lines)][1:]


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
    from lpoker.accounts.season import NO_DATE

    facts = ("deal", "game", "count", "digit", "found", "players")
    rows: list[list[object]] = [["kind", "name", "dollars", "to", *facts, "date"]]

    def add(kind: str, name: str, cents: int, to: str = "", *more: object, line: int = 0) -> None:
        day = (day_of(books, line) or NO_DATE) if line else ""
        what = kind, text_cell(name), dollar_cell(cents), text_cell(to)
        rows.append([*what, *(more or [""] * len(facts)), day])

    for line in books.at_this_table:
        it = books.results[line]
        kind, bidder = "struck" if it.is_struck else "result", books.table.names[it.bidder]
        figures = it.deal, it.game, it.bid.count, it.bid.digit, it.total, len(it.playing)
        add(kind, bidder, it.gains()[it.bidder], "", *figures, line=line)
    for name, cents in books.balances.items():
        add("balance", name, cents)
    for payer, payee, cents, is_left_behind in all_debts(books):
        add("left behind" if is_left_behind else "payment", payer, cents, payee)
    for line in books.payments:
        payer, payee, cents, _ = paid(books, line)
        add("paid", payer, cents, payee, line=line)
    return rows
