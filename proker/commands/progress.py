"""A bar on standard error, for a command that takes a while."""

from typing import TypeVar

from proker.work import Work
from shared.terminals.progress import bar, progress_line

T = TypeVar("T")


def watched(title: str, work: Work[T]) -> T:
    """The work's result. The bar is wiped at the end, and when Ctrl-C stops it."""
    with progress_line() as show:
        while work.result is None:
            work.step()
            show(bar(title, work.share))
    return work.result
