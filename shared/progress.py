"""Long work that goes through its items in phases, and says how far each has come."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
Report = Callable[[str, float], object]  # is told the phase, and the share of it that is done

_REPORTS_A_PHASE = 20


def unreported(phase: str, share: float) -> None:
    pass


def reported(items: Collection[T], phase: str, report: Report) -> Iterator[T]:
    """The items, with a report now and then. The report stops the work by raising."""
    rest, step = iter(items), len(items) // _REPORTS_A_PHASE + 1
    for done in range(0, len(items), step):
        report(phase, done / len(items))
        yield from islice(rest, step)
