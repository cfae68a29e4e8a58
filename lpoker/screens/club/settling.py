"""Settling up: who should pay whom, and recording it when they do."""

from contextlib import suppress

from lpoker import qr, sheets
from lpoker.accounts import statement
from lpoker.accounts.books import Books
from lpoker.accounts.debts import (
    MOST_PAYMENT,
    Debt,
    all_debts,
    debt_paid_by,
    parse_payment,
    payment_of,
)
from lpoker.accounts.people import regulars
from lpoker.accounts.records import BroughtForward, Record, Undoing
from lpoker.accounts.season import NO_DATE
from lpoker.screens.club.results import unchanged
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask, confirm
from lpoker.screens.widgets.codes import NO_CODES, QR_KEYS, show_code
from lpoker.screens.widgets.listing import Listing, is_move
from lpoker.screens.widgets.picking import pick_name
from lpoker.store import Changed
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.chips import Chips

_KEYS = [("S", "Ledger"), ("P", "Print"), ("F2/#", "QR code"), ("U", "Undo the last")]
_LIST = Area(3, 3, 19, 76)
_CHIPS = Area(18, 37, 3, 42)


def settle_up(desk: Desk) -> bool:
    """The debts, and under them the payments made, the latest first. False after Esc."""
    listing = Listing(desk, _LIST)
    while True:
        books = desk.files.books()[0]
        debts, paid = all_debts(books), list(reversed(books.payments))
        key = keys.HOME
        while is_move(key):
            _draw(desk, books, debts, paid, listing)
            key = listing.key()
        if key in ("S", keys.ESCAPE):
            return key == "S"
        with suppress(Cancelled):
            if key == keys.ENTER and listing.index < len(debts):
                _record(desk, books, debts[listing.index])
            elif key == keys.ENTER and paid:
                _undo(desk, books, paid[listing.index - len(debts)])
            else:
                _obey(desk, books, debts, key)


def _draw(desk: Desk, books: Books, debts: list[Debt], paid: list[int], listing: Listing) -> None:
    def word(place: int) -> str:
        if place < len(debts):
            debt, verb = debts[place], "pays"
            note = "earlier" * debt.is_left_behind
        else:
            line = paid[place - len(debts)]
            debt, verb = statement.paid(books, line), "paid"
            note = statement.day_of(books, line) or NO_DATE
        payer, payee = short[debt.payer], short[debt.payee]
        return f"{note:10}{payer:>22} {verb} {dollars(debt.cents):>10}  to {payee}"

    names = tuple(books.spellings.values())
    short = dict(zip(names, statement.short_names(names, 22), strict=True))

    desk.view.frame("Settling Up")
    listing.show(len(debts) + len(paid), word)
    if not debts:
        desk.console.centre(2 if paid else 12, "Nobody owes anything.", PROMPT)
    hints = [("Enter", "Undo this payment")] * bool(paid)
    if listing.index < len(debts):
        hints = [("Enter", "Record it"), ("A", "All paid")]
    hints += [("O", "Other payment"), *[("B", "Carry earlier debts")] * bool(books.left_behind)]
    desk.view.centre_keys(23, hints)
    desk.view.offer([*_KEYS, ("Esc", "Back")])
    desk.view.tell()


def _obey(desk: Desk, books: Books, debts: list[Debt], key: str) -> None:
    if key == "U":
        undo_the_last(desk, books)
    elif key == "A" and debts:
        _record_all(desk, books, debts)
    elif key == "O":
        _record_another(desk, books)
    elif key == "B" and books.left_behind:
        if desk.files.book(lambda now: [BroughtForward(now.table.number)]):
            desk.view.news = desk.view.news or "The earlier debts are now in this table's balances."
    elif key == "P":
        desk.view.news = sheets.print_accounts(desk.options, statement.settlement(books))
    elif key in QR_KEYS:
        _show_codes(desk, books)


def _record(desk: Desk, known: Books, debt: Debt) -> None:
    cents = _ask_amount(desk, debt.payer, debt.payee, debt.cents)
    _book_payments(desk, known, [debt._replace(cents=cents)])


def _record_all(desk: Desk, known: Books, debts: list[Debt]) -> None:
    """This table's first, so that debts from earlier deals are never cleared unawares."""
    due = [debt for debt in debts if debt.is_left_behind == debts[0].is_left_behind]
    whose = "the earlier" if debts[0].is_left_behind else "this table's"
    if confirm(desk, f"Record {whose} debts, {dollars(sum(it.cents for it in due))}, as paid"):
        _book_payments(desk, known, due)


def _record_another(desk: Desk, known: Books) -> None:
    names = regulars(known)
    if len(names) < 2:
        desk.view.news = "A payment needs two people."
        return
    desk.view.frame("Record a Payment")
    payer = names.pop(pick_name(desk, "Who paid?", names))
    payee = names[pick_name(desk, f"Whom did {payer.strip()} pay?", names)]
    desk.view.clear()
    cents = _ask_amount(desk, payer, payee, 0)
    _book_payments(desk, known, [debt_paid_by(known, payer, payee, cents)])


def _ask_amount(desk: Desk, payer: str, payee: str, whole: int) -> int:
    def parse(text: str) -> int:
        return whole if whole and not text else parse_payment(text)

    desk.console.forget_buttons()
    desk.console.fill(Area(23, 2, 1, 78))
    desk.console.box(Area(11, 35, 11, 45), PANEL, SINGLE, "A payment")
    desk.console.write_lines(13, SIDE.left, [f"{payer.strip()} paid", payee.strip()], TEXT)
    desk.view.offer(
        [("Enter", "all of it, or type a part" if whole else "Record"), ("Esc", "Cancel")]
    )
    chips = Chips(
        _CHIPS,
        (25, 100, 500, 2500),
        MOST_PAYMENT,
        labels=("Clear", "OK"),
        if_empty="All" * bool(whole),
    )
    question = f"Dollars [{dollars(whole)}]"[:22] if whole else "Dollars"
    return ask(desk, 16, question, 12, parse, aid=chips)


def _book_payments(desk: Desk, known: Books, debts: list[Debt]) -> None:
    def record(books: Books) -> list[Record]:
        if (books.balances, books.left_behind) != (known.balances, known.left_behind):
            raise Changed("Another copy has changed what is owed. Look at it again")
        return [payment_of(books, debt) for debt in debts]

    if desk.files.book(record):
        several = f"Recorded: {len(debts)} payments."
        desk.view.news = desk.view.news or (
            several if debts[1:] else statement.receipt(known, debts[0])
        )


def undo_the_last(desk: Desk, books: Books) -> None:
    """Of this table's results, and all the payments."""
    if last := max([*books.at_this_table[-1:], *books.payments], default=0):
        _undo(desk, books, last)
    else:
        desk.view.news = "There is nothing to undo."


def _undo(desk: Desk, known: Books, line: int) -> None:
    if entry := known.results.get(line):
        game, bidder = statement.game_label(entry, known), known.name_of(entry.table, entry.bidder)
        question, done = f"Undo game {game}, {entry.bid} by {bidder}", f"Game {game} is undone."
    else:
        payment = statement.sentence(statement.paid(known, line), "paid")
        question, done = f"Undo: {payment}", "The payment is undone."
    if confirm(desk, question) and desk.files.book(
        lambda now: [Undoing(unchanged(now, known, line))]
    ):
        desk.view.news = desk.view.news or done


def _show_codes(desk: Desk, books: Books) -> None:
    if not desk.console.display.has_half_blocks:
        desk.view.news = NO_CODES
        return
    codes = qr.codes_for_lines(statement.payment_lines(books))
    for number, code in enumerate(codes, 1):
        caption = ["Payments", f"{number} of {len(codes)}"]
        if not show_code(desk, code, caption, "next" if number < len(codes) else "done"):
            break
