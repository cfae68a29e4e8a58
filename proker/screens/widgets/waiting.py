"""Long work, under a bar that shows how far it has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from proker.poker.pay_table import PayTable
from proker.screens.app import App
from proker.screens.widgets.dialogs import progress
from proker.words.chart import CHART
from proker.words.phrase import Phrase
from proker.work import Work
from shared.screen import keys

if TYPE_CHECKING:
    from proker.chart.chart import Chart

T = TypeVar("T")


def _watch(app: App, title: Phrase, work: Work[T], goes_on: Callable[[], bool]) -> T | None:
    with app.console.overlay():
        while work.result is None:
            work.step()
            progress(app, title, work.share)
            if work.result is None and not goes_on():
                break
    return work.result


def while_idle(app: App, title: Phrase, work: Work[T]) -> T | None:
    """The work's result, or None if a key comes first. The key and the work so far are kept."""
    return _watch(app, title, work, lambda: app.console.pause(0))


def wait_for(app: App, title: Phrase, work: Work[T]) -> T | None:
    """The work's result, or None after Esc. The work so far is kept."""
    return _watch(app, title, work, lambda: app.console.key_within(0) != keys.ESCAPE)


def wait_for_chart(app: App, table: PayTable | None = None) -> Chart | None:
    """The chart of this table, or of the game in play. None after Esc."""
    return wait_for(app, CHART, app.tutors.of(table or app.game.table).work)
