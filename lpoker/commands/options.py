"""What several commands share: their flags, and opening and changing the books."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from lpoker.accounts.books import Books
from lpoker.accounts.people import everyone
from lpoker.bidding import parse_digit
from lpoker.game import DIGITS, MOST_PLAYERS
from lpoker.names import the_one_called
from lpoker.printers import DEFAULT_PRINTER
from lpoker.store import Change, NoGame, Store
from lpoker.store.formats import Saved
from lpoker.store.formats.code_pages import parse_encoding
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.progress import Report
from shared.runner.options import checked
from shared.terminals.progress import bar, progress_line
from shared.terminals.streams import warn


def add_printer(
    parser: ArgumentParser,
    default: str | None = SUPPRESS,
    otherwise: str = f"the club's, or else {DEFAULT_PRINTER}",
) -> None:
    parser.add_argument(
        "--printer",
        metavar="TARGET",
        default=default,
        help="a file or device, NAME.pdf, or lp or lp:QUEUE for the system's printer "
        f"(default: {otherwise})",
    )
    parser.add_argument(
        "--raw",
        action="store_true",
        default=default,
        help="with --printer lp: send the 1988 bytes, raw, and not finished pages",
    )


def add_encoding(parser: ArgumentParser, default: str | None = SUPPRESS) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=checked(parse_encoding),
        default=default,
        help="of a table that does not name its own, such as utf-8 or cp1252",
    )


def add_bid(parser: ArgumentParser) -> None:
    count = checked(whole_number(1, DIGITS * MOST_PLAYERS, "The count"))
    parser.add_argument("count", metavar="COUNT", type=count, help="how many were bid")
    digit = checked(parse_digit)
    parser.add_argument("digit", metavar="DIGIT", type=digit, help="2 to 9, 0 (ten) or 1 (ace)")


@contextmanager
def _progress_bar() -> Iterator[Report]:
    with progress_line() as show:
        yield lambda stage, share: show(bar(stage, share))


def store_for(options: Namespace) -> Store:
    store = Store(options.dir, options.encoding)
    store.set_watcher(_progress_bar)
    return store


def announced(saved: Saved) -> Saved:
    for warning in saved.warnings:
        warn("lpoker", f"warning: {warning}")
    return saved


@contextmanager
def as_usage() -> Iterator[None]:
    """What the rules refuse is wrong usage."""
    try:
        yield
    except Refused as refusal:
        raise UsageProblem(str(refusal).rstrip(".")) from None


def open_books(options: Namespace, may_be_new: bool = False) -> tuple[Store, Books]:
    store = store_for(options)
    books = store.open_books()
    try:
        announced(store.load())
    except NoGame:
        if not (books.lines or may_be_new):
            raise
    return store, books


def book(store: Store, change: Change) -> Books:
    with as_usage():
        books, note = store.book(change)
    if note:
        warn("lpoker", note)
    return books


def person(books: Books, typed: str) -> str:
    known = everyone(books)
    with as_usage():
        return known[the_one_called(typed, known)]
