"""A line on standard error that says how far a command has come, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shared.terminals import streams

_BAR = 30


def bar(title: str, share: float) -> str:
    return f"{title} [{'#' * int(_BAR * share):{_BAR}}]"


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Yields a function that rewrites the line. The block's end wipes it, as does Ctrl-C."""
    is_watched, shown = streams.is_terminal(sys.stderr), ""

    def show(line: str) -> None:
        nonlocal shown
        if is_watched and (line := line.ljust(len(shown))) != shown:
            print(shown := line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}", end="\r", file=sys.stderr, flush=True)
