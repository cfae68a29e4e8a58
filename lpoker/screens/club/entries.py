"""Booking money outside the games: payments, debts, shared bills and write-offs."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from lpoker.accounts.books import Books
from lpoker.accounts.debts import Debt, bill_note, excess_in, is_redrawn, shares_of, transfer
from lpoker.accounts.people import everyone
from lpoker.accounts.records import NOTE_WIDTH, Record, TransferKind, parse_note
from lpoker.reports.wording import REDRAWN, what_line_says
from lpoker.screens.club.game_editor import add_past_game
from lpoker.screens.club.spellings import ask_newcomer
from lpoker.screens.desk import Desk
from lpoker.screens.widgets.asking import ask, choose, confirm
from lpoker.screens.widgets.fields import ask_amount, ask_day
from lpoker.screens.widgets.picking import pick_name, pick_people
from lpoker.store import Changed
from shared.errors import Refused
from shared.wording import counted


def add_an_entry(desk: Desk, books: Books) -> None:
    kinds = {
        "1": ("A payment", _add_payment),
        "2": ("A debt: an opening balance, or dues", _add_debt),
        "3": ("A bill that one paid, and several share", _add_bill),
        "4": ("A past or forgotten game", add_past_game),
    }
    key = choose(desk, "What is to be booked?", {key: it[0] for key, it in kinds.items()}, "Add")
    kinds[key][1](desk, books)


def record_payment(desk: Desk, books: Books, debt: Debt) -> None:
    """All or part of a debt, or with no cents any amount."""
    desk.view.page("A Payment")
    question = f"How much did {debt.payer.strip()} pay {debt.payee.strip()}?"
    paid = debt._replace(cents=ask_amount(desk, books, question, debt.cents))
    excess = excess_in(books, paid)
    if not excess and paid.cents > debt.cents > 0:
        excess = f"The list says {books.money(debt.cents)}"
    if excess:
        confirm(desk, f"{excess}. Was {books.money(paid.cents)} really paid?")
    _book(desk, books, "payment", [paid])


def record_all_paid(desk: Desk, books: Books, debts: Sequence[Debt]) -> None:
    total = books.money(sum(debt.cents for debt in debts))
    confirm(desk, f"Record {counted(len(debts), 'payment')}, {total} in all, as made?")
    _book(desk, books, "payment", debts)


def write_off(desk: Desk, books: Books, debt: Debt) -> None:
    desk.view.page("A Write-Off")
    question = f"How much does {debt.payee.strip()} let {debt.payer.strip()} off?"
    cents = ask_amount(desk, books, question, debt.cents)
    if cents > debt.cents:
        raise Refused(f"That debt is only {books.money(debt.cents)}, so nothing was written off.")
    _book(desk, books, "write-off", [debt._replace(cents=cents)])


def _add_payment(desk: Desk, books: Books) -> None:
    if len(names := everyone(books)) < 2:
        raise Refused("A payment needs two people.")
    desk.view.page("A Payment")
    payer = pick_name(desk, "Who paid?", names)
    payee = pick_name(desk, f"Whom did {payer.strip()} pay?", names)
    _require_two(payer, payee)
    record_payment(desk, books, Debt(payer, payee, 0))


def _add_debt(desk: Desk, books: Books) -> None:
    names, new = everyone(books), partial(ask_newcomer, desk, books)
    desk.view.page("A Debt")
    payer = pick_name(desk, "Who owes?", names, new=new)
    payee = pick_name(desk, f"Whom does {payer.strip()} owe?", names, new=new)
    _require_two(payer, payee)
    cents = ask_amount(desk, books, f"How much does {payer.strip()} owe {payee.strip()}?")
    _book(desk, books, "debt", [Debt(payer, payee, cents)], *_ask_day_and_note(desk))


def _add_bill(desk: Desk, books: Books) -> None:
    names, new = everyone(books), partial(ask_newcomer, desk, books)
    desk.view.page("A Shared Bill")
    buyer = pick_name(desk, "Who paid the bill?", names, new=new)
    cents = ask_amount(desk, books, f"How much did {buyer.strip()} pay in all?")
    present = [books.names[player] for player in books.table.playing]
    people = pick_people(desk, "Who shares it?", [*dict.fromkeys((*names, buyer))], present, new)
    shares, (day, note) = shares_of(buyer, cents, people), _ask_day_and_note(desk)
    _book(desk, books, "debt", shares, day, bill_note(books, note, cents))


def _require_two(payer: str, payee: str) -> None:
    if payer == payee:
        raise Refused(f"That is {payer.strip()} twice, so nothing was booked.")


def _ask_day_and_note(desk: Desk) -> tuple[date | None, str]:
    day = ask_day(desk, "Since when is it owed?", (None, "today"))
    desk.view.clear()
    desk.view.offer([("Enter", "Book it"), ("Esc", "Cancel")])
    return day, ask(desk, 12, "What for?", NOTE_WIDTH, parse_note, left=4)


def _book(
    desk: Desk,
    known: Books,
    kind: TransferKind,
    debts: Sequence[Debt],
    day: date | None = None,
    note: str = "",
) -> None:
    def change(books: Books) -> list[Record]:
        if kind != "debt" and books.balances != known.balances:
            raise Changed("Another copy has changed what is owed. Look at it again")
        return [transfer(books, kind, debt, day, note) for debt in debts]

    if books := desk.files.book(change):
        said = counted(len(debts), kind) if debts[1:] else what_line_says(books, len(books.lines))
        done = f"Recorded: {said}."
        if is_redrawn(known, books):
            done = f"{done} {REDRAWN}" if len(done + REDRAWN) < 78 else f"Recorded. {REDRAWN}"
        desk.view.news = desk.view.news or done
