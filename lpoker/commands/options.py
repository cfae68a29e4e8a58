"""The flags that several commands have, and the store that they lead to."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from lpoker import sheets
from lpoker.store import Store
from lpoker.store.formats import Saved
from lpoker.store.formats.code_pages import parse_encoding
from shared.runner.options import checked
from shared.terminals.streams import warn


def add_printer(parser: ArgumentParser, default: str | None = SUPPRESS) -> None:
    parser.add_argument(
        "--printer",
        metavar="TARGET",
        default=default,
        help="a file or device, NAME.pdf, or lp or lp:QUEUE for the system's printer "
        f"(default: append to {sheets.DEFAULT_PRINTER})",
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
        help="of a table that another tool saved, such as utf-8 or cp1252",
    )


def store_for(options: Namespace) -> Store:
    return Store(options.dir, getattr(options, "encoding", None))


def announced(saved: Saved) -> Saved:
    for warning in saved.warnings:
        warn("lpoker", f"warning: {warning}")
    return saved
