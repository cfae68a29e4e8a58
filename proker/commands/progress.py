"""A bar on standard error, for a command that takes a while."""

import sys
from typing import TypeVar

from proker.work import Work
from shared.terminals import streams

T = TypeVar("T")


def watched(title: str, work: Work[T]) -> T:
    """The work's result. The bar is wiped at the end, and when Ctrl-C stops it."""
    is_watched, shown = streams.is_terminal(sys.stderr), ""
    try:
        while work.result is None:
            work.step()
            bar = f"{title} [{'#' * int(30 * work.share):30}]"
            if is_watched and bar != shown:
                print(shown := bar, end="\r", file=sys.stderr, flush=True)
    finally:
        if shown:
            print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)
    return work.result
