"""The commands that read the books: ledger, statement, evening, season and history."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence

from lpoker.accounts.season import closing, current_season, evening_on, season_of
from lpoker.commands.options import add_encoding, add_printer, as_usage, book, open_books, person
from lpoker.dates import parse_day
from lpoker.reports.document import Document
from lpoker.store import Store
from shared.errors import UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked, print_json
from shared.runner.program import Command
from shared.screen.glyphs import printable
from shared.terminals.progress import bar, progress_line


def _report(
    options: Namespace,
    store: Store,
    document: Callable[[], Document],
    as_json: Callable[[], object],
    as_rows: Callable[[], Iterable[Sequence[object]]] | None = None,
    above: Callable[[], Iterable[str]] = tuple,
) -> None:
    """In the form that the flags ask for. `above` is only for the terminal."""
    from lpoker import qr
    from lpoker.printers import Printers
    from lpoker.reports.spreadsheet import as_csv

    if as_rows and options.decimal_comma and not options.csv:
        raise UsageProblem("--decimal-comma goes with --csv")
    if options.printer and (options.json or options.qr or (as_rows and options.csv)):
        raise UsageProblem("--printer does not go with --json, --csv or --qr")
    if options.json:
        print_json(as_json())
    elif as_rows and options.csv:
        print(as_csv(as_rows(), options.decimal_comma), end="")
    elif options.qr:
        with as_usage():
            qr.print_code(document().in_brief)
    elif options.printer:
        with progress_line() as show:
            where = Printers(options, store).print(document(), lambda it: show(bar("Printing", it)))
        print(printable(where))
    else:
        print(*above(), *document().lines, sep="\n")


def _ledger(options: Namespace) -> None:
    from lpoker.reports import ledger

    store, books = open_books(options)
    _report(
        options,
        store,
        lambda: ledger.settlement(books),
        lambda: ledger.as_json(books),
        lambda: ledger.as_rows(books),
        lambda: [*ledger.result_lines(books), ""],
    )


def _statement(options: Namespace) -> None:
    from lpoker.reports import statement

    store, books = open_books(options)
    name = person(books, options.name)
    _report(
        options,
        store,
        lambda: statement.as_document(books, name),
        lambda: statement.as_json(books, name),
        lambda: statement.as_rows(books, name),
    )


def _evening(options: Namespace) -> None:
    from lpoker.reports.evening import as_document, as_json

    store, books = open_books(options)
    with as_usage():
        evening = evening_on(books, options.day)
    _report(options, store, lambda: as_document(books, evening), lambda: as_json(books, evening))


def _season(options: Namespace) -> None:
    from lpoker.reports.season import as_json, as_rows
    from lpoker.reports.season_document import season_document

    store, books = open_books(options)
    latest = current_season(books)
    if options.close:
        book(store, lambda books: [closing(books)])
        print(f"Season {latest} is closed, and season {latest + 1} has begun. Debts stay.")
        return
    if (number := options.number or latest) > latest:
        raise UsageProblem(f"there is no season {number}: this one is season {latest}")
    season = season_of(books, number)
    _report(
        options,
        store,
        lambda: season_document(books, season),
        lambda: as_json(season),
        lambda: as_rows(books, season),
    )


def _history(options: Namespace) -> None:
    from lpoker.reports import history

    store, books = open_books(options)
    _report(
        options,
        store,
        lambda: history.as_document(books),
        lambda: history.as_json(books),
        lambda: history.as_rows(books),
    )


def _forms(parser: ArgumentParser, has_csv: bool = True) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--json", action="store_true", help="print JSON, for scripts")
    either.add_argument("--qr", action="store_true", help="show it in brief as a QR code")
    if has_csv:
        either.add_argument("--csv", action="store_true", help="print a table, for a spreadsheet")
        comma = "with --csv: write -0,75, and put ; between the cells"
        parser.add_argument("--decimal-comma", action="store_true", help=comma)
    add_printer(parser, otherwise="show it here")
    add_encoding(parser)


def _statement_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="whose balance to explain")
    _forms(parser)


def _evening_arguments(parser: ArgumentParser) -> None:
    day = checked(parse_day)
    parser.add_argument("day", nargs="?", metavar="DATE", type=day, help="default: the latest")
    _forms(parser, has_csv=False)


def _season_arguments(parser: ArgumentParser) -> None:
    _forms(parser)
    either = parser.add_mutually_exclusive_group()
    number = checked(whole_number(1, 99_999, "The season"))
    either.add_argument("number", nargs="?", metavar="N", type=number, help="default: this one")
    either.add_argument("--close", action="store_true", help="close it, and start the next")


COMMANDS = (
    Command("ledger", "print the results, balances and payments", _forms, _ledger),
    Command("statement", "explain one person's balance", _statement_arguments, _statement),
    Command("evening", "print an evening's summary, for the group", _evening_arguments, _evening),
    Command("season", "print the standings and the evenings", _season_arguments, _season),
    Command("history", "list every entry, with its line", _forms, _history),
)
