"""A stage can be put down at any key, and continued at the next start."""

from collections.abc import Iterator
from contextlib import contextmanager

from dtq.screens.sitting import Exit, Sitting, StartOver
from dtq.stage_setup import StageSetup
from dtq.stages import Stage
from shared.runner import continuing

_NAME = "dtq"


class Reset(Exception):
    """Back to stage 1."""


def offer_waiting_stage(sitting: Sitting) -> Stage | None:
    """If the player takes it, the sitting is made ready for it."""
    if sitting.context.is_kept:
        sitting.continued = continuing.offer(
            sitting.context, _NAME, lambda stored: str(StageSetup.read(stored))
        )
    if not sitting.continued:
        return None
    stage, sitting.practising, sitting.duo = StageSetup.read(sitting.continued.start.setup)
    return stage


@contextmanager
def kept_stage(sitting: Sitting, stage: Stage) -> Iterator[None]:
    """The block plays the stage and saves its result."""
    if not sitting.context.is_kept:
        yield
        return
    setup = StageSetup(stage, sitting.practising, sitting.duo).stored()
    kept = sitting.continued or continuing.begin(sitting.context, _NAME, setup)
    sitting.continued, sitting.chance = None, kept.chance
    with continuing.keeping(sitting.console, kept):
        try:
            yield
        except (StartOver, Reset):
            kept.end()
            raise
        except Exit:
            continuing.report_problem(sitting.console, kept)
            raise
        kept.end()
        return
    raise StartOver  # it could not be continued, and the player has been told
