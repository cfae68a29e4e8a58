"""A stage can be put down at any key, and continued at the next start."""

from collections.abc import Iterator
from contextlib import contextmanager

from dtq.screens.session import Exit, Session, StartOver
from dtq.stage_setup import StageSetup
from dtq.stages import Stage
from shared.runner import key_log_games as continuing

_NAME = "dtq"


class Reset(Exception):
    """Back to stage 1."""


def offer_waiting_stage(session: Session) -> Stage | None:
    """If the player takes it, the session is made ready for it."""
    if session.context.is_kept:
        session.continued = continuing.offer(
            session.context, _NAME, lambda stored: str(StageSetup.read(stored))
        )
    if not session.continued:
        return None
    stage, session.practising, session.duo = StageSetup.read(session.continued.start.setup)
    return stage


@contextmanager
def kept_stage(session: Session, stage: Stage) -> Iterator[None]:
    """The block plays the stage and saves its result."""
    if not session.context.is_kept:
        yield
        return
    setup = StageSetup(stage, session.practising, session.duo).stored()
    kept = session.continued or continuing.begin(session.context, _NAME, setup)
    session.continued, session.chance = None, kept.chance
    with continuing.keeping(session.console, kept):
        try:
            yield
        except (StartOver, Reset):
            kept.end()
            raise
        except Exit:
            continuing.report_problem(session.console, kept)
            raise
        kept.end()
        return
    raise StartOver  # it could not be continued, and the player has been told
