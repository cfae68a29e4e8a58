"""The commands for the books: ledger, pay, season and merge."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lpoker import sheets
from lpoker.accounts.books import Books
from lpoker.accounts.debts import debt_paid_by, parse_payment, payment_of
from lpoker.accounts.people import person_called, regulars
from lpoker.accounts.records import Record, Undoing
from lpoker.commands.options import add_encoding, add_printer, announced, store_for
from lpoker.store import Change, NoGame, Store
from shared.errors import FileProblem, Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked, print_json
from shared.runner.program import Command
from shared.screen.glyphs import printable
from shared.terminals.streams import warn


def _open(options: Namespace) -> tuple[Store, Books]:
    store = store_for(options)
    books, warning = store.open_books()
    if warning:
        raise FileProblem(warning.rstrip("."))
    try:
        announced(store.load())
    except NoGame:
        if not books.lines:
            raise
    return store, books


@contextmanager
def _as_usage() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise UsageProblem(str(refusal).rstrip(".")) from None


def _book(store: Store, change: Change) -> Books:
    with _as_usage():
        books, note = store.book(change)
    if note:
        warn("lpoker", note)
    return books


def _print_rows(rows: Iterable[list[object]], books: Books) -> None:
    import csv

    if not "".join(books.spellings).isascii():
        print("\ufeff", end="")  # by which Excel knows UTF-8
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def _ledger(options: Namespace) -> None:
    from lpoker.accounts import statement

    books = _open(options)[1]
    if options.json:
        print_json(statement.as_json(books))
    elif options.csv:
        _print_rows(statement.as_rows(books), books)
    elif options.printer:
        print(printable(sheets.print_accounts(options, statement.settlement(books))))
    else:
        print(*statement.result_lines(books), "", *statement.settlement(books), sep="\n")


def _pay(options: Namespace) -> None:
    from lpoker.accounts import statement

    given = [it for it in (options.payer, options.payee, options.cents) if it is not None]
    if len(given) < 3 and not options.undo:
        raise UsageProblem("say who paid whom, and how much: lpoker pay FROM TO DOLLARS")
    done = ""

    def change(books: Books) -> list[Record]:
        nonlocal done
        known = regulars(books)
        wanted = (*(person_called(name, known) for name in given[:2]), *given[2:])
        if not options.undo:
            debt = debt_paid_by(books, wanted[0], wanted[1], options.cents)
            done = statement.receipt(books, debt)
            return [payment_of(books, debt)]
        for line in reversed(books.payments):
            if (debt := statement.paid(books, line))[: len(wanted)] == wanted:
                done = f"Undone: {statement.sentence(debt, 'paid')}."
                return [Undoing(line)]
        raise Refused(f"there is no {'such ' * bool(wanted)}payment to undo")

    books = _book(_open(options)[0], change)
    print(done, *statement.payment_lines(books), sep="\n")


def _season(options: Namespace) -> None:
    from lpoker.accounts import season_report
    from lpoker.accounts.season import closing, current_season, season_of

    store, books = _open(options)
    latest = current_season(books)
    if options.close:
        _book(store, lambda books: [closing(books)])
        print(f"Season {latest} is closed, and season {latest + 1} has begun. Debts stay.")
        return
    if (number := options.number or latest) > latest:
        raise UsageProblem(f"there is no season {number}: this one is season {latest}")
    season = season_of(books, number)
    if options.json:
        print_json(season_report.as_json(season))
    elif options.csv:
        _print_rows(season_report.as_rows(season, books), books)
    elif options.printer:
        print(printable(sheets.print_season(options, season, books)))
    else:
        print(*season_report.lines(season), sep="\n")


def _merge(options: Namespace) -> None:
    store, books = _open(options)
    with _as_usage():
        old, new = (person_called(name, regulars(books)) for name in (options.old, options.new))
        store.merge(old, new)
    print(f"All that was booked for {old.strip()} is now {new.strip()}'s.")


def _ledger_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--json", action="store_true", help="print JSON, for scripts")
    either.add_argument("--csv", action="store_true", help="print a table, for a spreadsheet")
    add_printer(parser)
    add_encoding(parser)


def _pay_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("payer", nargs="?", metavar="FROM", help="who paid")
    parser.add_argument("payee", nargs="?", metavar="TO", help="who was paid")
    amount = checked(parse_payment)
    parser.add_argument("cents", nargs="?", metavar="DOLLARS", type=amount, help="such as 2.50")
    parser.add_argument("--undo", action="store_true", help="take back the last such payment")
    add_encoding(parser)


def _season_arguments(parser: ArgumentParser) -> None:
    _ledger_arguments(parser)
    either = parser.add_mutually_exclusive_group()
    number = checked(whole_number(1, 99_999, "The season"))
    either.add_argument("number", nargs="?", metavar="N", type=number, help="default: this one")
    either.add_argument("--close", action="store_true", help="close it, and start the next")


def _merge_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="WRONG", help="the spelling to drop")
    parser.add_argument("new", metavar="RIGHT", help="the spelling to keep")
    add_encoding(parser)


COMMANDS = (
    Command("ledger", "print the results, balances and payments", _ledger_arguments, _ledger),
    Command("pay", "record that one player has paid another", _pay_arguments, _pay),
    Command("season", "print the standings and the evenings", _season_arguments, _season),
    Command("merge", "make two spellings of a name one player", _merge_arguments, _merge),
)
