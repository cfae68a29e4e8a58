"""The commands that book money: pay, owe, split, write-off and enter."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.debts import (
    Debt,
    bill_note,
    excess_in,
    is_redrawn,
    payments_due,
    shares_of,
    transfer,
)
from lpoker.accounts.past_games import at_a_past_table, is_booked_already
from lpoker.accounts.people import everyone
from lpoker.accounts.records import Entry, Record, TransferKind, Undoing, parse_note
from lpoker.accounts.season import current_season, season_at
from lpoker.bidding import Bid, check_count
from lpoker.commands.options import add_bid, add_encoding, book, open_books, person
from lpoker.dates import parse_day
from lpoker.money import parse_amount, parse_stake
from lpoker.names import parse_name, the_one_called
from lpoker.store import Change
from shared.errors import Refused, UsageProblem
from shared.runner.options import checked
from shared.runner.program import Command


def _book_and_tell(options: Namespace, change: Change, may_be_new: bool = False) -> None:
    """Say what was recorded or undone, and what is due now."""
    from lpoker.reports.wording import REDRAWN, payment_lines, receipt, what_line_says

    before = Books()

    def noted(books: Books) -> Sequence[Record]:
        nonlocal before
        return change(before := books)

    books = book(open_books(options, may_be_new)[0], noted)
    for line, (_, record) in enumerate(books.lines[len(before.lines) :], len(before.lines) + 1):
        if isinstance(record, Undoing):
            print(f"Undone: {what_line_says(before, record.line)}.")
        elif line in books.transfers or line in books.results:
            print(f"Recorded: {receipt(books, line)}.")
    if is_redrawn(before, books):
        print(REDRAWN)
    print(*payment_lines(books), sep="\n")


def _people(books: Books, options: Namespace, typed: Sequence[str]) -> list[str]:
    """A name that is not in the books must be given with --new too, or it may be a slip."""
    known = everyone(books)
    taken = {name.lower() for name in known}
    known += [name for name in dict.fromkeys(options.new) if name.lower() not in taken]
    try:
        people = [known[the_one_called(name, known)] for name in typed]
    except Refused as refusal:
        raise Refused(f"{refusal} For a newcomer, add --new NAME.") from None
    if twice := [name for name in people if people.count(name) > 1]:
        raise Refused(f"{twice[0].strip()} is named twice.")
    return people


def _transfer(books: Books, options: Namespace, kind: TransferKind, debt: Debt) -> Record:
    return transfer(books, kind, debt, options.date, options.note)


def _pay(options: Namespace) -> None:
    if options.amount is None and not options.undo:
        raise UsageProblem("say who paid whom, and how much: lpoker pay FROM TO DOLLARS")

    def change(books: Books) -> list[Record]:
        names = [person(books, it) for it in (options.payer, options.payee) if it is not None]
        cents = (
            None if options.amount is None else parse_amount(options.amount, books.settings.sign)
        )
        if options.undo:
            return [Undoing(_last_payment(books, names, cents))]
        assert cents
        payment = _transfer(books, options, "payment", debt := Debt(names[0], names[1], cents))
        if (excess := excess_in(books, debt)) and not options.overpay:
            raise Refused(f"{excess}. If {books.money(cents)} really was paid, add --overpay.")
        return [payment]

    _book_and_tell(options, change)


def _last_payment(books: Books, names: list[str], cents: int | None) -> int:
    for line, it in reversed(books.transfers.items()):
        fits = books.names_in(line)[: len(names)] == names and cents in (None, it.cents)
        if fits and it.kind == "payment":
            return line
    raise Refused("There is no such payment to undo." if names else "There is no payment to undo.")


def _owe(options: Namespace) -> None:
    def change(books: Books) -> list[Record]:
        payer, payee = _people(books, options, (options.payer, options.payee))
        debt = Debt(payer, payee, parse_amount(options.amount, books.settings.sign))
        return [_transfer(books, options, "debt", debt)]

    _book_and_tell(options, change, may_be_new=True)


def _split(options: Namespace) -> None:
    def change(books: Books) -> list[Record]:
        (payee,), people = (_people(books, options, it) for it in ([options.payee], options.names))
        cents = parse_amount(options.amount, books.settings.sign)
        details = options.date, bill_note(books, options.note, cents)
        return [transfer(books, "debt", it, *details) for it in shares_of(payee, cents, people)]

    _book_and_tell(options, change, may_be_new=True)


def _write_off(options: Namespace) -> None:
    def change(books: Books) -> list[Record]:
        payer, payee = person(books, options.payer), person(books, options.payee)
        if options.amount is not None:
            debt = Debt(payer, payee, parse_amount(options.amount, books.settings.sign))
        elif listed := [it for it in payments_due(books) if it[:2] == (payer, payee)]:
            debt = listed[0]
        else:
            pair = f"{payer.strip()} to {payee.strip()}"
            raise Refused(f"The list has no payment from {pair}: say how much to write off.")
        if excess := excess_in(books, debt):
            raise Refused(f"{excess}.")
        return [_transfer(books, options, "write-off", debt)]

    _book_and_tell(options, change)


def _enter(options: Namespace) -> None:
    def change(books: Books) -> list[Record]:
        (bidder,), players = (
            _people(books, options, it) for it in ([options.bidder], options.players)
        )
        settings, day = books.settings, options.date
        stake = parse_stake(options.stake, settings.sign) if options.stake else settings.stake
        bid = check_count(Bid(options.count, options.digit), len(players))
        season = season_at(books, len(books.lines) + 1, day)
        if season < current_season(books) and not options.closed:
            raise Refused(
                f"{day} is in season {season}, which is closed. To change it, add --closed."
            )
        game = Entry(0, 0, 0, (), (), 0, bid, 0, stake, settings.rules)
        game = game._replace(day=day, verdict=options.outcome == "made")
        if is_booked_already(books, game, players, bidder) and not options.again:
            raise Refused("A game just like that is booked already. For a second one, add --again.")
        seating, entry = at_a_past_table(books, game, players, bidder)
        return [*seating, entry]

    _book_and_tell(options, change, may_be_new=True)


def _details(parser: ArgumentParser) -> None:
    note = "what it was for"
    parser.add_argument("--note", metavar="TEXT", type=checked(parse_note), default="", help=note)
    day = "such as 2026-03-06 (default: today)"
    parser.add_argument("--date", metavar="DATE", type=checked(parse_day), help=day)
    add_encoding(parser)


def _add_new(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--new",
        metavar="NAME",
        type=checked(parse_name),
        action="append",
        default=[],
        help="somebody who is not in the books yet; give it once for each",
    )


def _pay_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("payer", nargs="?", metavar="FROM", help="who paid")
    parser.add_argument("payee", nargs="?", metavar="TO", help="who was paid")
    parser.add_argument("amount", nargs="?", metavar="DOLLARS", help="such as 2.50")
    parser.add_argument("--undo", action="store_true", help="take back the last such payment")
    parser.add_argument("--overpay", action="store_true", help="it was more than is owed")
    _details(parser)


def _owe_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("payer", metavar="FROM", help="who owes")
    parser.add_argument("payee", metavar="TO", help="who is owed")
    parser.add_argument("amount", metavar="DOLLARS", help="such as 2.50")
    _add_new(parser)
    _details(parser)


def _split_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("payee", metavar="BUYER", help="who paid the bill")
    parser.add_argument("amount", metavar="DOLLARS", help="the whole bill")
    sharers = "all who share it, with the buyer if they do"
    parser.add_argument("names", nargs="+", metavar="NAME", help=sharers)
    _add_new(parser)
    _details(parser)


def _write_off_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("payer", metavar="FROM", help="who owes")
    parser.add_argument("payee", metavar="TO", help="who lets them off")
    whole = "default: their line on the list of payments"
    parser.add_argument("amount", nargs="?", metavar="DOLLARS", help=whole)
    _details(parser)


def _enter_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("date", metavar="DATE", type=checked(parse_day), help="such as 2026-03-06")
    add("bidder", metavar="BIDDER", help="who made the final bid")
    add_bid(parser)
    add("outcome", choices=("made", "failed"), help="what the count showed")
    add("--players", nargs="+", metavar="NAME", required=True, help="all, with the bidder")
    add("--stake", metavar="DOLLARS", help="default: the club's, as are the house rules")
    add("--again", action="store_true", help="allow a game just like one that is booked")
    add("--closed", action="store_true", help="allow a date in a season that is closed")
    _add_new(parser)
    add_encoding(parser)


COMMANDS = (
    Command("pay", "record that one player has paid another", _pay_arguments, _pay),
    Command("owe", "book an opening balance, dues or another debt", _owe_arguments, _owe),
    Command("split", "share a bill that one person paid", _split_arguments, _split),
    Command("write-off", "let somebody off a debt", _write_off_arguments, _write_off),
    Command("enter", "book a past or forgotten game", _enter_arguments, _enter),
)
