"""The commands that put the books right: merge, undo, check and archive."""

from argparse import ArgumentParser, Namespace

from lpoker.accounts.books import Books
from lpoker.accounts.people import merger
from lpoker.accounts.records import Undoing
from lpoker.accounts.undoing import booked_with, undoing
from lpoker.commands.options import add_encoding, book, open_books, person, store_for
from lpoker.store.folder import LEDGER_FILE
from lpoker.store.ledger_file import DamagedBooks
from lpoker.store.repair import Repair
from shared.errors import FileProblem, Refused
from shared.parsing import whole_number
from shared.runner.options import checked
from shared.runner.program import Command
from shared.wording import counted


def _merge(options: Namespace) -> None:
    store, books = open_books(options)
    old, new = person(books, options.old), person(books, options.new)
    book(store, lambda now: [merger(now, old, new)])
    print(f"All that was booked for {old.strip()} is now {new.strip()}'s.")


def _undo(options: Namespace) -> None:
    from lpoker.reports.wording import what_line_says

    said: list[str] = []

    def change(books: Books) -> list[Undoing]:
        line = undoing(books, options.line).line
        together = booked_with(books, line)
        is_a_bill = together[1:] and books.transfers[line].kind == "debt"
        if is_a_bill and not (options.all or options.line):
            lines = ", ".join(map(str, together))
            raise Refused(f"Lines {lines} were booked together: give one of them, or --all.")
        chosen = together if options.all else [line]
        said.extend(f"Undone: {what_line_says(books, it)}." for it in chosen)
        return list(map(Undoing, chosen))

    book(open_books(options)[0], change)
    print(*said, sep="\n")


def _check(options: Namespace) -> None:
    try:
        books = open_books(options)[1]
    except DamagedBooks as damaged:
        _mend(options, damaged.repair)
    else:
        print(f"The books are whole: {counted(len(books.lines), 'line')}, and none is damaged.")


def _mend(options: Namespace, repair: Repair) -> None:
    print(*repair.report(), sep="\n", flush=True)
    if options.restore and not repair.restored:
        raise FileProblem("there is no backup that can be read: --skip goes on without those rows")
    if not (options.restore or options.skip):
        ways = "--restore or --skip" if repair.restored else "--skip"
        raise FileProblem(
            f"{LEDGER_FILE} is damaged, and nothing is booked until you choose {ways}"
        )
    books = repair.restored if options.restore and repair.restored else repair.without
    print(f"\nThe books are in use again. {store_for(options).mend(repair, books)}".rstrip())


def _archive(options: Namespace) -> None:
    note = open_books(options)[0].archive()
    print(f"New books have begun, with the same balances. {note}".rstrip())


def _merge_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="WRONG", help="the spelling to drop")
    parser.add_argument("new", metavar="RIGHT", help="the spelling to keep")
    add_encoding(parser)


def _undo_arguments(parser: ArgumentParser) -> None:
    line, which = checked(whole_number(1, 99_999, "The line")), "from history (default: the last)"
    parser.add_argument("line", nargs="?", metavar="LINE", type=line, help=which)
    parser.add_argument("--all", action="store_true", help="with the other shares of its bill")
    add_encoding(parser)


def _check_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group().add_argument
    either("--restore", action="store_true", help="restore the backup, keeping good later rows")
    either("--skip", action="store_true", help="go on, without the rows that cannot be read")
    add_encoding(parser)


COMMANDS = (
    Command("merge", "make two spellings of a name one player", _merge_arguments, _merge),
    Command("undo", "take back an entry, a merge or a season's close", _undo_arguments, _undo),
    Command("check", "name any damaged rows in the books, and mend them", _check_arguments, _check),
    Command("archive", "start new books with the same balances", add_encoding, _archive),
)
