"""Long work, under a bar that shows how far it has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from proker.screens.sitting import Sitting
from proker.screens.windows import progress
from proker.words.chart import CHART
from proker.words.phrase import Phrase
from proker.work import Work
from shared.screen import keys

if TYPE_CHECKING:
    from proker.chart.chart import Chart

T = TypeVar("T")


def _watch(sitting: Sitting, title: Phrase, work: Work[T], goes_on: Callable[[], bool]) -> T | None:
    with sitting.console.overlay():
        while work.result is None:
            work.step()
            progress(sitting, title, work.share)
            if work.result is None and not goes_on():
                break
    return work.result


def while_idle(sitting: Sitting, title: Phrase, work: Work[T]) -> T | None:
    """None if a key comes first. The key stays to be read, and the work can be taken up again."""
    return _watch(sitting, title, work, lambda: sitting.console.pause(0))


def wait_for_chart(sitting: Sitting) -> Chart | None:
    """None after Esc. What was done is kept for next time."""
    work = sitting.tutors.of(sitting.game.table).work
    return _watch(sitting, CHART, work, lambda: sitting.console.key_within(0) != keys.ESCAPE)
